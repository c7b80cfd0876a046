/** All that the game knows comes through here: from the service or, once that has failed, from the engine. */
import type { Problem } from "../../src/core/error.js";
import type { MoveReply, MovesReply, RatedMove } from "../../src/types.js";
import { importer, ownFolder } from "../common/script.js";

/** That of `/moves` or of `/move`. */
export type Reply = MovesReply & MoveReply;

/** As `beanstone-error` tells it. */
export interface Failure {
  code: string;
  message: string;
}

/** The code of a wrong set-up, with which asking again is of no use. */
export const WRONG = "invalid_attribute";
const TIMEOUT_MS = 10_000;

const folder = ownFolder();
const loadEngine = importer<Record<string, (request: object) => Reply>>(`${folder}engine.js`);
const failed = new Set<string>();

function fail(code: string, message = "The service failed."): never {
  throw { code, message };
}

/** Says what is wrong with the set-up or, with no message, that it is too much for this game. */
export function refuse(message = ""): never {
  return fail(WRONG, message);
}

/** It rejects with a `Failure`. One that the engine makes good is only reported. */
export async function ask(
  api: string,
  route: "moves" | "move",
  request: object,
  report: (failure: Failure) => void,
): Promise<Reply> {
  if (!failed.has(api)) {
    const url = `${(api || folder).replace(/\/$/, "")}/${route}?${new URLSearchParams(request as never)}`;
    try {
      return await askService(url);
    } catch (failure) {
      if ((failure as Failure).code === WRONG) throw failure;
      report(failure as Failure);
    }
  }
  const engine = await loadEngine().catch(() => fail("network"));
  failed.add(api);
  try {
    return engine[route === "move" ? "solve" : route](request);
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** A GET with no header of its own, so that it needs no preflight. */
async function askService(url: string): Promise<Reply> {
  // A request that hangs would keep one of the browser's few connections from the engine.
  const request = new AbortController();
  const { signal } = request;
  sleep(TIMEOUT_MS).then(() => request.abort());
  const response = await fetch(url, { credentials: "omit", signal }).catch(() =>
    fail(signal.aborted ? "timeout" : "network"),
  );
  const reply: (Reply & Problem) | undefined = await response.json().catch(() => {});
  if (response.status === 400 && reply?.code) refuse(reply.code === "invalid_input" ? reply.detail : "");
  const isWhole =
    reply?.position?.piles &&
    [reply.moves ?? reply.move].flat().every((move?: RatedMove) => move?.next?.piles);
  return isWhole ? reply : fail(reply?.code ?? "bad_reply");
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
