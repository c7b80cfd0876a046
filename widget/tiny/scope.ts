/** What the tiny game takes, and what it can show. The front page offers it by the same test. */
import type { Position } from "../../src/types.js";
import { MAX_DRAWN } from "../common/piece.js";

/** The service reads these. */
export const POSITION = ["game", "piles", "limit", "takes", "last"];
export const ATTRIBUTES = [...POSITION, "first", "level", "piece", "lang", "theme", "api"];

/** The games that are drawn as piles, and how each opens. */
export const OPENINGS: Record<string, object> = {
  beans: { piles: 20 },
  nim: { piles: "3,4,5" },
  merge: { piles: "3,5,8" },
  subtraction: { piles: 20, takes: "1,3,4" },
  wythoff: { piles: "7,10" },
  fibonacci: { piles: 20 },
};

const MAX_PILES = 8;
/** As many as the service lists. The engine would list more. */
export const MAX_MOVES = 200;

export function canDraw({ game, piles }: Position): boolean {
  return (
    game in OPENINGS && piles.length <= MAX_PILES && piles.reduce((sum, size) => sum + size) <= MAX_DRAWN
  );
}
