/**
 * A position is lost when it has an even number of non-empty piles and their values XOR to 0.
 * If the last move loses, a position of nothing but 1s is instead lost when their number is odd.
 * docs/games.md has the proof.
 */
import type { Move, Position, TimedMove } from "../../types.js";
import { xor } from "../common/arithmetic.js";
import { NimSum, stallingPile } from "../common/nim-sum.js";
import { nonEmpty } from "../common/piles.js";
import type { Solver } from "../game.js";
import { explain } from "./explain.js";
import { valueAt } from "./value.js";

/** The fastest win tries every source with every target, so `plies` is known only up to this many piles. */
const EXACT_PILES = 100;
const STEPS_PER_PAIR = 8;

interface Survey {
  piles: number[];
  sum: NimSum;
  /** The number of non-empty piles. */
  count: number;
  stones: number;
}

function survey({ piles, last }: Position): Survey {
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

/** With an odd count, what to take from `source` to win by merging into `target`, or 0 if nothing does. */
function mergingTake({ piles, sum }: Survey, source: number, target: number): number {
  if (source === target || piles[target] === 0) return 0;
  const value = piles[target] - 1;
  const moved = xor(value, sum.without(piles[source] - 1)) - value;
  return moved > 0 && moved < piles[source] ? piles[source] - moved : 0;
}

/** One winning move, if there is any, in linear time. */
function constructWin(state: Survey): Move | undefined {
  const { piles, sum } = state;
  // A pile whose value has the nim-sum's top bit always serves, and any pile does if the sum is 0.
  const pile = piles.findIndex((size) => size > 0 && sum.without(size - 1) < size);
  const take = plainTake(state, piles[pile]);
  if (take > 0) return { pile, take };
  if (state.count % 2 === 0) return undefined;
  const mergeInto = piles.findIndex((_, target) => mergingTake(state, pile, target) > 0);
  return mergeInto < 0 ? undefined : { pile, take: mergingTake(state, pile, mergeInto), mergeInto };
}

export const merge: Solver = {
  listsUpTo: EXACT_PILES,

  winningMoves(position, report, work): void {
    const state = survey(position);
    const { piles, sum, count, stones } = state;
    // Whatever the count, the position one move on may need all its pairs tried.
    work.spend(Math.min(count, EXACT_PILES) ** 2 * STEPS_PER_PAIR, "piles");
    if (count > EXACT_PILES) {
      const move = constructWin(state);
      if (move) report({ ...move, plies: null });
      return;
    }
    const sources = nonEmpty(piles);
    const targets = count % 2 === 1 ? sources : [];

    for (const pile of sources) {
      // The lost position that a move leaves lasts a ply for each of its stones.
      const length = stones - sum.shortcut(piles[pile] - 1);
      const take = plainTake(state, piles[pile]);
      if (take > 0) report({ pile, take, plies: length - take + 1 });
      for (const mergeInto of targets) {
        const take = mergingTake(state, pile, mergeInto);
        if (take > 0) report({ pile, take, mergeInto, plies: length - take + 1 });
      }
    }
  },

  longestDefence(position): TimedMove {
    const { piles, sum, count, stones } = survey(position);
    const plies = count > EXACT_PILES ? null : stones - sum.shortcut(0);
    return { pile: stallingPile(piles, valueAt), take: 1, plies };
  },

  /**
   * With k piles there are k ways to end each partial take (on any pile, its own meaning no merge) and k
   * ways to take a whole pile. The product can pass 2⁵³, so its two factors are drawn one by one.
   */
  randomMove(position, dice): Move {
    const { piles, count, stones } = survey(position);
    let other = -1;
    for (let skip = dice.below(count); skip >= 0; ) if (piles[++other] > 0) skip--;
    let take = dice.below(stones - count + 1);
    if (take === 0) return { pile: other, take: piles[other] };
    let pile = 0;
    while (take > valueAt(piles[pile])) take -= valueAt(piles[pile++]);
    return pile === other ? { pile, take } : { pile, take, mergeInto: other };
  },

  explain,
};
