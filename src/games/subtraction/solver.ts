/**
 * A pile plays like a Nim heap of its Sprague–Grundy value. In subtraction games that holds even when the
 * last move loses, with Nim's own endgame. No formula gives the length of a game.
 */
import { quotient } from "../../core/arithmetic.js";
import type { Budget } from "../../core/budget.js";
import { NimSum } from "../../core/nim-sum.js";
import { largest } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { SET_AMOUNTS, type WithTakes } from "../../core/taking.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import { type Grundy, grundyFor } from "./grundy.js";
import { WORDS } from "./words.js";

function survey({ piles, takes, last }: WithTakes, budget: Budget): { grundy: Grundy; sum: NimSum } {
  const grundy = grundyFor(takes, largest(piles), budget);
  const sum = new NimSum(last);
  for (let pile = 0; pile < piles.length; pile++) sum.add(grundy.at(piles[pile]));
  return { grundy, sum };
}

/** Gives, for a pile of any size, the amounts that win. */
function winningTakes(position: WithTakes, budget: Budget): (size: number) => number[] {
  const { grundy, sum } = survey(position, budget);
  if (sum.isLost) return () => [];
  return (size) => {
    const target = sum.target(grundy.at(size));
    const winning: number[] = [];
    for (const take of position.takes) {
      if (take > size) break;
      if (grundy.at(size - take) === target) winning.push(take);
    }
    return winning;
  };
}

function* allWins(position: WithTakes, budget: Budget): Iterable<Timed<BaseMove>> {
  const takesFrom = winningTakes(position, budget);
  for (let pile = 0; pile < position.piles.length; pile++) {
    for (const take of takesFrom(position.piles[pile])) yield { move: { pile, take }, plies: null };
  }
}

export const subtraction = {
  isLost: (position, budget): boolean => survey(position, budget).sum.isLost,

  /** With one or two piles in play the end may be near, so the moves that leave room for fewest come first. */
  wins(position, budget): Iterable<Timed<BaseMove>> {
    const { piles, takes } = position;
    budget.spendOnAmounts(position);
    let inPlay = 0;
    if (piles.some((size) => size >= takes[0] && ++inPlay > 2)) return allWins(position, budget);
    const room = (size: number): number => quotient(size, takes[0]);
    const usedUp = ({ pile, take }: BaseMove): number => room(piles[pile]) - room(piles[pile] - take);
    return [...allWins(position, budget)].sort((a, b) => usedUp(b.move) - usedUp(a.move));
  },

  countWins(position, budget): number {
    for (const size of position.piles) budget.spend(SET_AMOUNTS.countAmounts(position, size), "piles");
    const takesFrom = winningTakes(position, budget);
    return position.piles.reduce((count, size) => count + takesFrom(size).length, 0);
  },

  value: ({ piles: [size], takes }, budget): number => grundyFor(takes, size, budget).at(size),
  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [1], most: ({ takes }): number => Math.max(30, 4 * largest(takes)) },
  manual: {
    rules: "Take one of the amounts in `takes` from one pile. The game can end with stones left.",
    takes: "the amounts that a move may take, required",
  },
} satisfies Solver<WithTakes>;
