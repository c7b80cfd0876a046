import type { Position } from "../../src/types.js";
import type { Scene } from "./board.js";

/** The positions that the winner of a finished game left, in order. */
export function winnersTurns({ turns, position }: Scene): Position[] {
  const reached = [...turns.map((turn) => turn.position), position].slice(1);
  const movedLast = position.last === "wins";
  return reached.filter((_, i) => ((reached.length - i) % 2 === 1) === movedLast);
}
