/** Several messages in one request, as revision 2025-03-26 alone allows. They share one work budget. */
import { MAX_BATCH } from "../core/limits.js";
import { isRecord } from "../input/pairs.js";
import { RpcError } from "./errors.js";
import { headerOf, idOf, WITH_BATCHES } from "./message.js";
import { ACCEPTED, answerMessage, failure, type RpcResponse, success } from "./reply.js";
import type { Caller } from "./tool.js";
import { TOOLS, toRefusal } from "./tools.js";

/** What a message costs beyond its solver's own count. A lone request is bounded without this. */
const STEPS = { message: 2000, heavyCall: 150_000, characterOfReply: 5 };
const OUT_OF_WORK = "The batch has used up its work budget. Send this request again, by itself.";

export function answerBatch(messages: unknown[], headers: Headers, caller: Caller): RpcResponse {
  checkBatch(messages, headers);
  const bodies: object[] = [];
  const { budget } = caller;
  for (const message of messages) {
    const reply = budget.isSpent ? outOfWork(message) : answerMessage(message, headers, caller);
    // A call that was refused for the others' work might well be answered alone.
    const wasCutShort = bodies.length > 0 && budget.isSpent;
    const { body } = wasCutShort ? outOfWork(message) : reply;
    if (!body) continue;
    bodies.push(body);
    // This is counted afterwards, so that the first message may do all that it could do alone.
    budget.count(costOf(message, body));
  }
  return bodies.length > 0 ? { status: 200, body: bodies } : ACCEPTED;
}

function checkBatch(messages: unknown[], headers: Headers): void {
  // That revision's clients send no version header.
  if ((headerOf(headers, "MCP-Protocol-Version") ?? WITH_BATCHES) !== WITH_BATCHES)
    throw new RpcError("notRequest", `Only revision ${WITH_BATCHES} has batches. Send one request.`, 400);
  if (messages.length === 0 || messages.length > MAX_BATCH)
    throw new RpcError("notRequest", `A batch must have 1 to ${MAX_BATCH} messages.`, 400);
}

function outOfWork(message: unknown): RpcResponse {
  const id = idOf(message);
  if (id === undefined) return ACCEPTED;
  const isCall = isRecord(message) && message.method === "tools/call";
  return isCall
    ? success(toRefusal(OUT_OF_WORK), id)
    : failure(new RpcError("outOfWork", OUT_OF_WORK, 200), id);
}

function costOf(message: unknown, body: object): number {
  const name = isRecord(message) && isRecord(message.params) && message.params.name;
  const isHeavy = TOOLS.some((tool) => tool.name === name && tool.isHeavy);
  return (isHeavy ? STEPS.heavyCall : STEPS.message) + JSON.stringify(body).length * STEPS.characterOfReply;
}
