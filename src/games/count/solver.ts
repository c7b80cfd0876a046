/** Counting up is the bean game on what is still to be counted. */
import type { Solver } from "../../core/solver.js";
import type { Beans } from "../beans/rules.js";
import { beans } from "../beans/solver.js";
import { explain } from "./explain.js";
import type { Count } from "./rules.js";
import { WORDS } from "./words.js";

const asBeans = ({ piles: [total], target, limit, last }: Count): Beans => ({
  piles: [target - total],
  limit,
  last,
});

export const count: Solver<Count> = {
  isLost: (position) => beans.isLost(asBeans(position)),
  wins: (position) => beans.wins(asBeans(position)),
  longestDefence: (position) => beans.longestDefence(asBeans(position)),
  value: (position) => beans.value(asBeans(position)),
  explain,
  words: WORDS,
  deal: { pileCounts: [1], most: ({ target }) => Math.ceil(target / 2) },
  manual: {
    rules:
      "`piles` is one number, the total so far, by default 0. A move adds `take`, 1 to `limit`, and never passes `target`. 抢三十 has `target` 30, and usually `limit` 2.",
    target: "the total that ends the game, by default 21",
    limit: "the most that a move adds, by default 3",
  },
};
