import fc from "fast-check";
import { GAMES } from "./games.js";

fc.configureGlobal({ seed: 1225, numRuns: 300 });

export const MAX = Number.MAX_SAFE_INTEGER;

/** Up to `most`, with weight on small numbers, on 2³² and on the very top. */
const size = (most) =>
  fc
    .oneof(
      fc.nat(12),
      fc.integer({ min: 2 ** 32 - 9, max: 2 ** 32 + 9 }),
      fc.nat(2 ** 20).map((n) => n * 2 ** 32),
      fc.bigInt(0n, BigInt(most)).map(Number),
      fc.nat(9).map((n) => most - n),
    )
    .map((n) => Math.min(n, most));

/** Positions of any size, with `least` to `most` piles where the game allows. */
export function positions(game, last, least = 1, most = 7) {
  const { pileCount, variants } = GAMES[game];
  const piles = fc
    .integer({ min: pileCount ?? least, max: pileCount ?? most })
    .chain((count) => fc.array(size(Math.floor(MAX / count)), { minLength: count, maxLength: count }));
  const listed = fc.constantFrom(...variants);
  const fields = variants[0].limit
    ? fc.oneof(listed, fc.record({ limit: size(MAX - 1).map((n) => n + 1) }))
    : listed;
  return fc.tuple(piles, fields).map(([piles, fields]) => ({ game, piles, ...fields, last }));
}
