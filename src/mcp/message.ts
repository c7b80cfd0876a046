/** Checking a JSON-RPC message, and finding which revision of the protocol it speaks. */
import { decodeBase64 } from "hono/utils/encode";
import * as v from "valibot";
import { clip, quote } from "../core/quote.js";
import { isRecord } from "../input/pairs.js";
import { RpcError } from "./errors.js";

/** The revision in which each request stands alone. */
export const MODERN = "2026-07-28";
/** The only one with batches. */
export const WITH_BATCHES = "2025-03-26";
/** Those that begin with `initialize`, the latest first. They are alike in all else that is used here. */
export const LEGACY: readonly string[] = ["2025-11-25", "2025-06-18", WITH_BATCHES];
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
  params: v.nullish(v.custom<Params>(isRecord), {}),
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

/** The revision that a message speaks. It throws if that is unknown, or if a request's header and body differ. */
export function revisionOf({ id, method, params }: Message, headers: Headers): string {
  const declared = metaOf(params, "protocolVersion");
  if (declared === undefined && method === "initialize") return LEGACY[0];
  if (declared !== undefined && id !== undefined) expectHeader(headers, "MCP-Protocol-Version", declared);

  const unstated = method === "server/discover" ? MODERN : LEGACY[0];
  const revision = headerOf(headers, "MCP-Protocol-Version") ?? declared ?? unstated;
  if (typeof revision === "string" && REVISIONS.includes(revision)) return revision;
  const message = `The protocol version must be one of ${REVISIONS.join(", ")}.`;
  const requested = typeof revision === "string" ? clip(revision) : quote(revision);
  throw new RpcError("badVersion", message, 400, { supported: REVISIONS, requested });
}

/** A request of the modern revision says who sends it, and repeats its method and its name in headers. */
export function checkModern({ method, params }: Message, headers: Headers): void {
  if (!metaOf(params, "protocolVersion") || !isRecord(metaOf(params, "clientCapabilities"))) {
    const message = `params._meta must have ${RESERVED}protocolVersion and ${RESERVED}clientCapabilities.`;
    throw new RpcError("badParams", message, 400);
  }
  expectHeader(headers, "Mcp-Method", method);
  const name = nameOf(method, params);
  if (typeof name === "string") expectHeader(headers, "Mcp-Name", name, fromBase64);
}

function metaOf({ _meta }: Params, key: string): unknown {
  return isRecord(_meta) ? _meta[RESERVED + key] : undefined;
}

function nameOf(method: string, params: Params): unknown {
  if (method === "tools/call") return params.name;
  return method === "resources/read" ? params.uri : undefined;
}

/** White space around a header's value is no part of it, but the runtime may leave it there. */
export function headerOf(headers: Headers, name: string): string | undefined {
  return headers.get(name)?.trim();
}

function expectHeader(headers: Headers, name: string, value: unknown, decode?: typeof fromBase64): void {
  const sent = headerOf(headers, name);
  if (sent !== undefined && (decode ? decode(sent) : sent) === value) return;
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
