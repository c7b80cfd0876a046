import { takeFrom } from "../common/piles.js";
import type { Rules, WithLimit } from "../game.js";

/** Take 1 to `limit` beans from one pile. */
export const beans: Rules<WithLimit> = {
  piece: "bean",
  opening: { piles: [20] },
  last: "loses",
  fields: { limit: () => 3 },
  choices: ({ limit }, size) => Math.min(size, limit),
  after: takeFrom,
};
