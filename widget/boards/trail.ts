/** What the moves so far have left on a board. */
import type { Position } from "../../src/types.js";
import type { Scene } from "./board.js";

/** 0 or 1: the side that made this turn, for `data-side`. A turn that is not in the game has none. */
export function sideOf({ turns, firstSide }: Scene, turn: number): number | false {
  return turn >= 0 && turn < turns.length && (turn + firstSide) % 2;
}

/** The piles before each turn, and then as they are now. */
export function courseOf({ turns, position }: Scene): number[][] {
  return [...turns.map((turn) => turn.position.piles), position.piles];
}

/** The positions that the winner of a finished game left, in order. */
export function winnersTurns({ turns, position }: Scene): Position[] {
  const reached = [...turns.map((turn) => turn.position), position].slice(1);
  const winnersLast = reached.length - (position.last === "wins" ? 1 : 2);
  return reached.filter((_, turn) => (winnersLast - turn) % 2 === 0);
}
