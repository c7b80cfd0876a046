import { MAX_STONES } from "../../core/limits.js";
import type { Fibonacci } from "./rules.js";

/** F(0), F(1), … up to the first that no pile reaches. */
export const FIBONACCI = [0, 1];
for (let i = 1; FIBONACCI[i] <= MAX_STONES; i++) FIBONACCI.push(FIBONACCI[i] + FIBONACCI[i - 1]);

export interface Term {
  size: number;
  /** How long the term lasts in a lost position: 2·F(i − 2) for F(i). */
  plies: number;
  /** This term and all smaller ones together. */
  sum: number;
  /** Whether taking `sum` wins: it is within the limit, and the answer cannot take the next term. */
  wins: boolean;
}

/** If the last move loses, the fight is for the last stone but one, and the last is a forced extra ply. */
export function spareStone({ last }: Fibonacci): number {
  return last === "loses" ? 1 : 0;
}

/** The last of the terms of a number above 0, without the cost of listing them. */
export function smallestTerm(stones: number): number {
  let left = stones;
  for (let i = FIBONACCI.findIndex((size) => size >= stones); FIBONACCI[i] !== left; i--) {
    if (FIBONACCI[i] < left) left -= FIBONACCI[i];
  }
  return left;
}

/** The stones in play as a sum of Fibonacci numbers, no two of them neighbours, largest first. */
export function terms(position: Fibonacci): Term[] {
  const found: Term[] = [];
  let sum = position.piles[0] - spareStone(position);
  let larger = Infinity;
  for (let i = FIBONACCI.length - 1; sum > 0; i--) {
    const size = FIBONACCI[i];
    if (size > sum) continue;
    found.push({ size, plies: 2 * FIBONACCI[i - 2], sum, wins: sum <= position.limit && 2 * sum < larger });
    larger = size;
    sum -= size;
  }
  return found;
}
