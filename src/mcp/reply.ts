/** From one JSON-RPC message to what is sent back. */
import { toProblem } from "../http/replies.js";
import { RpcError } from "./errors.js";
import { checkModern, idOf, type Message, MODERN, readMessage, revisionOf } from "./message.js";
import { answer } from "./methods.js";
import type { Caller } from "./tool.js";

export interface RpcResponse {
  /** Of the HTTP response. */
  status: number;
  /** A notification gets none. */
  body?: object;
}

export const ACCEPTED: RpcResponse = { status: 202 };

export function answerMessage(sent: unknown, headers: Headers, caller: Caller): RpcResponse {
  const id = idOf(sent);
  try {
    const message = readMessage(sent);
    const revision = revisionOf(message, headers);
    if (id === undefined) return ACCEPTED;
    const isModern = revision === MODERN;
    if (isModern) checkModern(message, headers);
    return success(answer(message, { ...caller, isModern }), id);
  } catch (error) {
    return failure(error, id);
  }
}

export function success(result: object, id: Message["id"]): RpcResponse {
  return { status: 200, body: { jsonrpc: "2.0", id, result } };
}

export function failure(error: unknown, id?: Message["id"]): RpcResponse {
  const { code, message, data, status } = toRpcError(error);
  return { status, body: { jsonrpc: "2.0", id, error: { code, message, data } } };
}

function toRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  const { code, detail, status } = toProblem(error);
  if (code === "invalid_body") return new RpcError("notJson", detail, status);
  return new RpcError(code === "body_too_large" ? "notRequest" : "internal", detail, status);
}
