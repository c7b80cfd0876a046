/** Checking a JSON-RPC message, and finding which revision of the protocol it speaks. */
import { decodeBase64 } from "hono/utils/encode";
import * as v from "valibot";
import { clip, quote } from "../core/quote.js";
import { isRecord } from "../input/keys.js";
import { RpcError } from "./errors.js";

/** The revision in which each request stands alone. */
export const MODERN = "2026-07-28";
/** Those that begin with `initialize`, the latest first. They are alike in all that is used here. */
export const LEGACY: readonly string[] = ["2025-11-25", "2025-06-18"];
export const REVISIONS: readonly string[] = [MODERN, ...LEGACY];

/** What the protocol's own keys in `_meta` begin with. */
export const RESERVED = "io.modelcontextprotocol/";

export type Params = Record<string, unknown>;

export interface Message {
  /** A notification has none. */
  id?: string | number;
  method: string;
  params: Params;
}

const ID = v.union([v.string(), v.pipe(v.number(), v.integer())]);
const MESSAGE = v.object({
  jsonrpc: v.literal("2.0"),
  id: v.optional(ID),
  method: v.string(),
  params: v.optional(v.custom<Params>(isRecord), {}),
});

/** Even of a body that is otherwise wrong, since its error must have the same. */
export function idOf(body: unknown): Message["id"] {
  return isRecord(body) && v.is(ID, body.id) ? body.id : undefined;
}

export function readMessage(body: unknown): Message {
  const result = v.safeParse(MESSAGE, body);
  if (result.success) return result.output;
  const shape = '{"jsonrpc":"2.0","id":1,"method":"tools/list","params":{}}';
  throw new RpcError("notRequest", `Send one JSON-RPC request, such as ${shape}.`, 400);
}

/** Whether a request is of the modern revision. It throws unless its headers and its body agree on one. */
export function checkRevision({ method, params }: Message, headers: Headers): boolean {
  const meta = isRecord(params._meta) ? params._meta : {};
  const declared = meta[`${RESERVED}protocolVersion`];
  if (declared !== undefined) expectHeader(headers, "MCP-Protocol-Version", declared);
  else if (method === "initialize") return false;

  const revision = headers.get("mcp-protocol-version") ?? (method === "server/discover" ? MODERN : LEGACY[0]);
  if (!REVISIONS.includes(revision)) {
    const message = `The protocol version must be one of ${REVISIONS.join(", ")}.`;
    throw new RpcError("badVersion", message, 400, { supported: REVISIONS, requested: clip(revision) });
  }
  if (revision !== MODERN) return false;

  if (!declared || !isRecord(meta[`${RESERVED}clientCapabilities`])) {
    const message = `params._meta must have ${RESERVED}protocolVersion and ${RESERVED}clientCapabilities.`;
    throw new RpcError("badParams", message, 400);
  }
  expectHeader(headers, "Mcp-Method", method);
  const name = method === "tools/call" ? params.name : method === "resources/read" ? params.uri : undefined;
  if (typeof name === "string") expectHeader(headers, "Mcp-Name", name, fromBase64);
  return true;
}

function expectHeader(headers: Headers, name: string, value: unknown, decode?: typeof fromBase64): void {
  const sent = headers.get(name);
  if (sent !== null && (decode ? decode(sent) : sent) === value) return;
  throw new RpcError("headerMismatch", `The header ${name} must be ${quote(value)}, as in the body.`, 400);
}

/** A name may be sent as `=?base64?…?=`, and must be if it is not plain ASCII. A damaged one is no name. */
function fromBase64(header: string): string | undefined {
  const [, encoded] = /^=\?base64\?(.*)\?=$/.exec(header) ?? [];
  try {
    return encoded === undefined ? header : new TextDecoder().decode(decodeBase64(encoded));
  } catch {
    return undefined;
  }
}
