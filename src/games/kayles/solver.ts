/** A position is lost when its rows' values XOR to 0; but see `exceptions.ts` for when the last move loses. */

import type { Budget } from "../../core/budget.js";
import { largest } from "../../core/piles.js";
import type { Solver, Timed } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { Census, isException } from "./exceptions.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import { type RowValues, rowValuesFor } from "./row-values.js";
import type { KaylesMove } from "./rules.js";
import { tell, WORDS } from "./words.js";

const STEPS_PER_MOVE = 3;

interface Survey {
  values: RowValues;
  total: number;
}

/** The winning moves in a short row, which stands for all the rows that shorten to it. */
interface Cuts {
  moves: { take: number; at: number }[];
  /** How many of them recur in each period that a longer row has in its middle. */
  recurring: number;
}

function survey({ piles, takes }: WithTakes, budget: Budget): Survey {
  const values = rowValuesFor(takes, largest(piles), budget);
  return { values, total: piles.reduce((total, size) => total ^ values.at(size), 0) };
}

function isLost(position: WithTakes, budget: Budget): boolean {
  return (
    (survey(position, budget).total === 0) !== (position.last === "loses" && isException(position.piles))
  );
}

/** Where a cut lies, compared with the row's first full period. */
function placeOf({ period }: RowValues, at: number): "before" | "within" | "after" {
  if (!period || at < period.start) return "before";
  return at < period.start + period.length ? "within" : "after";
}

/** Gives the cuts of any short row, largest amount first, so that a move that ends the game leads. */
function cutFinder(position: WithTakes, { values, total }: Survey, budget: Budget): (size: number) => Cuts {
  const census = position.last === "loses" ? new Census(position.piles) : undefined;
  const found = new Map<number, Cuts>();
  const find = (size: number): Cuts => {
    const target = total ^ values.at(size);
    const moves: Cuts["moves"] = [];
    for (const take of position.takes.filter((amount) => amount <= size).reverse()) {
      const rest = size - take;
      budget.spend(rest * STEPS_PER_MOVE, "piles");
      for (let at = 0; at <= rest; at++) {
        const isBalanced = (values.at(at) ^ values.at(rest - at)) === target;
        const isReversed = census?.isExceptionAfter(size, at, rest - at) ?? false;
        if (isBalanced !== isReversed) moves.push({ take, at });
      }
    }
    const cuts = { moves, recurring: moves.filter(({ at }) => placeOf(values, at) === "within").length };
    found.set(size, cuts);
    return cuts;
  };
  return (size) => found.get(size) ?? find(size);
}

export const kayles: Solver<WithTakes, KaylesMove> = {
  isLost,

  *wins(position, budget): Iterable<Timed<KaylesMove>> {
    budget.spendOnAmounts(position);
    if (isLost(position, budget)) return;
    const state = survey(position, budget);
    const { values } = state;
    const cutsOf = cutFinder(position, state, budget);
    const step = values.period?.length ?? 1;
    for (let pile = 0; pile < position.piles.length; pile++) {
      const size = position.piles[pile];
      const removed = size - values.shorten(size);
      for (const { take, at } of cutsOf(size - removed).moves) {
        // Putting the removed periods back moves a later cut along, and repeats one within the period.
        const place = placeOf(values, at);
        const first = place === "after" ? at + removed : at;
        const last = place === "before" ? at : at + removed;
        for (let each = first; each <= last; each += step)
          yield { move: { pile, take, at: each }, plies: null };
      }
    }
  },

  countWins(position, budget): number {
    const state = survey(position, budget);
    const { values } = state;
    const cutsOf = cutFinder(position, state, budget);
    return position.piles.reduce((count, size) => {
      const short = values.shorten(size);
      const { moves, recurring } = cutsOf(short);
      return count + moves.length + (recurring * (size - short)) / (values.period?.length ?? 1);
    }, 0);
  },

  /** Numbers every place of every amount in one run, and draws one of the numbers. */
  random({ piles, takes }, dice): KaylesMove {
    const places = (size: number, take: number): number => Math.max(size - take + 1, 0);
    let total = 0;
    for (const size of piles) for (const take of takes) total += places(size, take);
    let at = dice.below(total);
    for (let pile = 0; ; pile++) {
      for (const take of takes) {
        if (at < places(piles[pile], take)) return { pile, take, at };
        at -= places(piles[pile], take);
      }
    }
  },

  value: (position, budget) => survey(position, budget).total,
  explain,
  words: WORDS,
  formula,
  tell,
  // With one row alone, hardly any deal would be lost.
  deal: { pileCounts: [2, 3], most: ({ takes }) => largest(takes) + Math.min(4 + 2 * largest(takes), 50) },
  manual: {
    rules:
      "`piles` are rows of pins, 10^12 in all at most. Knock down `take` adjacent pins of one row. If pins stay on both sides, the left part keeps the index and the right part becomes a new last pile. `last` may be `loses` only if `takes` is 1,2.",
    takes: "the numbers of pins that a move may knock down, by default 1,2",
    at: "how many pins stay to the left of those knocked down, by default 0",
  },
};
