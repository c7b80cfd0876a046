/** The protocol at `/mcp`. What its tools say is in tools.test.js. */
import { request } from "node:http";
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
  ["2025-03-26", "2025-03-26"],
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
const notice = { jsonrpc: "2.0", method: "notifications/initialized" };
const { body: list } = legacy("tools/list");

test.each(
  [
    ["no body", { body: "" }, 400, -32700],
    ["broken JSON", { body: '{"id":7' }, 400, -32700],
    [
      "a batch in a later revision",
      { body: [list], headers: { "mcp-protocol-version": LEGACY } },
      400,
      -32600,
    ],
    ["an empty batch", { body: [] }, 400, -32600],
    ["too long a batch", { body: Array(101).fill(list) }, 400, -32600],
    [
      "a notification of an unknown revision",
      { body: notice, headers: { "mcp-protocol-version": "x" } },
      400,
      -32022,
    ],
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
    {
      code: -32022,
      data: { requested: "2099-01-01", supported: [MODERN, LEGACY, "2025-06-18", "2025-03-26"] },
    },
  ]);
});

test("white space around a header's value is no part of it", async () => {
  // `fetch` would trim it before sending.
  const headers = { ...call.headers, "mcp-name": " \tdeal \t", "mcp-method": "tools/call  " };
  const status = await new Promise((resolve, reject) => {
    request(`${service.url}/mcp`, { method: "POST", headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(JSON.stringify(call.body));
  });
  expect(status).toBe(200);
});

test("an unknown resource is named whole", async () => {
  const uri = `ui://beanstone/${"x".repeat(60)}`;
  expect((await (await send(modern("resources/read", { uri }))).json()).error.data).toEqual({ uri });
});

describe("a batch", () => {
  const toolCall = (name, given) => (id) => ({
    ...legacy("tools/call", { name, arguments: given }).body,
    id,
  });
  const batchOf = (count, make) => Array.from({ length: count }, (_, id) => make(id));
  const repliesTo = async (messages) => (await service.post("/mcp", messages)).json();

  test("answers each request in order, fails each alone, and gives a notification nothing", async () => {
    const move = toolCall("move", { game: "nim", piles: [3, 4, 5] });
    expect(await repliesTo([move("a"), notice, 5, legacy("nothing").body, { ...list, id: 9 }])).toMatchObject(
      [
        { id: "a", result: { structuredContent: { best: { pile: 0, take: 2 } } } },
        { error: { code: -32600 } },
        { id: 7, error: { code: -32601 } },
        { id: 9, result: { tools: expect.any(Array) } },
      ],
    );
    const response = await service.post("/mcp", [notice, notice], { "mcp-protocol-version": "2025-03-26" });
    expect([response.status, await response.text()]).toEqual([202, ""]);
  });

  test("may hold 100 usual moves", async () => {
    const replies = await repliesTo(batchOf(100, toolCall("move", { piles: [20] })));
    expect(replies.map(({ result }) => result.structuredContent.best.take)).toEqual(Array(100).fill(3));
  });

  test.each([
    ["move", (id) => ({ game: "subtraction", takes: [1, 1e7 + id], piles: [60_000] })],
    ["table", () => ({ piles: [5399] })],
    ["deal", () => ({ game: "merge", count: 20 })],
    ["show", () => ({ show: "quiz", count: 20 })],
  ])("of costly calls of %s shares one budget, and says what to do with the rest", async (name, given) => {
    const messages = batchOf(30, (id) => toolCall(name, given(id))(id));
    const results = (await repliesTo(messages)).map(({ result }) => result);
    const answered = results.findIndex(({ isError }) => isError);
    expect(answered).toBeGreaterThan(0);
    expect(answered).toBeLessThan(15);
    expect(results).toHaveLength(30);
    for (const { content } of results.slice(answered))
      expect(content[0].text).toMatch(/work budget.*by itself/);
    expect((await repliesTo(messages.at(-1))).result.isError).toBeUndefined();
  });

  test("cannot ask for the list of tools without end", async () => {
    const replies = await repliesTo(batchOf(100, (id) => ({ ...list, id })));
    expect(replies.filter(({ result }) => result).length).toBeLessThan(20);
    expect(replies.at(-1)).toMatchObject({ id: 99, error: { code: -32000 } });
  });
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
