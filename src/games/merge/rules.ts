import type { Position } from "../../types.js";
import { takeFrom } from "../common/piles.js";
import type { Rules } from "../game.js";

/** Take any number from one pile; then leave the rest, or put all of it on another non-empty pile. */
export const merge: Rules = {
  piece: "stone",
  opening: { piles: [3, 5, 8] },
  last: "wins",
  choices: (_, size) => size,
  pairing: {
    key: "mergeInto",
    join: ({ pile, take }, other) => ({ pile, take, mergeInto: other }),
    allows: ({ piles }, { pile, take, mergeInto = pile }) =>
      mergeInto !== pile && piles[mergeInto] > 0 && take !== piles[pile],
  },
  after(position, move): Position {
    const next = takeFrom(position, move);
    if (move.mergeInto !== undefined) {
      next.piles[move.mergeInto] += next.piles[move.pile];
      next.piles[move.pile] = 0;
    }
    return next;
  },
};
