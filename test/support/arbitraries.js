import fc from "fast-check";
import { GAMES, variantsOf } from "./games.js";
import { IS_SWEEP } from "./search.js";

fc.configureGlobal({ seed: 1225, numRuns: IS_SWEEP ? 300 : 50 });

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

const countingRules = fc.oneof(
  size(MAX - 1).map((n) => ({ limit: n + 1 })),
  fc.constantFrom(...GAMES.subtraction.variants, { takes: [1, 3, 5] }),
);

const counts = (last) =>
  fc.tuple(size(MAX - 1), size(MAX - 1), countingRules).map(([a, b, rules]) => ({
    game: "count",
    piles: [Math.min(a, b)],
    target: Math.max(a, b) + 1,
    ...rules,
    last,
  }));

/** Positions of any size, with `least` to `most` piles where the game allows. */
export function positions(game, last, least = 1, most = 7) {
  if (game === "count") return counts(last);
  const { pileCount } = GAMES[game];
  // In Kayles, only the first sets have a period, and so an answer at any size.
  const [total, variants] =
    game === "kayles" ? [1e12, variantsOf(game, last).slice(0, 5)] : [MAX, variantsOf(game, last)];
  const piles = fc
    .integer({ min: pileCount ?? least, max: pileCount ?? most })
    .chain((count) => fc.array(size(Math.floor(total / count)), { minLength: count, maxLength: count }));
  const listed = fc.constantFrom(...variants);
  const fields = variants[0].limit
    ? fc.oneof(listed, fc.record({ limit: size(MAX - 1).map((n) => n + 1) }))
    : listed;
  return fc.tuple(piles, fields).map(([piles, fields]) => ({ game, piles, ...fields, last }));
}
