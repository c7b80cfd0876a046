import type { Rules } from "../../core/rules.js";
import { movesLast, SET_AMOUNTS, TAKES, TAKING, type WithTakes } from "../../core/taking.js";
import { choice } from "../../words/lists.js";
import { type Phrase, phrase } from "../../words/words.js";

export const subtraction: Rules<WithTakes> = {
  ...TAKING,
  ...SET_AMOUNTS,
  fields: { takes: TAKES },
  limitsAmounts: true,
  isLearnable: true,
  opening: { piles: [20], takes: [1, 3, 4] },
  rule: ({ piles, takes }) =>
    phrase(piles.length === 1 ? "rule.subtraction" : "rule.subtractionInPiles", { amounts: choice(takes) }),
  finish: movesLast,
  stuck({ piles }): Phrase | undefined {
    const count = piles.filter((size) => size > 0).length;
    return count > 0 ? phrase(count === 1 ? "end.tooFew" : "end.tooFewInPiles") : undefined;
  },
};
