import type { BasePosition, Rules } from "../../core/rules.js";
import { TAKING } from "../../core/taking.js";
import { range } from "../../words/lists.js";
import { phrase } from "../../words/words.js";

export interface Beans extends BasePosition {
  /** The most that a move takes. */
  limit: number;
}

export const beans: Rules<Beans> = {
  ...TAKING,
  piece: "bean",
  fields: {
    limit: { kind: "whole", label: { en: "Most in one move", zh: "每次最多拿" }, fallback: () => 3 },
  },
  last: "loses",
  limitsAmounts: true,
  isLearnable: true,
  opening: { piles: [20] },
  countAmounts: ({ limit }, size) => Math.min(size, limit),
  rule: ({ piles, limit }) =>
    phrase(piles.length === 1 ? "rule.beans" : "rule.beansInPiles", {
      amounts: range(1, limit),
      count: limit,
    }),
};
