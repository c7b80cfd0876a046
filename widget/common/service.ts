/** Where answers come from: the Worker, and the engine in the page when there is no Worker or it fails. */
import type * as Api from "../../src/types.js";
import type { Language } from "../../src/words/languages.js";
import type { Catalogue } from "../../src/words/words.js";
import { Failure } from "./failure.js";

/** Each route's request and reply. */
interface Routes {
  move: [Api.MoveRequest, Api.MoveReply];
  moves: [Api.MovesRequest, Api.MovesReply];
  analysis: [Api.AnalysisRequest, Api.AnalysisReply];
  table: [Api.TableRequest, Api.TableReply];
  review: [Api.ReviewRequest & { moves?: string }, Api.ReviewReply];
  deal: [Api.DealRequest, Api.DealReply];
}

/** The engine's function for each route. */
const FUNCTIONS = {
  move: "solve",
  moves: "moves",
  analysis: "analyse",
  table: "tabulate",
  review: "review",
  deal: "deal",
} as const;

/** The package's functions, which `/engine.js` exports. */
export type Engine = Record<(typeof FUNCTIONS)[keyof Routes], (request: never) => unknown>;

/** What a script knows of where it came from. */
export interface Source {
  /** The service for an `api` attribute, which may be empty; or "" to use the engine alone. */
  service(api: string): string;
  engine(): Promise<Engine>;
  /** The phrases of a language that is not built in. */
  catalogue(language: Language, api: string): Promise<Catalogue>;
}

/**
 * Asks a route. `read` takes from the reply what the caller needs: if it throws or gives `undefined` or
 * `false`, the reply counts as garbled. It rejects with a `Failure`, which has been reported, or once
 * `signal` is aborted.
 */
export type Ask = <Route extends keyof Routes, Result>(
  route: Route,
  request: Routes[Route][0],
  read: (reply: Routes[Route][1]) => Result | false | undefined,
  signal?: AbortSignal,
) => Promise<Result>;

/**
 * How long the service may take, and how long it and the engine may take together. A question that was sent just
 * before an outage ended is lost, so the second is also the longest that a game can lag behind its host's return.
 */
const SERVICE_MS = 10_000;
const QUESTION_MS = 12_000;
/** How long the engine stands in before a service that failed is tried again. */
const REST_MS = 30_000;
/** The service's limits are lower than the engine's. Any other refusal would be the engine's too. */
const OVER_LIMIT = ["too_much_work", "limit_exceeded"];

/** By a service's address, the time until which it is left alone. All the elements in a page share this. */
const restsUntil = new Map<string, number>();

/**
 * An `Ask` that tries the service, and then the engine, which is not fetched until then. `report` hears of the first
 * failure in either case.
 */
export function createAsk(source: Source, api: string, report: (failure: Failure) => void): Ask {
  return async (route, request, read, signal) => {
    const base = source.service(api);
    const askedAt = Date.now();
    const service: Answerer = (limit) => askService(base, route, request, limit);
    const engine: Answerer = () => askEngine(source, route, request);
    const usesService = base !== "" && askedAt >= (restsUntil.get(base) ?? 0);

    const first = await resultOf(inTime(usesService ? service : engine, SERVICE_MS, signal), read, signal);
    if (!(first instanceof Failure)) return first;
    report(first);
    if (!usesService || (first.isRefusal && !OVER_LIMIT.includes(first.code))) throw first;

    const second = await resultOf(inTime(engine, askedAt + QUESTION_MS - Date.now()), read, signal);
    if (!(second instanceof Failure)) {
      if (!first.isRefusal) restsUntil.set(base, Date.now() + REST_MS);
      return second;
    }
    if (first.isRefusal || second.isRefusal) throw second;
    console.warn(`Beanstone: no answer from ${base}. If its script was moved, set api.`);
    throw first;
  };
}

/** Gets a reply from the service or the engine, or rejects with a `Failure`. */
type Answerer = (signal: AbortSignal) => Promise<unknown>;

/** What `read` takes from the reply, or why there is nothing. It rejects only once `signal` is aborted. */
async function resultOf<Reply, Result>(
  coming: Promise<unknown>,
  read: (reply: Reply) => Result | false | undefined,
  signal?: AbortSignal,
): Promise<Result | Failure> {
  const reply = await coming.catch((failure: Failure) => failure);
  signal?.throwIfAborted();
  if (reply instanceof Failure) return reply;
  try {
    const result = read(reply as Reply);
    if (result !== undefined && result !== false) return result;
  } catch {
    // A reply of the wrong shape.
  }
  return new Failure("bad_reply", "The answer is not valid.");
}

/** A request that is given up is aborted too, or a few of them would use up the browser's connections. */
function inTime(answerer: Answerer, ms: number, signal?: AbortSignal): Promise<unknown> {
  const limit = new AbortController();
  signal?.addEventListener("abort", () => limit.abort());
  return new Promise((resolve, reject) => {
    answerer(limit.signal).then(resolve, reject);
    setTimeout(() => {
      reject(new Failure("timeout", "The answer is too slow."));
      limit.abort();
    }, ms);
  });
}

function unreachable({ message }: Error): never {
  throw new Failure("network", message);
}

/** A GET with no header of its own, so that it needs no preflight. */
async function askService(
  base: string,
  route: string,
  request: object,
  signal: AbortSignal,
): Promise<unknown> {
  const query = new URLSearchParams(Object.entries(request).filter(([, value]) => value !== undefined));
  const url = `${base.replace(/\/$/, "")}/${route}?${query}`;
  const response = await fetch(url, { credentials: "omit", signal }).catch(unreachable);
  const reply = await response.json().catch(() => undefined);
  const { ok, status } = response;
  if (ok) return reply;
  if (status === 404) throw new Failure(reply?.code ?? "bad_reply", `No service at ${base}. Set api.`);
  // Only the service's own problems have a code. Any other is some proxy's, and says nothing of the request.
  if (reply?.code) throw new Failure(reply.code, reply.detail, status === 400);
  throw new Failure("bad_reply", `HTTP ${status}`);
}

async function askEngine(source: Source, route: keyof Routes, request: object): Promise<unknown> {
  const engine = await source.engine().catch(unreachable);
  try {
    return engine[FUNCTIONS[route]](request as never);
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    throw new Failure(code ?? "bad_reply", message, !!code);
  }
}
