import type { Rules, WithLimit } from "../game.js";

/** Take 1 to `limit` from the one pile; the next player may take up to twice as many. */
export const fibonacci: Rules<WithLimit> = {
  piece: "stone",
  opening: { piles: [20] },
  last: "wins",
  pileCount: 1,
  fields: { limit: ([size]) => Math.max(size - 1, 1) },
  choices: ({ limit }, size) => Math.min(size, limit),
  after(position, { take }): WithLimit {
    const left = position.piles[0] - take;
    return { ...position, piles: [left], limit: Math.max(Math.min(2 * take, left), 1) };
  },
};
