/**
 * Sibert and Conway's solution of Kayles with the amounts 1 and 2, if the last move loses. The verdict is that
 * of the last move winning, except in the positions below, where it is reversed.
 */

/** How many rows there are with any of these sizes. */
type Part = { holds(count: number): boolean; sizes: number[] };

const even = (...sizes: number[]): Part => ({ holds: (count) => count % 2 === 0, sizes });
const odd = (...sizes: number[]): Part => ({ holds: (count) => count % 2 === 1, sizes });
const one = (size: number): Part => ({ holds: (count) => count === 1, sizes: [size] });

/** A position fits a pattern if it has those rows and no others. */
const PATTERNS = [
  [even(5), even(4, 1)],
  [even(17, 12, 9), even(20, 4, 1)],
  [one(25), even(17, 12, 9), odd(20, 4, 1)],
  [odd(5), odd(4, 1)],
  [even(5), odd(4, 1)],
  [odd(9), even(4, 1)],
  [one(12), even(4, 1)],
  [even(17, 12, 9), odd(20, 4, 1)],
  [one(25), odd(9), odd(4, 1)],
];

/** The sizes that the patterns know, and the empty row. */
const KNOWN = new Set([0, ...PATTERNS.flat().flatMap(({ sizes }) => sizes)]);
const LONGEST = Math.max(...KNOWN);

/** A position's rows, counted by size. */
export class Census {
  private readonly counts: number[] = Array(LONGEST + 1).fill(0);
  /** How many rows are of a size that no pattern has. */
  private strangers = 0;
  private rows = 0;

  constructor(piles: number[]) {
    for (const size of piles) this.add(size, 1);
  }

  get isException(): boolean {
    return this.strangers === 0 && PATTERNS.some((pattern) => this.fits(pattern));
  }

  /** Whether the position would be an exception with one row replaced by two. */
  isExceptionAfter(size: number, left: number, right: number): boolean {
    if (!KNOWN.has(left) || !KNOWN.has(right)) return false;
    this.split(size, left, right, 1);
    const { isException } = this;
    this.split(size, left, right, -1);
    return isException;
  }

  private split(size: number, left: number, right: number, times: number): void {
    this.add(size, -times);
    this.add(left, times);
    this.add(right, times);
  }

  private add(size: number, times: number): void {
    if (size > 0) this.rows += times;
    if (KNOWN.has(size)) this.counts[size] += times;
    else this.strangers += times;
  }

  private fits(pattern: Part[]): boolean {
    let unexplained = this.rows;
    for (const { holds, sizes } of pattern) {
      const count = sizes.reduce((total, size) => total + this.counts[size], 0);
      if (!holds(count)) return false;
      unexplained -= count;
    }
    return unexplained === 0;
  }
}

export function isException(piles: number[]): boolean {
  return piles.every((size) => KNOWN.has(size)) && new Census(piles).isException;
}
