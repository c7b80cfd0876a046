import { indexes } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { FactOf, Sheet, Working } from "../../core/working/facts.js";
import { pairFacts } from "../../core/working/pairs.js";
import { placeFromEnd, smallerWithGap } from "./pairs.js";
import type { WythoffMove } from "./rules.js";
import type { WORDS } from "./words.js";

const PAIRS_SHOWN = 5;
/** A pair with a wider gap is too far on to be listed by hand. */
const WIDEST_LISTED = 4;

export function explain(position: BasePosition, found: Found<BasePosition, WythoffMove>): Working {
  const { piles, last } = position;
  const { win, isGrid } = found;
  const pairWith = (gap: number): number[] => {
    const smaller = smallerWithGap(gap, last);
    return [smaller, smaller + gap];
  };
  const lost = win?.next.piles ?? piles;
  const gap = Math.abs(lost[0] - lost[1]);
  const gaps = indexes(PAIRS_SHOWN).map((i) => Math.max(gap - 2, 0) + i);
  const sheet: Sheet = {
    id: "pairs",
    caption: { en: "Lost pairs", zh: "必败局面" },
    columns: [
      { en: "Gap", zh: "差" },
      { en: "Smaller", zh: "较小的数" },
      { en: "Larger", zh: "较大的数" },
    ],
    rows: gaps.map((each) => ({ cells: [each, ...pairWith(each)], marked: each === gap ? [1, 2] : [] })),
    key: win
      ? { en: "The pair to leave", zh: "要留给对方的局面" }
      : { en: "The pair on the board", zh: "现在的局面" },
  };
  const cells = [1, 2].map((column) => ({ table: sheet.id, row: gaps.indexOf(gap), column }));
  const pairAt = (i: number): number[] => pairWith(placeFromEnd(i, last));
  const facts: FactOf<typeof WORDS>[] = pairFacts(
    position,
    found,
    isGrid ? "queen" : undefined,
    pairAt,
    cells,
  );
  if (gap > WIDEST_LISTED) {
    const afterList = facts.findIndex(({ kind }) => kind === "morePairs") + 1;
    facts.splice(afterList, 0, { kind: "goldenRatio", gap, smaller: pairWith(gap)[0], shows: { cells } });
  }
  return { facts, sheets: [sheet] };
}
