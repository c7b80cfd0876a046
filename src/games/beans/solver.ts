/**
 * With m = limit + 1, whatever one player takes from a full group of m the other can finish it.
 * So a pile plays like a Nim heap of its remainder mod m.
 */
import { quotient, remainder } from "../../core/arithmetic.js";
import { NimSum, stallingPile } from "../../core/nim-sum.js";
import type { BaseMove } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { explain } from "./explain.js";
import type { Beans } from "./rules.js";
import { WORDS } from "./words.js";

/** The nim-sum of the remainders, and the plies in the piles: two for a full group, one for a loose bean. */
function survey({ piles, limit, last }: Beans): { sum: NimSum; length: number } {
  const group = limit + 1;
  const sum = new NimSum(last);
  let length = 0;
  for (let pile = 0; pile < piles.length; pile++) {
    const groups = quotient(piles[pile], group);
    const loose = piles[pile] - groups * group;
    sum.add(loose);
    length += 2 * groups + loose;
  }
  return { sum, length };
}

export const beans = {
  isLost: (position): boolean => survey(position).sum.isLost,

  *wins(position): Iterable<Timed<BaseMove>> {
    const { piles, limit } = position;
    const group = limit + 1;
    const { sum, length } = survey(position);
    if (sum.isLost) return;
    for (let pile = 0; pile < piles.length; pile++) {
      const value = remainder(piles[pile], group);
      const target = sum.target(value);
      // A remainder can be raised too, by breaking into a full group, which was worth two plies.
      const broken = Number(target > value);
      const take = value - target + broken * group;
      const plies = length - (value - target + 2 * broken) - sum.pliesSaved(value) + 1;
      if (target <= limit && take <= piles[pile]) yield { move: { pile, take }, plies };
    }
  },

  longestDefence(position): Timed<BaseMove> {
    const { sum, length } = survey(position);
    const pile = stallingPile(position.piles, (size) => remainder(size, position.limit + 1));
    return { move: { pile, take: 1 }, plies: length - sum.pliesSaved(0) };
  },

  value: ({ piles, limit }): number => remainder(piles[0], limit + 1),
  explain,
  words: WORDS,
  deal: { pileCounts: [1], most: ({ limit }): number => Math.max(30, 4 * limit) },
  manual: {
    rules: "Take 1 to `limit` beans from one pile.",
    limit: "the most that a move takes, by default 3",
  },
} satisfies Solver<Beans>;
