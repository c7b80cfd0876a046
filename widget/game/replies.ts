/** A reply is believed only if the rules allow it. */

import { isOver, toMove } from "../../src/games/referee.js";
import { checkSent } from "../../src/setup/start.js";
import type { DealReply, Move, Play, Position, RatedMove } from "../../src/types.js";
import { refusal } from "../common/refusal.js";

export interface Rated {
  move: Move;
  wins: boolean;
}

export function readRated(position: Position, rated: RatedMove | null): Rated | false {
  const move = toMove(position, rated as Play);
  return !refusal(position, move) && { move, wins: rated?.verdict === "win" };
}

export function readDealt({ game }: Position, { positions: [dealt] }: DealReply): Position | false {
  const start = checkSent(dealt);
  return start.game === game && !isOver(start) && start;
}
