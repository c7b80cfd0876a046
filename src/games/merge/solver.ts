/**
 * A position is lost when it has an even number of non-empty piles and their values XOR to 0.
 * If the last move loses, a position of nothing but 1s is instead lost when their number is odd.
 * docs/games.md has the proof.
 */
import { xor } from "../../core/arithmetic.js";
import { NimSum, stallingPile } from "../../core/nim-sum.js";
import { nonEmpty } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import { recipe, valueAt } from "./recipe.js";
import type { MergeMove } from "./rules.js";
import { WORDS } from "./words.js";

/** The fastest win tries every source with every target, so `plies` is known only up to this many piles. */
const EXACT_PILES = 100;
const STEPS_PER_PAIR = 20;

interface Survey {
  piles: number[];
  sum: NimSum;
  /** The number of non-empty piles. */
  count: number;
  stones: number;
}

function survey({ piles, last }: BasePosition): Survey {
  const sum = new NimSum(last, valueAt(1));
  let count = 0;
  let stones = 0;
  for (let pile = 0; pile < piles.length; pile++) {
    if (piles[pile] === 0) continue;
    sum.add(piles[pile] - 1);
    count++;
    stones += piles[pile];
  }
  return { piles, sum, count, stones };
}

/** What to take from a pile of this size to win without merging, or 0 if nothing does. */
function plainTake({ sum, count }: Survey, size: number): number {
  const value = size - 1;
  const isEven = count % 2 === 0;
  // All the other piles are 1s: leave an odd number of them.
  if (sum.isEndgameWithout(value)) return isEven ? size : value;
  const others = sum.without(value);
  // An even count must stay even, so this is a Nim move on the values.
  if (isEven) return Math.max(value - others, 0);
  // An odd count must lose a pile, and the whole of this one may go if the others balance.
  return others === 0 ? size : 0;
}

/** With an odd count, the moves that win by merging what is left of this pile into another. */
function winningMerges({ piles, sum }: Survey, pile: number, targets: number[]): MergeMove[] {
  const size = piles[pile];
  const others = sum.without(size - 1);
  const moves: MergeMove[] = [];
  for (const mergeInto of targets) {
    const value = piles[mergeInto] - 1;
    const moved = xor(value, others) - value;
    if (mergeInto !== pile && moved > 0 && moved < size) moves.push({ pile, take: size - moved, mergeInto });
  }
  return moves;
}

function isLost({ sum, count }: Survey): boolean {
  return sum.isEndgame ? count % 2 === 1 : count % 2 === 0 && sum.total === 0;
}

/** One winning move in a won position, in linear time. */
function anyWin(state: Survey): MergeMove {
  const { piles, sum, count } = state;
  // If one pile alone is above 1, the nim-sum is its value.
  const isEndgameNext = sum.isEndgameWithout(sum.total);
  if (count % 2 === 1 && !isEndgameNext) return recipe(piles, sum.total);
  const pile = piles.findIndex((size) => size > 0 && plainTake(state, size) > 0);
  return { pile, take: plainTake(state, piles[pile]) };
}

export const merge: Solver<BasePosition, MergeMove> = {
  isLost: (position) => isLost(survey(position)),
  listsUpTo: EXACT_PILES,

  *wins(position, budget): Iterable<Timed<MergeMove>> {
    const state = survey(position);
    const { piles, sum, count, stones } = state;
    // Whatever the count, the position one move on may need all its pairs tried.
    budget.spend(Math.min(count, EXACT_PILES) ** 2 * STEPS_PER_PAIR, "piles");
    if (isLost(state)) return;
    if (count > EXACT_PILES) {
      yield { move: anyWin(state), plies: null };
      return;
    }

    const sources = nonEmpty(piles);
    const targets = count % 2 === 1 ? sources : [];
    for (const pile of sources) {
      // The lost position that a move leaves lasts a ply for each of its stones.
      const length = stones - sum.pliesSaved(piles[pile] - 1);
      const take = plainTake(state, piles[pile]);
      if (take > 0) yield { move: { pile, take }, plies: length - take + 1 };
      for (const move of winningMerges(state, pile, targets)) yield { move, plies: length - move.take + 1 };
    }
  },

  longestDefence(position): Timed<MergeMove> {
    const { piles, sum, count, stones } = survey(position);
    const plies = count > EXACT_PILES ? null : stones - sum.pliesSaved(0);
    return { move: { pile: stallingPile(piles, valueAt), take: 1 }, plies };
  },

  /**
   * With k piles there are k ways to end each partial take (on any pile, its own meaning no merge) and k
   * ways to take a whole pile. The product can pass 2⁵³, so its two factors are drawn one by one.
   */
  random(position, dice): MergeMove {
    const { piles, count, stones } = survey(position);
    const other = nonEmpty(piles)[dice.below(count)];
    // 0 stands for a whole pile, and the other numbers run through each pile's partial takes in turn.
    let take = dice.below(stones - count + 1);
    if (take === 0) return { pile: other, take: piles[other] };
    let pile = 0;
    while (take > valueAt(piles[pile])) {
      take -= valueAt(piles[pile]);
      pile++;
    }
    return pile === other ? { pile, take } : { pile, take, mergeInto: other };
  },

  explain,
  words: WORDS,
  formula,
  // With three piles alone, no deal would be lost.
  deal: { pileCounts: [3, 4], most: () => 9 },
  manual: {
    rules: "Take any number from one pile. Then leave the rest, or put all of it on another non-empty pile.",
    mergeInto: "the index of the pile that gets what is left",
  },
};
