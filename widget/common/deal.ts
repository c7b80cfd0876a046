import { MAX_BOARD_PILES, MAX_SEED } from "../../src/core/limits.js";
import { FIELD_NAMES, RULES } from "../../src/games/rules.js";
import { readPosition } from "../../src/input/typed.js";
import type { DealRequest } from "../../src/types.js";
import { type Get, must, whole } from "./attributes.js";

/**
 * What the attributes ask of `/deal`. A game's own fields go as they were typed, since a default or a named
 * set of amounts may depend on the piles.
 */
export function readDeal(get: Get): DealRequest {
  const { game, last } = must(readPosition((field) => (field === "piles" ? "" : get(field))));
  return {
    game,
    last,
    ...Object.fromEntries(FIELD_NAMES.map((field) => [field, get(field) || RULES[game].opening[field]])),
    pileCount: whole(get, "pile-count", 1, MAX_BOARD_PILES),
    most: whole(get, "most", 1),
    seed: whole(get, "seed", 0, MAX_SEED),
  };
}
