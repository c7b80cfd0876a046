import { type FieldName, RULES } from "../../../src/games/rules.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { labelFor } from "../kept-work.js";

/**
 * What a quiz's work is kept under. Saved addresses hold it, so the object that is hashed must never change, nor
 * the order of its keys. The game's own fields are taken from `typed`, in the order of their names. A field that was
 * not typed counts only if it is a list.
 */
export function labelOf(setup: QuizSetup, typed: Attributes, isDaily: boolean): string {
  const { sample, deal, deals, results = "" } = setup;
  const { game, last } = sample;
  const { pileCount, most, count } = deal;
  const { fields, opening } = RULES[game];
  const usualList = (name: FieldName): unknown => (Array.isArray(opening[name]) ? opening[name] : undefined);
  const names = Object.keys(fields).sort() as FieldName[];
  const own = Object.fromEntries(names.map((name) => [name, typed[name] ?? usualList(name)]));
  // Work that is begun before midnight must be found after it.
  const seed = isDaily ? "daily" : deal.seed;
  return labelFor("quiz", {
    deal: { game, last, ...own, pileCount, most, seed, count, verdict: "any" },
    deals,
    results,
  });
}
