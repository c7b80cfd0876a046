/**
 * Sibert and Conway's solution of Kayles with the amounts 1 and 2, if the last move loses. The verdict is that
 * of the last move winning, except in the positions below, where it is reversed.
 */

/** How many rows there are with any of these sizes. */
export interface Part {
  rows: "even" | "odd" | "one";
  sizes: number[];
}

const even = (...sizes: number[]): Part => ({ rows: "even", sizes });
const odd = (...sizes: number[]): Part => ({ rows: "odd", sizes });
const one = (size: number): Part => ({ rows: "one", sizes: [size] });

/** A position fits a pattern if it has those rows and no others. */
export const PATTERNS = [
  [even(5), even(1, 4)],
  [even(9, 12, 17), even(1, 4, 20)],
  [one(25), even(9, 12, 17), odd(1, 4, 20)],
  [odd(5), odd(1, 4)],
  [even(5), odd(1, 4)],
  [odd(9), even(1, 4)],
  [one(12), even(1, 4)],
  [even(9, 12, 17), odd(1, 4, 20)],
  [one(25), odd(9), odd(1, 4)],
];

/** The sizes that the patterns know, and the empty row. */
export const KNOWN = new Set([0, ...PATTERNS.flat().flatMap(({ sizes }) => sizes)]);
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

  /** The pattern that makes the position an exception, if it is one. */
  get pattern(): Part[] | undefined {
    return this.strangers === 0 ? PATTERNS.find((pattern) => this.fits(pattern)) : undefined;
  }

  /** Whether the position would be an exception with one row replaced by two. */
  isExceptionAfter(size: number, left: number, right: number): boolean {
    if (!KNOWN.has(left) || !KNOWN.has(right)) return false;
    this.split(size, left, right, 1);
    const { pattern } = this;
    this.split(size, left, right, -1);
    return !!pattern;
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
    for (const { rows, sizes } of pattern) {
      const count = sizes.reduce((total, size) => total + this.counts[size], 0);
      if (rows === "one" ? count !== 1 : count % 2 !== Number(rows === "odd")) return false;
      unexplained -= count;
    }
    return unexplained === 0;
  }
}

export function isException(piles: number[]): boolean {
  return piles.every((size) => KNOWN.has(size)) && !!new Census(piles).pattern;
}
