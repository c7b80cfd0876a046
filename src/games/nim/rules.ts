import { takeFrom } from "../common/piles.js";
import type { Rules } from "../game.js";

/** Take any number of stones from one pile. */
export const nim: Rules = {
  piece: "stone",
  opening: { piles: [3, 4, 5] },
  last: "wins",
  choices: (_, size) => size,
  after: takeFrom,
};
