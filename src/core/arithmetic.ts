/** Exact arithmetic on whole numbers below 2⁵³. JavaScript's own bit operators see only the low 32 bits. */

const WORD = 2 ** 32;

/** The bits above the low 32. */
export function highWord(n: number): number {
  return (n / WORD) | 0;
}

export function fromWords(high: number, low: number): number {
  return high * WORD + (low >>> 0);
}

export function xor(a: number, b: number): number {
  return fromWords(highWord(a) ^ highWord(b), a ^ b);
}

/** The largest power of two that divides `n`, which is above 0. */
export function lowestBit(n: number): number {
  // In two's complement, a word and its negative have only that bit in common.
  const high = highWord(n);
  const low = n | 0;
  return low === 0 ? fromWords(high & -high, 0) : fromWords(0, low & -low);
}

/** The powers of two up to `n`, largest first, and at least the 1. */
export function powersOfTwo(n: number): number[] {
  const powers = [1];
  while (powers[0] * 2 <= n) powers.unshift(powers[0] * 2);
  return powers;
}

/** The binary digit of `n` that is worth `power`. */
export function digit(n: number, power: number): number {
  return quotient(n, power) & 1;
}

/** The distinct powers of two that add up to `n`, largest first. */
export function bitsOf(n: number): number[] {
  return powersOfTwo(n).filter((power) => digit(n, power));
}

/** ⌊n / m⌋. Exact: the division errs by less than 1/m, too little to reach the next whole number. */
export function quotient(n: number, m: number): number {
  return Math.floor(n / m);
}

/** n mod m. Past 32 bits `%` takes longer the larger `n` is, and this does not. */
export function remainder(n: number, m: number): number {
  return n - quotient(n, m) * m;
}
