/** Which boards each game has. The widget draws them, and the service speaks as they do. */
import { sum } from "../core/piles.js";
import type { Text } from "../core/text.js";
import type { GameName, Move, Position } from "./rules.js";

export type BoardName = "piles" | "grid" | "line" | "pins" | "stairs";

/** The values of `board`. The first is the usual one. */
export const BOARD_NAMES: Record<GameName, BoardName[]> = {
  beans: ["piles"],
  nim: ["piles", "grid"],
  merge: ["piles"],
  subtraction: ["piles"],
  wythoff: ["piles", "grid"],
  fibonacci: ["piles"],
  count: ["line"],
  kayles: ["pins"],
  staircase: ["stairs", "piles"],
};

/** A board that takes a fixed number of piles, with those that it opens with. */
export const BOARD_PILES: Partial<Record<BoardName, number[]>> = { grid: [7, 10] };

/** The largest piles that these two boards draw. */
export const MAX_GRID_SIDE = 25;
export const MAX_PINS_IN_ROW = 200;

/**
 * Pins are drawn numbered straight through, so a move is told as if they all stood in one row. `first` is how many
 * stood before the move's row at the start.
 */
export function asOneRow(
  start: Position,
  { pile, take, at = 0 }: Move,
  first = sum(start.piles.slice(0, pile)),
): { position: Position; move: Move } {
  return { position: { ...start, piles: [sum(start.piles)] }, move: { pile: 0, take, at: first + at } };
}

/** Why a board cannot show this many piles, if it cannot. It goes on from the word "board". */
export function whyNotShown(board: BoardName, pileCount: number): Text | undefined {
  const needed = BOARD_PILES[board]?.length ?? pileCount;
  if (needed === pileCount) return undefined;
  return { en: `needs exactly ${needed} piles.`, zh: `需要正好 ${needed} 堆。` };
}
