import { indexes, largest } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { DRAWN, type FactOf, type Sheet, type Shows, type Working } from "../../core/working/facts.js";
import { smallerWithGap } from "./pairs.js";
import type { WythoffMove } from "./rules.js";
import type { WORDS } from "./words.js";

const PAIRS_SHOWN = 5;
/** A pair with a wider gap is too far on to be listed by hand. */
const WIDEST_LISTED = 4;

export function explain({ piles, last }: BasePosition, { win }: Found<BasePosition, WythoffMove>): Working {
  const pairWith = (gap: number): number[] => [0, gap].map((more) => smallerWithGap(gap, last) + more);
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
  /** Marks pairs, either way round. */
  const mark = (pairs: number[][]): Shows => {
    const both = pairs.flatMap(([a, b]) =>
      a === b
        ? [[a, b]]
        : [
            [a, b],
            [b, a],
          ],
    );
    const near = both.filter((pair) => largest(pair) <= largest(piles));
    return { picture: largest(piles) <= DRAWN.grid ? { lost: near } : undefined };
  };

  const [end, second] = (last === "wins" ? [0, 1] : [1, 0]).map(pairWith);
  const facts: FactOf<typeof WORDS>[] = [{ kind: "endPair", pair: end, shows: mark([end]) }];
  if (largest(piles) >= largest(second))
    facts.push({ kind: "secondPair", pair: second, shows: mark([end, second]) });
  if (largest(piles) >= largest(pairWith(2))) {
    facts.push({
      kind: "morePairs",
      pairs: [2, 3, 4].map(pairWith),
      shows: mark(indexes(DRAWN.grid).map(pairWith)),
    });
  }
  if (gap > WIDEST_LISTED)
    facts.push({ kind: "goldenRatio", gap, smaller: pairWith(gap)[0], shows: { cells } });
  if (win) facts.push({ kind: "reachPair", pair: lost, shows: { cells, move: win.move } });
  facts.push({ kind: "apart", pair: lost, isWon: !!win, shows: { cells, position: win?.next } });
  return { facts, sheets: [sheet] };
}
