/** The set-up of the machine that learns. */
import { MAX_SEED } from "../../src/core/limits.js";
import { choices } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import { notOneOf } from "../../src/input/complaints.js";
import type { Position } from "../../src/types.js";
import type { Get } from "../common/attributes.js";
import { readSetup } from "./game.js";
import { gameOf } from "./start.js";
import { amend, whole } from "./values.js";

/** The games in which a move is only an amount, and the size says all that there is to know. */
export const LEARNT = ["beans", "subtraction"];
const MOST_CUPS = 30;
const MOST_AMOUNTS = 6;

export interface LearnerSetup {
  start: Position;
  isMachineFirst: boolean;
  seed: number | undefined;
}

/** A game small enough to be learnt while someone watches. */
export function suitLearner(get: Get): Get {
  return amend(get, { piles: get("piles") || "8", last: get("last") || "wins" });
}

export function readLearner(get: Get): LearnerSetup {
  const game = gameOf(get);
  if (!LEARNT.includes(game)) throw { field: "game", says: notOneOf(get("game"), LEARNT) };
  const { start, deal, players } = readSetup(amend(suitLearner(get), { moves: "", opponent: "" }));
  if (deal || start.piles.length > 1 || start.piles[0] > MOST_CUPS) {
    const en = `must be one number up to ${MOST_CUPS} for the learner.`;
    throw { field: "piles", says: { en, zh: `只能是一个不超过 ${MOST_CUPS} 的数，机器才能学。` } };
  }
  if (choices(start, 0) > MOST_AMOUNTS) {
    const en = `may allow at most ${MOST_AMOUNTS} amounts for the learner.`;
    const [field] = Object.keys(RULES[game].fields);
    throw { field, says: { en, zh: `最多只能有 ${MOST_AMOUNTS} 种拿法，机器才能学。` } };
  }
  return { start, isMachineFirst: players[0] === "computer", seed: whole(get, "seed", 0, MAX_SEED) };
}
