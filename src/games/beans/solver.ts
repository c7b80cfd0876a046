/**
 * With m = limit + 1, whatever one player takes from a full round of m the other can finish it.
 * So a pile plays like a Nim heap of its remainder mod m.
 */
import { quotient, remainder } from "../../core/arithmetic.js";
import { NimSum, stallingPile } from "../../core/nim-sum.js";
import type { BaseMove } from "../../core/rules.js";
import type { Solver, Timed } from "../../core/solver.js";
import { explain } from "./explain.js";
import { formula } from "./formula.js";
import type { Beans } from "./rules.js";
import { WORDS } from "./words.js";

type TimedWin = Timed<BaseMove> & { plies: number };

interface Survey {
  /** Of the remainders. */
  sum: NimSum;
  /** The plies in the piles: two for a full round, one for a loose bean. */
  length: number;
}

function survey({ piles, limit, last }: Beans): Survey {
  const round = limit + 1;
  const sum = new NimSum(last);
  let length = 0;
  for (let pile = 0; pile < piles.length; pile++) {
    const rounds = quotient(piles[pile], round);
    const loose = piles[pile] - rounds * round;
    sum.add(loose);
    length += 2 * rounds + loose;
  }
  return { sum, length };
}

/** The move that wins on this pile, if there is one. The position must be won. */
function winOn({ piles, limit }: Beans, { sum, length }: Survey, pile: number): TimedWin | undefined {
  const round = limit + 1;
  const value = remainder(piles[pile], round);
  const target = sum.target(value);
  // A remainder can be raised too, by breaking into a full round, which was worth two plies.
  const broken = Number(target > value);
  const take = value - target + broken * round;
  if (target > limit || take > piles[pile]) return undefined;
  const lengthLeft = length - (value - target + 2 * broken) - sum.pliesSaved(value);
  return { move: { pile, take }, plies: lengthLeft + 1 };
}

export const beans = {
  isLost: (position): boolean => survey(position).sum.isLost,

  *wins(position): Iterable<Timed<BaseMove>> {
    const state = survey(position);
    if (state.sum.isLost) return;
    for (let pile = 0; pile < position.piles.length; pile++) {
      const win = winOn(position, state, pile);
      if (win) yield win;
    }
  },

  fastestWin(position): Timed<BaseMove> | undefined {
    const state = survey(position);
    if (state.sum.isLost) return undefined;
    // No winning move lowers a value by more than the nim-sum, so none ends the game sooner than this.
    const soonest = state.length - state.sum.total + (position.last === "wins" ? 1 : 0);
    let fastest: TimedWin | undefined;
    for (let pile = 0; pile < position.piles.length && fastest?.plies !== soonest; pile++) {
      const win = winOn(position, state, pile);
      if (win && (!fastest || win.plies < fastest.plies)) fastest = win;
    }
    return fastest;
  },

  longestDefence(position): Timed<BaseMove> {
    const { sum, length } = survey(position);
    const pile = stallingPile(position.piles, (size) => remainder(size, position.limit + 1));
    return { move: { pile, take: 1 }, plies: length - sum.pliesSaved(0) };
  },

  value: ({ piles, limit }): number => remainder(piles[0], limit + 1),
  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [1], most: ({ limit }): number => Math.max(30, 4 * limit) },
  manual: {
    rules: "Take 1 to `limit` beans from one pile.",
    limit: "the most that a move takes, by default 3",
  },
} satisfies Solver<Beans>;
