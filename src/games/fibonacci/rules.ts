import type { BasePosition, Rules } from "../../core/rules.js";
import { TAKING } from "../../core/taking.js";
import { range } from "../../words/lists.js";
import { phrase } from "../../words/words.js";

export interface Fibonacci extends BasePosition {
  /** The most that the coming move takes. */
  limit: number;
}

/** The first move may not take the whole pile. */
const openingLimit = ([size]: number[]): number => Math.max(size - 1, 1);

export const fibonacci: Rules<Fibonacci> = {
  ...TAKING,
  fields: {
    limit: {
      kind: "whole",
      label: { en: "Most in the first move", zh: "第一步最多拿" },
      fallback: openingLimit,
    },
  },
  pileCount: 1,
  limitsAmounts: true,
  opening: { piles: [20] },
  countAmounts: ({ limit }, size) => Math.min(size, limit),
  // The limit is highest after a move that takes a third of the pile.
  mostAmounts: ({ piles: [size], limit }) => Math.max(Math.min(size, limit), Math.floor((2 * size) / 3)),
  play(position, { take }): Fibonacci {
    const left = position.piles[0] - take;
    return { ...position, piles: [left], limit: Math.max(Math.min(2 * take, left), 1) };
  },
  resize: (position, piles) => ({ ...position, piles, limit: openingLimit(piles) }),
  proviso: ({ piles, limit }) => (limit === openingLimit(piles) ? undefined : `≤\u00a0${limit}`),
  rule: ({ limit }) => phrase("rule.fibonacci", { amounts: range(1, limit) }),
};
