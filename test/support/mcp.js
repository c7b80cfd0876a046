import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";

export const MODERN = "2026-07-28";
export const LEGACY = "2025-11-25";

/** The official client, for the length of a test. It collects what goes wrong outside a call in `faults`. */
export async function connect(url, revision = MODERN) {
  const mode = revision === MODERN ? { pin: MODERN } : "legacy";
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  client.faults = [];
  client.onerror = (error) => client.faults.push(error);
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`)));
  onTestFinished(() => client.close());
  return client;
}

/** A tool's result, with its one text as `text`. */
export async function callTool(url, name, request) {
  const client = await connect(url);
  const { content, ...result } = await client.callTool({ name, arguments: request });
  expect(content).toHaveLength(1);
  return { text: content[0].text, ...result };
}

/** A request of the modern revision as it goes over HTTP, for a test to damage. */
export function modern(method, params = {}, version = MODERN) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": version,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const name = params.name ?? params.uri;
  return {
    body: { jsonrpc: "2.0", id: 7, method, params: { _meta, ...params } },
    headers: { "mcp-protocol-version": version, "mcp-method": method, ...(name && { "mcp-name": name }) },
  };
}
