import { nonEmpty } from "../../core/piles.js";
import type { BaseMove, BasePosition, Ending } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { binaryGroups, Columns, fewer } from "../../core/working/columns.js";
import { PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { PAIR_WORDS, pairFacts } from "../../core/working/pairs.js";
import { allButOne, SPARE_WORDS } from "../../core/working/spare.js";
import { pileNamer } from "../describe.js";
import { GRID } from "../grid.js";
import { nim } from "./rules.js";

export const WORDS = { ...COLUMN_WORDS, ...PAIR_WORDS, ...SPARE_WORDS };

/** The rook's lost squares run up the diagonal. If the last move loses, (0, 1) stands in for the first two. */
function lostSquare(index: number, last: Ending): number[] {
  if (last === "wins") return [index, index];
  return index === 0 ? [0, 1] : [index + 1, index + 1];
}

export function explain(position: BasePosition, found: Found<BasePosition, BaseMove>): Working {
  const { piles, last } = position;
  const { win, isGrid } = found;
  const counted = nonEmpty(piles);
  const columns = new Columns({
    piles,
    values: piles,
    counted,
    pileName: pileNamer(isGrid ? GRID : nim),
    heading: isGrid ? { en: "Direction", zh: "方向" } : undefined,
    what: { en: "each pile", zh: "每一堆" },
    picture: {},
    firstGroup: 0,
  });
  const working = { sheets: [columns.sheet()], groups: piles.slice(0, PILES_SHOWN).map(binaryGroups) };
  if (isGrid) {
    const pairAt = (index: number): number[] => lostSquare(index, last);
    return { ...working, facts: pairFacts(position, found, "rook", pairAt) };
  }
  if (last === "loses" && counted.length === 1) return { ...working, facts: allButOne(win) };
  const change = win && {
    ...win,
    pile: win.move.pile,
    to: win.next.piles[win.move.pile],
    how: fewer(win.move),
  };
  return { ...working, facts: columns.argue(last, change) };
}
