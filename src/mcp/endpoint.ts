/**
 * `/mcp`: the Model Context Protocol over HTTP, with no session and no stream. Every `Origin` is a valid one,
 * as on the other routes: there is nothing private here for another site to reach.
 */
import type { Context } from "hono";
import { postedJson } from "../http/body.js";
import { hasPages } from "../http/has-pages.js";
import { newBudget } from "../http/operations.js";
import { FRESH } from "../http/replies.js";
import { answerBatch } from "./batch.js";
import { answerMessage, failure, type RpcResponse } from "./reply.js";

export async function serveMcp(c: Context): Promise<Response> {
  const { status, body } = await replyTo(c).catch((error) => failure(error));
  return body
    ? Response.json(body, { status, headers: FRESH })
    : new Response(null, { status, headers: FRESH });
}

async function replyTo(c: Context): Promise<RpcResponse> {
  const body = await postedJson(c);
  const { headers } = c.req.raw;
  const base = baseOf(c.req.url);
  const caller = { base, hasPages: await hasPages(c, base), budget: newBudget() };
  return Array.isArray(body) ? answerBatch(body, headers, caller) : answerMessage(body, headers, caller);
}

/** The service's address with its last slash, under whatever prefix it is mounted. */
function baseOf(url: string): string {
  const [address] = url.split("?", 1);
  return address.slice(0, address.lastIndexOf("/mcp") + 1);
}
