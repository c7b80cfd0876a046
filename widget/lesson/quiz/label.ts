import { RULES } from "../../../src/games/rules.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { labelFor } from "../kept-work.js";

/**
 * What a quiz's work is kept under. Saved addresses hold it, so the object that is hashed must never change, nor
 * the order of its keys. It has the game's own fields as they were typed, in `ruleAttributes`.
 */
export function labelOf(setup: QuizSetup, ruleAttributes: Attributes, isDaily: boolean): string {
  const { sample, deal, deals, results = "" } = setup;
  const { game, last } = sample;
  const { pileCount, most, count } = deal;
  const { fields, opening } = RULES[game];
  const { limit, takes = opening.takes } = ruleAttributes;
  const target = fields.target && ruleAttributes.target;
  // Work that is begun before midnight must be found after it.
  const seed = isDaily ? "daily" : deal.seed;
  return labelFor("quiz", {
    deal: { game, last, limit, takes, target, pileCount, most, seed, count, verdict: "any" },
    deals,
    results,
  });
}
