/** Where answers come from: the Worker, and the engine in the page when there is no Worker or it fails. */
import type * as Api from "../../src/types.js";

/** Each route's request and reply. */
interface Routes {
  move: [Api.MoveRequest, Api.MoveReply];
  analysis: [Api.AnalysisRequest, Api.AnalysisReply];
  table: [Api.TableRequest, Api.TableReply];
  review: [Api.ReviewRequest & { moves?: string }, Api.ReviewReply];
  deal: [Api.DealRequest, Api.DealReply];
}

const TWINS = {
  move: "solve",
  analysis: "analyse",
  table: "tabulate",
  review: "review",
  deal: "deal",
} as const;

/** The package's functions, which is all that is assumed of `/engine.js`. */
export type Engine = Record<(typeof TWINS)[keyof Routes], (request: never) => unknown>;

/** What a script knows of where it came from. */
export interface Source {
  /** The service for an `api` attribute, which may be empty; or "" to use the engine alone. */
  service(api: string): string;
  engine(): Promise<Engine>;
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

export interface Failure {
  /** One of the service's codes, or `network`, `timeout` or `bad_reply`. */
  code: string;
  message: string;
  /** 400 if the request was refused, 404 if no service is there. Asking again helps with neither. */
  status?: number;
}

const TIMEOUT_MS = 10_000;
/** How long the engine stands in before a service that failed is tried again. */
const REST_MS = 30_000;
const RETRY_MS = 4000;
/** The service's limits are lower than the engine's. Any other refusal would be the engine's too. */
const OVER_LIMIT = /^(too_much_work|limit_exceeded)$/;

const restsUntil = new Map<string, number>();
/** How many questions in a row have found neither service nor engine. */
let silences = 0;

export function connect(source: Source, api: string, report: (failure: Failure) => void): Ask {
  return async (route, request, read, signal) => {
    const base = source.service(api);
    const attempt = async (answer: (signal: AbortSignal) => Promise<unknown>): Promise<never> => {
      const reply = await inTime(answer, signal).finally(() => signal?.throwIfAborted());
      silences = 0;
      return checked(read, reply as never) as never;
    };
    const locally = (): Promise<never> => attempt(() => askEngine(source, route, request));
    const isResting = !base || Date.now() < (restsUntil.get(base) ?? 0);
    try {
      return await (isResting ? locally() : attempt((limit) => askService(base, route, request, limit)));
    } catch (thrown) {
      signal?.throwIfAborted();
      const failure = thrown as Failure;
      const isRefused = failure.status === 400;
      report(failure);
      if (isResting || (isRefused && !OVER_LIMIT.test(failure.code))) throw failure;
      const result = await locally().catch((second: Failure) => {
        signal?.throwIfAborted();
        if (!isRefused && second.status !== 400)
          console.warn(`Beanstone: no answer from ${base}. If its script was moved, set api.`);
        throw isRefused || second.status === 400 ? second : failure;
      });
      if (!isRefused) restsUntil.set(base, Date.now() + REST_MS);
      return result;
    }
  };
}

/** Whether no answer came at all. */
export function isSilence({ code }: Failure): boolean {
  return code === "network" || code === "timeout";
}

/**
 * After a silence, tries again when the browser is back online, or else after a wait that doubles each time.
 * `retry` must abort `signal`.
 */
export function retryLater(retry: () => unknown, signal: AbortSignal): void {
  const timer = setTimeout(retry, RETRY_MS * 2 ** silences++);
  signal.addEventListener("abort", () => clearTimeout(timer));
  addEventListener("online", retry, { signal });
}

/** A request that is given up is aborted too, or a few of them would use up the browser's connections. */
function inTime(answer: (signal: AbortSignal) => Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  const limit = new AbortController();
  signal?.addEventListener("abort", () => limit.abort());
  return new Promise((resolve, reject) => {
    answer(limit.signal).then(resolve, reject);
    setTimeout(() => {
      reject({ code: "timeout", message: "The answer is too slow." });
      limit.abort();
    }, TIMEOUT_MS);
  });
}

function checked<Reply, Result>(read: (reply: Reply) => Result, reply: Reply): Result {
  try {
    const result = read(reply);
    if (result !== undefined && result !== false) return result;
  } catch {
    // A reply of the wrong shape.
  }
  throw { code: "bad_reply", message: "The answer is not valid." };
}

export function unreachable({ message }: Error): never {
  throw { code: "network", message };
}

/** A GET with no header of its own, so that it needs no preflight. */
async function askService(
  base: string,
  route: string,
  request: object,
  signal?: AbortSignal,
): Promise<unknown> {
  const query = new URLSearchParams(Object.entries(request).filter(([, value]) => value !== undefined));
  const url = `${base.replace(/\/$/, "")}/${route}?${query}`;
  const response = await fetch(url, { credentials: "omit", signal }).catch(unreachable);
  const reply = await response.json().catch(() => undefined);
  const { ok, status } = response;
  if (ok) return reply;
  const message = status === 404 ? `No service at ${base}. Set api.` : (reply?.detail ?? `HTTP ${status}`);
  // A 400 with no code is some proxy's, and says nothing of the request.
  throw { code: reply?.code ?? "bad_reply", message, status: status === 400 && !reply?.code ? 0 : status };
}

async function askEngine(source: Source, route: keyof Routes, request: object): Promise<unknown> {
  const engine = await source.engine().catch(unreachable);
  try {
    return engine[TWINS[route]](request as never);
  } catch (error) {
    const { code, message } = error as Failure;
    // A cached engine may be older than the keys that only choose its words.
    const { piece, board, ...older } = request as Record<string, unknown>;
    if (code === "invalid_input" && (piece || board)) return askEngine(source, route, older);
    throw { code: code ?? "bad_reply", message, status: code && 400 };
  }
}
