/** The protocol at `/mcp`. What its tools say is in tools.test.js. */
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import app from "../../src/worker.js";
import { connect, LEGACY, MODERN, modern } from "../support/mcp.js";
import { problemOf, useService } from "../support/service.js";

const service = useService();
const send = ({ body, headers }) => service.post("/mcp", body, headers);
const legacy = (method, params, headers) => ({ body: { jsonrpc: "2.0", id: 7, method, params }, headers });
const withHeaders = ({ body, headers }, changed) => ({
  body,
  headers: Object.entries({ ...headers, ...changed }).filter(([, value]) => value),
});
const APP = "ui://beanstone/show";

describe.each([MODERN, LEGACY])("the official client, in %s", (revision) => {
  test("connects, lists, calls and reads", async () => {
    const client = await connect(service.url, revision);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getServerVersion().name).toBe("beanstone");
    expect(client.getInstructions()).toContain("Nim");

    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toContain("move");
    const result = await client.callTool({ name: "move", arguments: { game: "nim", piles: [3, 4, 5] } });
    expect(result.structuredContent.best).toMatchObject({ pile: 0, take: 2 });
    expect((await client.callTool({ name: "deal" })).structuredContent.positions).toHaveLength(1);

    expect((await client.listResources()).resources).toMatchObject([{ uri: APP }]);
    expect((await client.listResourceTemplates()).resourceTemplates).toEqual([]);
    expect((await client.readResource({ uri: APP })).contents).toMatchObject([
      { uri: APP, mimeType: "text/html;profile=mcp-app", text: expect.stringContaining(service.url) },
    ]);
    expect(client.faults).toEqual([]);
  });

  test("gets the protocol's error for an unknown tool, and goes on", async () => {
    const client = await connect(service.url, revision);
    await expect(client.callTool({ name: "走棋" })).rejects.toMatchObject({ code: -32602 });
    expect((await client.callTool({ name: "deal" })).isError).toBeUndefined();
  });
});

test("a client that may choose gets the modern revision", async () => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${service.url}/mcp/`)));
  expect(client.getNegotiatedProtocolVersion()).toBe(MODERN);
  await client.close();
});

test.each([
  [LEGACY, LEGACY],
  ["2025-06-18", "2025-06-18"],
  ["2024-11-05", LEGACY],
  [MODERN, LEGACY],
])("initialize with %s is answered with %s, and no session", async (protocolVersion, agreed) => {
  const response = await send(
    legacy("initialize", { protocolVersion }, { "mcp-protocol-version": protocolVersion }),
  );
  expect((await response.json()).result.protocolVersion).toBe(agreed);
  expect(response.headers.has("mcp-session-id")).toBe(false);
});

test.each([
  ["server/discover", {}, true],
  ["tools/list", {}, true],
  ["resources/list", {}, true],
  ["resources/read", { uri: APP }, true],
  ["tools/call", { name: "deal" }, false],
])("a modern result of %s has its type, and says how long it may be kept", async (method, params, isKept) => {
  const { result } = await (await send(modern(method, params))).json();
  expect([result.resultType, result.ttlMs, result.cacheScope]).toEqual(
    isKept ? ["complete", 3_600_000, "public"] : ["complete", undefined, undefined],
  );
});

test("a notification is accepted with no body, an id may be 0, and there is no stream", async () => {
  const response = await service.post("/mcp", { jsonrpc: "2.0", method: "notifications/initialized" });
  expect([response.status, await response.text()]).toEqual([202, ""]);
  const pong = await service.post("/mcp", { jsonrpc: "2.0", id: 0, method: "ping" });
  expect(await pong.json()).toEqual({ jsonrpc: "2.0", id: 0, result: {} });
  for (const method of ["GET", "DELETE"]) await problemOf(service.fetch("/mcp", { method }), 405);
  expect((await service.fetch("/mcp", { method: "OPTIONS" })).status).toBe(204);
});

const call = modern("tools/call", { name: "deal" });
const { body: list } = legacy("tools/list");

test.each(
  [
    ["no body", { body: "" }, 400, -32700],
    ["broken JSON", { body: '{"id":7' }, 400, -32700],
    ["a batch", { body: [list] }, 400, -32600],
    ["null", { body: "null" }, 400, -32600],
    ["a null id", { body: { ...list, id: null } }, 400, -32600],
    ["a fractional id", { body: { ...list, id: 1.5 } }, 400, -32600],
    ["too long a body", { body: JSON.stringify(list).padEnd(65_537) }, 413, -32600],
    ["JSON-RPC 1", { body: { ...list, jsonrpc: "1.0" } }, 400, -32600, 7],
    ["a response", { body: { jsonrpc: "2.0", id: 7, result: {} } }, 400, -32600, 7],
    ["a list of params", legacy("tools/list", []), 400, -32600, 7],
    ["an unknown method", modern("prompts/list"), 404, -32601, 7],
    ["an unknown method, earlier", legacy("constructor"), 200, -32601, 7],
    ["a modern initialize", modern("initialize"), 404, -32601, 7],
    ["a modern ping", modern("ping"), 404, -32601, 7],
    ["initialize with no version", legacy("initialize"), 200, -32602, 7],
    ["no tool", modern("tools/call"), 200, -32602, 7],
    ["a list of arguments", modern("tools/call", { name: "move", arguments: [3] }), 200, -32602, 7],
    ["a cursor", modern("tools/list", { cursor: "2" }), 200, -32602, 7],
    ["an unknown resource", modern("resources/read", { uri: "ui://x" }), 200, -32602, 7],
    ["an unknown resource, earlier", legacy("resources/read", { uri: "ui://x" }), 200, -32002, 7],
    ["no _meta", modern("tools/list", { _meta: undefined }), 400, -32602, 7],
    ["a bare discovery", legacy("server/discover"), 400, -32602, 7],
    ["no version header", withHeaders(call, { "mcp-protocol-version": "" }), 400, -32020, 7],
    ["another version header", withHeaders(call, { "mcp-protocol-version": LEGACY }), 400, -32020, 7],
    ["no method header", withHeaders(call, { "mcp-method": "" }), 400, -32020, 7],
    ["another method header", withHeaders(call, { "mcp-method": "tools/list" }), 400, -32020, 7],
    ["no name header", withHeaders(call, { "mcp-name": "" }), 400, -32020, 7],
    ["another name header", withHeaders(call, { "mcp-name": `=?base64?${btoa("move")}?=` }), 400, -32020, 7],
    ["a damaged name header", withHeaders(call, { "mcp-name": "=?base64?*?=" }), 400, -32020, 7],
    ["an unknown version, earlier", legacy("ping", {}, { "mcp-protocol-version": "x" }), 400, -32022, 7],
  ].map(([name, request, status, code, id]) => ({ name, request, status, code, id })),
)("$name is a $status with the code $code", async ({ request, status, code, id }) => {
  const response = await send(request);
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([status, "*"]);
  expect(await response.json()).toEqual({
    jsonrpc: "2.0",
    id,
    error: expect.objectContaining({ code, message: expect.any(String) }),
  });
});

test("an unknown revision is told those that are known", async () => {
  const response = await send(modern("tools/list", {}, "2099-01-01"));
  expect([response.status, (await response.json()).error]).toMatchObject([
    400,
    { code: -32022, data: { requested: "2099-01-01", supported: [MODERN, LEGACY, "2025-06-18"] } },
  ]);
});

test.each(["/games/mcp", "/games/mcp/", "/games/mcp?from=/a/"])(
  "mounted at %s, it keeps its prefix",
  async (path) => {
    const { body } = legacy("resources/read", { uri: APP });
    const mounted = new Hono({ strict: false }).route("/games", app);
    const response = await mounted.request(`https://example.com${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const [{ text, _meta }] = (await response.json()).result.contents;
    expect(text).toContain('src="https://example.com/games/chat.js"');
    expect(_meta.ui.csp.resourceDomains).toEqual(["https://example.com"]);
  },
);
