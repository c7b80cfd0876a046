/** Two piles told as a square on a chess board: the first counts across, and the second up. */
import type { Text } from "../core/text.js";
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
  rule(position: Position): Text {
    const [en, zh] = isQueen(position)
      ? ["queen left, down or diagonally towards", "皇后向左、向下或向左下"]
      : ["rook left or down towards", "车向左或向下"];
    return { en: `Move the ${en} the star, as far as you like.`, zh: `每次把${zh}走任意多格。` };
  },
  tell(position: Position, move: Move, _: unknown, isPast: boolean): Text {
    const to = square(after(position, move));
    return { en: `move${isPast ? "d" : ""} to ${to}`, zh: `走到 ${to}` };
  },
  finish: (_position: Position, _piece: unknown, isPast: boolean): Text =>
    isPast ? { en: "reached the star", zh: "走到了星星" } : { en: "reaches it", zh: "走到星星" },
  pileName: (pile: number): Text => (pile === 0 ? { en: "Across", zh: "横向" } : { en: "Up", zh: "纵向" }),
  /** There is nothing to add: telling the move has already named the square. */
  state: (): Text => ({ en: "", zh: "" }),
};
