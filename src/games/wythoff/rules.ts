import type { BaseMove, BasePosition, Objection, Rules } from "../../core/rules.js";
import { TAKING, takeFrom, tellTake } from "../../core/taking.js";
import { phrase } from "../../words/words.js";

export interface WythoffMove extends BaseMove {
  /** `wythoff`: take the same amount from both piles. */
  both?: true;
}

export const wythoff: Rules<BasePosition, WythoffMove> = {
  ...TAKING,
  moveFields: { both: "flag" },
  pileCount: 2,
  opening: { piles: [7, 10] },

  // A move from both piles may name either, or none.
  complete: (move) => (move.both && (move.pile ?? 0) < 2 ? { ...move, pile: 0 } : move),

  objectionTo({ piles }, { take, both }): Objection | undefined {
    const smaller = Math.min(...piles);
    if (!both || take <= smaller) return undefined;
    return { field: "both", says: phrase("refusal.both", { count: smaller }) };
  },

  play: (position, move) =>
    move.both
      ? { ...position, piles: position.piles.map((size) => size - move.take) }
      : takeFrom(position, move),

  rule: () => phrase("rule.wythoff"),
  tell: (position, move) =>
    move.both ? { kind: "takeBoth", slots: { count: move.take } } : tellTake(position, move),
};
