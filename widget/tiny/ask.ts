/** All that the game knows comes through here: from the service or, once that has failed, from the engine. */
import type { Problem } from "../../src/core/error.js";
import type { MoveReply, MovesReply, RatedMove } from "../../src/types.js";
import { Failure } from "../common/failure.js";
import { Refusal, TOO_MUCH } from "./refusal.js";

export type Route = "moves" | "move";
/** That of `/moves` or of `/move`. */
export type Reply = MovesReply & MoveReply;
export type Engine = Record<"moves" | "solve", (request: object) => Reply>;

/** It rejects with a `Failure`. One that the engine makes good goes only to `report`. */
export type Ask = (
  api: string,
  route: Route,
  request: object,
  report: (failure: Failure) => void,
) => Promise<Reply>;

const TIMEOUT_MS = 10_000;

/** `folder` has the service, unless a question names another as its `api`. */
export function createAsk(folder: string, loadEngine: () => Promise<Engine>): Ask {
  const failedApis = new Set<string>();
  return async (api, route, request, report) => {
    if (!failedApis.has(api)) {
      const query = new URLSearchParams(request as Record<string, string>);
      try {
        return await askService(`${(api || folder).replace(/\/$/, "")}/${route}?${query}`);
      } catch (failure) {
        if (failure instanceof Refusal) throw failure;
        report(failure as Failure);
      }
    }
    const engine = await loadEngine().catch(() => fail("network"));
    failedApis.add(api);
    try {
      return route === "move" ? engine.solve(request) : engine.moves(request);
    } catch (error) {
      const { code, message } = error as Error & Problem;
      return refuse(code, message);
    }
  };
}

/** A GET with no header of its own, so that it needs no preflight. */
async function askService(url: string): Promise<Reply> {
  // A request that hangs would keep one of the browser's few connections from the engine.
  const request = new AbortController();
  const { signal } = request;
  setTimeout(() => request.abort(), TIMEOUT_MS);
  const response = await fetch(url, { credentials: "omit", signal }).catch(() =>
    fail(signal.aborted ? "timeout" : "network"),
  );
  const reply: (Reply & Problem) | undefined = await response.json().catch(() => {});
  if (response.status === 400 && reply?.code) refuse(reply.code, reply.detail);
  return reply && isComplete(reply) ? reply : fail(reply?.code ?? "bad_reply");
}

function isComplete({ position, moves, move }: Reply): boolean {
  const reached = [moves ?? move].flat().map((each: RatedMove | null) => each?.next);
  return [position, ...reached].every((each) => each?.piles);
}

function fail(code: string): never {
  throw new Failure(code, "The service failed.");
}

/** The service has its own words for wrong input. Anything else that it refuses is too large. */
function refuse(code: string, detail: string): never {
  throw new Refusal(code === "invalid_input" ? { en: detail, zh: detail } : TOO_MUCH);
}
