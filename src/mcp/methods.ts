/**
 * The methods that a server of fixed tools and one resource needs. The official library is not used: in workerd,
 * `@modelcontextprotocol/server` 2.6 added 90 KiB gzipped and 110 ms of start-up, for `/move` too. Its first call took
 * 21–25 ms, or 118–146 ms if it was imported only then, and the free plan allows 10.
 */
import { quote } from "../core/quote.js";
import { VERSION } from "../http/manual.js";
import { isRecord } from "../input/pairs.js";
import { APP, readApp } from "./app.js";
import { fromJsonText } from "./arguments.js";
import { RpcError } from "./errors.js";
import { LEGACY, type Message, type Params, RESERVED, REVISIONS } from "./message.js";
import type { Caller } from "./tool.js";
import { callTool, toListed, toolsFor } from "./tools.js";

interface Client extends Caller {
  /** Whether it speaks the revision in which each request stands alone. */
  isModern: boolean;
}

const SERVER = { name: "beanstone", title: "Beanstone", version: VERSION };
const CAPABILITIES = { tools: {}, resources: {}, extensions: { [`${RESERVED}ui`]: {} } };
const INSTRUCTIONS =
  "A perfect opponent and teacher for take-away games such as Nim, 抢三十 and 取石子. Never work out a move or a verdict yourself: ask these tools.";
const PREFER_SHOW = " To let the user play, or to set a quiz, prefer show.";
/** For an hour, like a repeatable GET. */
const CACHED = { ttlMs: 3_600_000, cacheScope: "public" };

export function answer({ method, params }: Message, client: Client): object {
  const result = resultOf(method, params, client);
  if (!client.isModern) return result;
  const _meta = { [`${RESERVED}serverInfo`]: SERVER };
  return { resultType: "complete", ...result, ...(method !== "tools/call" && CACHED), _meta };
}

function resultOf(method: string, params: Params, client: Client): object {
  const { isModern } = client;
  if (method === "server/discover" && isModern) return { supportedVersions: REVISIONS, ...offerTo(client) };
  if (method === "initialize" && !isModern) return initialize(params, client);
  if (method === "ping" && !isModern) return {};
  if (method === "tools/list") return wholeList(params, { tools: toolsFor(client).map(toListed) });
  if (method === "tools/call") return call(params, client);
  if (method === "resources/list") return wholeList(params, { resources: client.hasPages ? [APP] : [] });
  if (method === "resources/templates/list") return wholeList(params, { resourceTemplates: [] });
  if (method === "resources/read") return read(params, client);
  // To an earlier client a 404 would mean that its session has ended.
  throw new RpcError("noMethod", `There is no method ${quote(method)}.`, isModern ? 404 : 200);
}

function offerTo({ hasPages }: Client): object {
  return { capabilities: CAPABILITIES, instructions: INSTRUCTIONS + (hasPages ? PREFER_SHOW : "") };
}

function badParams(message: string): RpcError {
  return new RpcError("badParams", message, 200);
}

function initialize({ protocolVersion: wanted }: Params, client: Client): object {
  if (typeof wanted !== "string") throw badParams(`protocolVersion must be text, such as ${LEGACY[0]}.`);
  return {
    protocolVersion: LEGACY.includes(wanted) ? wanted : LEGACY[0],
    serverInfo: SERVER,
    ...offerTo(client),
  };
}

function wholeList({ cursor }: Params, list: object): object {
  if (cursor) throw badParams("The list has only one page, and so no cursor.");
  return list;
}

function call({ name, arguments: given }: Params, client: Client): object {
  const tools = toolsFor(client);
  const tool = tools.find((each) => each.name === name);
  if (!tool)
    throw badParams(`The tools are ${tools.map((each) => each.name).join(", ")}, not ${quote(name)}.`);
  // No arguments may come as `null`, or as "".
  const request = fromJsonText(given) || {};
  if (!isRecord(request)) throw badParams(`arguments must be an object, not ${quote(request)}.`);
  return callTool(tool, request, client);
}

function read({ uri }: Params, { isModern, base, hasPages }: Client): object {
  if (uri === APP.uri && hasPages) return { contents: [readApp(base)] };
  const message = hasPages ? `The only resource is ${APP.uri}.` : "There are no resources.";
  if (typeof uri !== "string") throw badParams(message);
  throw new RpcError(isModern ? "badParams" : "noResource", message, 200, { uri });
}
