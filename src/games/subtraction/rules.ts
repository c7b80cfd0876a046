import { takeFrom } from "../common/piles.js";
import type { Rules, WithTakes } from "../game.js";

/** Take one of the amounts in `takes` from one pile. */
export const subtraction: Rules<WithTakes> = {
  piece: "stone",
  opening: { piles: [20], takes: [1, 3, 4] },
  last: "wins",
  fields: { takes: "required" },
  choices: ({ takes }, size) =>
    size >= takes[takes.length - 1] ? takes.length : takes.findIndex((take) => take > size),
  amount: ({ takes }, index) => takes[index],
  after: takeFrom,
};
