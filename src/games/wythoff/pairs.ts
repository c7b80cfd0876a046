/** The lost pairs: (⌊kφ⌋, ⌊kφ⌋ + k) for each gap k. Every whole number is in exactly one of them. */
import type { Ending } from "../../core/rules.js";

/**
 * 1/φ to 128 binary places. For n below 2⁵³, n/φ is more than 2⁻⁵⁵ from any whole number, while these
 * places err by less than 2⁻⁷⁵, so the floor is exact. A double's 53 bits are not enough.
 */
const INVERSE_PHI = 0x9e3779b97f4a7c15f39cc0605cedc834n;

/** ⌊n/φ⌋. Since φ = 1 + 1/φ, adding n gives ⌊nφ⌋. */
export function overPhi(n: number): number {
  // Below 2²⁰ the margin is over 2⁻²², far more than a double errs by, and BigInt is slow.
  if (n < 2 ** 20) return Math.floor((n * (Math.sqrt(5) - 1)) / 2);
  return Number((BigInt(n) * INVERSE_PHI) >> 128n);
}

/** If the last move loses, (2, 2) and (0, 1) stand in for (0, 0) and (1, 2). */
export function smallerWithGap(gap: number, last: Ending): number {
  if (last === "loses" && gap < 2) return gap === 0 ? 2 : 0;
  return gap + overPhi(gap);
}

/** The size that makes a lost pair with this one. Past 2⁵³ it is rounded, but still above every pile. */
export function partner(size: number, last: Ending): number {
  if (last === "loses" && size <= 2) return size === 2 ? 2 : 1 - size;
  // Only one gap can have this size as its smaller. If it does not, the size is a larger, of the pair below.
  const below = overPhi(size);
  const gap = below + 1;
  return gap + overPhi(gap) === size ? size + gap : below;
}

/**
 * How many lost pairs are nearer to the end of the game than the one with this gap. That is the gap itself, except
 * that (0, 1) comes before (2, 2). So the same function also gives the gap at a place.
 */
export function placeFromEnd(gap: number, last: Ending): number {
  return last === "loses" && gap < 2 ? 1 - gap : gap;
}

/** How long a lost pair lasts: each round steps down to the pair before it. */
export function pliesWithGap(gap: number, last: Ending): number {
  return 2 * placeFromEnd(gap, last) + (last === "loses" ? 1 : 0);
}
