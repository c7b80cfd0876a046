/** Counting up is a game on what is still to be counted: the bean game or, with `takes`, a subtraction game. */
import type { Budget } from "../../core/budget.js";
import type { Solver } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import type { Beans } from "../beans/rules.js";
import { beans } from "../beans/solver.js";
import { grundyFor } from "../subtraction/grundy.js";
import { subtraction } from "../subtraction/solver.js";
import { explainAdding } from "./adding.js";
import { formula, toGo } from "./formula.js";
import { type Adding, type Count, isAdding, type Saying } from "./rules.js";
import { explainSaying } from "./saying.js";
import { WORDS } from "./words.js";

function asBeans(position: Count): Beans {
  const { piles, target, limit, last } = position as Saying;
  return { piles: [target - piles[0]], limit, last };
}

function asSubtraction(position: Adding, budget: Budget): WithTakes {
  // Working out the whole game keeps a refusal from depending on the total, which a deal draws at random.
  grundyFor(position.takes, position.target, budget);
  return toGo(position);
}

export const count: Solver<Count> = {
  isLost: (position, budget) =>
    isAdding(position)
      ? subtraction.isLost(asSubtraction(position, budget), budget)
      : beans.isLost(asBeans(position)),
  wins: (position, budget) =>
    isAdding(position)
      ? subtraction.wins(asSubtraction(position, budget), budget)
      : beans.wins(asBeans(position)),
  longestDefence: (position) => (isAdding(position) ? undefined : beans.longestDefence(asBeans(position))),
  value: (position, budget) =>
    isAdding(position)
      ? subtraction.value(asSubtraction(position, budget), budget)
      : beans.value(asBeans(position)),
  explain: (position, found) =>
    isAdding(position) ? explainAdding(position, found) : explainSaying(position as Saying, found),
  words: WORDS,
  formula,
  deal: { pileCounts: [1], most: ({ target }) => Math.ceil(target / 2) },
  manual: {
    rules:
      "`piles` is one number, the total so far, by default 0. A move adds `take`, 1 to `limit` or one of `takes`, and never passes `target`. 抢三十 has `target` 30, and usually `limit` 2.",
    target: "the total that ends the game, by default 21",
    limit: "the most that a move adds, by default 3",
    takes: "the amounts that a move may add, in place of `limit`",
  },
};
