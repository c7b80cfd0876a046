import { takeFrom } from "../common/piles.js";
import type { Rules } from "../game.js";

/** Take any number from one of the two piles, or the same number from both. */
export const wythoff: Rules = {
  piece: "stone",
  opening: { piles: [7, 10] },
  last: "wins",
  pileCount: 2,
  choices: (_, size) => size,
  pairing: {
    key: "both",
    join: ({ take }) => ({ pile: 0, take, both: true }),
    allows: ({ piles }, { take }) => take <= Math.min(...piles),
  },
  after: (position, move) =>
    move.both
      ? { ...position, piles: position.piles.map((size) => size - move.take) }
      : takeFrom(position, move),
};
