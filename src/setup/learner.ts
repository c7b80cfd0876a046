/** The set-up of `<beanstone-learner>`. */
import { Fault } from "../core/fault.js";
import type { Ending } from "../core/rules.js";
import { choices } from "../games/referee.js";
import { GAME_NAMES, type GameName, RULES } from "../games/rules.js";
import { notOneOf } from "../input/complaints.js";
import type { Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import { readFirst } from "./game.js";
import { pilesIn } from "./parse.js";
import { playablePositionOf } from "./start.js";
import { isDealt, readSeed, readValues, type Values } from "./values.js";

export const LEARNT: GameName[] = GAME_NAMES.filter((game) => RULES[game].isLearnable);
/** A game small enough to be learnt while someone watches. */
export const LEARNER_DEFAULTS: { pile: number; last: Ending } = { pile: 8, last: "wins" };
const MOST_CUPS = 30;
const MOST_AMOUNTS = 6;

export interface LearnerSetup {
  values: Values;
  start: Position;
  isMachineFirst: boolean;
  seed: number | undefined;
}

export function readLearner(attributes: Attributes): LearnerSetup {
  const { rules, look } = readValues(attributes);
  if (!LEARNT.includes(rules.game)) throw new Fault("game", notOneOf(attributes.game, LEARNT));
  const values = { rules: { last: LEARNER_DEFAULTS.last, ...rules }, look };
  const start = playablePositionOf(values, [readPile(attributes)]);
  if (choices(start, 0) > MOST_AMOUNTS) {
    const [field] = Object.keys(RULES[rules.game].fields);
    throw new Fault(field, {
      en: `may allow at most ${MOST_AMOUNTS} amounts for the learner.`,
      zh: `最多只能有 ${MOST_AMOUNTS} 种拿法，机器才能学。`,
    });
  }
  return { values, start, isMachineFirst: readFirst(attributes) === "computer", seed: readSeed(attributes) };
}

function readPile(attributes: Attributes): number {
  const piles = isDealt(attributes) ? [] : (pilesIn(attributes) ?? [LEARNER_DEFAULTS.pile]);
  if (piles.length === 1 && piles[0] <= MOST_CUPS) return piles[0];
  throw new Fault("piles", {
    en: `must be one number up to ${MOST_CUPS} for the learner.`,
    zh: `只能是一个不超过 ${MOST_CUPS} 的数，机器才能学。`,
  });
}
