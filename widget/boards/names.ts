/** Which boards each game has. It brings no drawing code, so the pages can read it too. */
import type { GameName } from "../../src/games/rules.js";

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
