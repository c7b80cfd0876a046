/**
 * Whatever is moved onto a step of even index can be moved straight on. So only those steps count, and they
 * play like Nim heaps that may also be raised from the step above.
 */
import { NimSum } from "../../core/nim-sum.js";
import type { BaseMove, BasePosition } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { explain, WORDS } from "./explain.js";
import { formula } from "./formula.js";

function survey({ piles, last }: BasePosition): NimSum {
  const sum = new NimSum(last);
  for (let step = 0; step < piles.length; step += 2) sum.add(piles[step]);
  return sum;
}

export const staircase: Solver = {
  isLost: (position) => survey(position).isLost,

  /** Where there is a win in one or two plies, it is the only winning move. */
  *wins(position): Iterable<Timed<BaseMove>> {
    const { piles } = position;
    const sum = survey(position);
    for (let step = 0; step < piles.length; step += 2) {
      const surplus = piles[step] - sum.target(piles[step]);
      if (surplus > 0) yield { move: { pile: step, take: surplus }, plies: null };
      else if (surplus < 0 && piles[step + 1] >= -surplus)
        yield { move: { pile: step + 1, take: -surplus }, plies: null };
    }
  },

  value: ({ piles }) => piles[0],
  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [4], most: () => 5 },
  manual: {
    rules:
      "`piles` are steps, the lowest first. `take` stones go from step `pile` to the one below, or leave from step 0.",
  },
};
