import { indexes } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { FactOf, Sheet, Working } from "../../core/working/facts.js";
import { smallerWithGap } from "./pairs.js";
import type { WythoffMove } from "./rules.js";
import type { WORDS } from "./words.js";

const PAIRS_SHOWN = 5;
/** A pair with a wider gap is too far on to be listed by hand. */
const WIDEST_LISTED = 6;

export function explain(
  { piles, last }: BasePosition,
  { win }: Found<BasePosition, WythoffMove>,
): Working<WythoffMove> {
  const pairWith = (gap: number): number[] => [0, gap].map((more) => smallerWithGap(gap, last) + more);
  const lost = win?.next.piles ?? piles;
  const gap = Math.abs(lost[0] - lost[1]);
  const gaps = indexes(PAIRS_SHOWN).map((i) => Math.max(gap - 2, 0) + i);
  const sheet: Sheet = {
    id: "pairs",
    caption: { en: "Lost pairs", zh: "必败局面" },
    columns: [
      { en: "Gap", zh: "差" },
      { en: "Smaller pile", zh: "较少的一堆" },
      { en: "Larger pile", zh: "较多的一堆" },
    ],
    rows: gaps.map((each) => ({ cells: [each, ...pairWith(each)], marked: each === gap ? [1, 2] : [] })),
    key: win
      ? { en: "The pair to leave", zh: "要留给对方的局面" }
      : { en: "The pair on the board", zh: "现在的局面" },
  };
  const cellsOf = (row: number): { table: string; row: number; column: number }[] =>
    [1, 2].map((column) => ({ table: sheet.id, row, column }));
  const cells = cellsOf(gaps.indexOf(gap));

  const facts: FactOf<typeof WORDS>[] = [
    {
      kind: "lostPairs",
      pairs: indexes(4).map(pairWith),
      last,
      marks: { cells: indexes(PAIRS_SHOWN).flatMap(cellsOf) },
    },
    { kind: "apart" },
  ];
  if (gap > WIDEST_LISTED)
    facts.push({ kind: "goldenRatio", gap, smaller: pairWith(gap)[0], marks: { cells } });
  facts.push({ kind: "pair", piles, reaches: win?.next.piles, marks: { piles: [0, 1], cells } });
  return { facts, sheets: [sheet] };
}
