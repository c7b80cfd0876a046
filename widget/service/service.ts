import { isLegal } from "../../src/games/referee.js";
import type { Explanation, Move, MoveReply, Position, RatedMove } from "../../src/types.js";
import type { Lang } from "../../src/words/index.js";
import type { Details } from "../events.js";

/** Where perfect play comes from: the Worker, or an engine in the page. */
export interface Service {
  move(position: Position, level: number, signal: AbortSignal): Promise<MoveReply>;
  batch(positions: Position[], signal: AbortSignal): Promise<MoveReply[]>;
  why(position: Position, lang: Lang, signal: AbortSignal): Promise<Explanation>;
}

/** Gives the service for an `api` attribute, which may be empty. */
export type Connect = (api: string) => Service;

/** Why a reply could not be had. The codes are the service's own, or `network`, `timeout` or `bad_reply`. */
export type Failure = Details["error"];

export const BAD_REPLY: Failure = { code: "bad_reply", message: "The answer is not valid." };

/** A move from a reply, without its verdict, and believed only if the rules allow it. */
export function checkedMove(position: Position, rated: RatedMove | null): Move {
  const { verdict, plies, next, ...move } = rated as RatedMove;
  if (isLegal(position, move)) return move;
  throw BAD_REPLY;
}
