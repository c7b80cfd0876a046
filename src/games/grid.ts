/** Two piles told as a square on a chess board: the first counts across, and the second up. */
import type { Finish, Telling } from "../core/rules.js";
import { type Phrase, phrase } from "../words/words.js";
import { after } from "./referee.js";
import { type Move, type Position, RULES } from "./rules.js";

/** Whether the piece may go diagonally. If not, it is a rook. */
export function isQueen({ game }: Position): boolean {
  return "both" in RULES[game].moveFields;
}

/** "(3, 5)" */
export function square({ piles }: Pick<Position, "piles">): string {
  return `(${piles.join(", ")})`;
}

/** These stand in for the game's own words. */
export const GRID = {
  rule: (position: Position): Phrase => phrase(isQueen(position) ? "rule.queen" : "rule.rook"),
  tell: (position: Position, move: Move): Telling => ({
    kind: "goTo",
    slots: { square: square(after(position, move)) },
  }),
  finish: (): Finish => ({ kind: "star" }),
  pileName: (pile: number): Phrase => phrase(pile === 0 ? "board.across" : "board.up"),
  /** There is nothing to add: telling the move has already named the square. */
  state: (): Phrase => (): string => "",
};
