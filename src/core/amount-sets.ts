/** The sets of amounts that have names. Each gives the amount after those so far. */
const NEXT = {
  squares: (known: number[]): number => (known.length + 1) ** 2,
  cubes: (known: number[]): number => (known.length + 1) ** 3,
  "powers-of-2": (known: number[]): number => 2 ** known.length,
  primes(known: number[]): number {
    let n = (known.at(-1) ?? 1) + 1;
    while (!isPrime(n)) n++;
    return n;
  },
};

function isPrime(n: number): boolean {
  for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return false;
  return true;
}

export type SetName = keyof typeof NEXT;

export const SET_NAMES = Object.keys(NEXT) as SetName[];

/** A named set's amounts up to `size`: at least its first, and no more than `most`. */
export function amountsOf(name: SetName, size: number, most: number): number[] {
  const amounts = [NEXT[name]([])];
  for (let next = NEXT[name](amounts); next <= size && amounts.length < most; next = NEXT[name](amounts)) {
    amounts.push(next);
  }
  return amounts;
}
