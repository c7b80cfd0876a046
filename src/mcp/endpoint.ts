/**
 * `/mcp`: the Model Context Protocol over HTTP, with no session and no stream. Every `Origin` is a valid one,
 * as on the other routes: there is nothing private here for another site to reach.
 */
import type { Context } from "hono";
import { postedJson } from "../http/body.js";
import { FRESH, toProblem } from "../http/replies.js";
import { RpcError } from "./errors.js";
import { checkRevision, idOf, type Message, readMessage } from "./message.js";
import { answer } from "./methods.js";

export async function serveMcp(c: Context): Promise<Response> {
  let id: Message["id"];
  const respond = (outcome: object, status: number): Response =>
    Response.json({ jsonrpc: "2.0", id, ...outcome }, { status, headers: FRESH });
  try {
    const body = await postedJson(c);
    id = idOf(body);
    const message = readMessage(body);
    if (id === undefined) return new Response(null, { status: 202, headers: FRESH });
    const isModern = checkRevision(message, c.req.raw.headers);
    return respond({ result: answer(message, { isModern, base: baseOf(c.req.url) }) }, 200);
  } catch (error) {
    const { code, message, data, status } = toRpcError(error);
    return respond({ error: { code, message, data } }, status);
  }
}

/** The service's address with its last slash, under whatever prefix it is mounted. */
function baseOf(url: string): string {
  return new URL(".", url.replace(/\/?(\?.*)?$/, "")).href;
}

function toRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  const { code, detail, status } = toProblem(error);
  const kind = code === "invalid_body" ? "notJson" : code === "body_too_large" ? "notRequest" : "internal";
  return new RpcError(kind, detail, status);
}
