/** A position is lost when its smallest term is above the limit, so a winning move takes whole terms. */
import type { BaseMove } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import type { Fibonacci } from "./rules.js";
import { smallestTerm, spareStone, terms } from "./terms.js";
import { WORDS } from "./words.js";

export const fibonacci: Solver<Fibonacci> = {
  isLost(position): boolean {
    const stones = position.piles[0] - spareStone(position);
    return stones > 0 ? smallestTerm(stones) > position.limit : stones === 0;
  },

  *wins(position): Iterable<Timed<BaseMove>> {
    let pliesLeft = spareStone(position);
    for (const term of terms(position)) {
      if (term.wins) yield { move: { pile: 0, take: term.sum }, plies: pliesLeft + 1 };
      pliesLeft += term.plies;
    }
  },

  longestDefence(position): Timed<BaseMove> {
    const plies = terms(position).reduce((total, term) => total + term.plies, spareStone(position));
    return { move: { pile: 0, take: 1 }, plies };
  },

  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [1], most: () => 34 },
  manual: {
    rules: "There is one pile. Take 1 to `limit`; the next limit is twice what was taken.",
    limit: "the most that the coming move takes, by default the pile less 1",
  },
};
