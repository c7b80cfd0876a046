/** A move keeps one pile or keeps the gap, and each of those belongs to one lost pair: so at most three win. */
import type { BasePosition } from "../../core/rules.js";
import type { Solver } from "../../core/solver.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import { partner, pliesWithGap, smallerWithGap } from "./pairs.js";
import { wythoff as rules, type WythoffMove } from "./rules.js";
import { WORDS } from "./words.js";

type Measured = { move: WythoffMove; plies: number };

function wins({ piles, last }: BasePosition): Measured[] {
  const found: Measured[] = [];
  for (let pile = 0; pile < 2; pile++) {
    const kept = piles[1 - pile];
    const left = partner(kept, last);
    const take = piles[pile] - left;
    if (take > 0) found.push({ move: { pile, take }, plies: pliesWithGap(Math.abs(kept - left), last) + 1 });
  }
  const gap = Math.abs(piles[0] - piles[1]);
  const take = Math.min(piles[0], piles[1]) - smallerWithGap(gap, last);
  if (take > 0) found.push({ move: { pile: 0, take, both: true }, plies: pliesWithGap(gap, last) + 1 });
  return found;
}

/** The plies left in a position that is won for its mover, or over. */
function fastestWin(position: BasePosition): number {
  const lengths = wins(position).map(({ plies }) => plies);
  return lengths.length > 0 ? Math.min(...lengths) : 0;
}

/** The three ways to take an amount, with `false` for each that the piles do not allow. */
function ways([a, b]: number[], take: number): (WythoffMove | false)[] {
  return [
    take <= a && { pile: 0, take },
    take <= b && { pile: 1, take },
    take <= a && take <= b && { pile: 0, take, both: true },
  ];
}

export const wythoff: Solver<BasePosition, WythoffMove> = {
  isLost: ({ piles: [a, b], last }) => partner(a, last) === b,
  wins,

  /** One of the ways to take 1 is a longest defence: the one whose fastest answer is slowest. */
  longestDefence(position): Measured {
    const defences = ways(position.piles, 1)
      .filter((move) => move !== false)
      .map((move) => ({ move, plies: fastestWin(rules.play(position, move)) + 1 }));
    return defences.reduce((longest, defence) => (defence.plies > longest.plies ? defence : longest));
  },

  /** The number of moves can pass 2⁵³, so draw a way and an amount until they fit: a third or more do. */
  random({ piles }, dice): WythoffMove {
    for (;;) {
      const move = ways(piles, 1 + dice.below(Math.max(...piles)))[dice.below(3)];
      if (move) return move;
    }
  },

  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [2], most: () => 15 },
  manual: {
    rules: "There are two piles. Take any number from one, or the same number from both.",
    both: "take from both piles; `pile` is then 0, and may be left out",
  },
};
