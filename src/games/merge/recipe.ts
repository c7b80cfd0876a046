/** The way to win from an odd number of piles, which docs/games.md proves. */
import { bitsOf, digit, xor } from "../../core/arithmetic.js";
import type { BasePosition } from "../../core/rules.js";
import type { MergeMove } from "./rules.js";

/** A pile's value: the stones that can go without the pile going too. */
export function valueAt(size: number): number {
  return size > 0 ? size - 1 : 0;
}

/** If the last move loses and at most one pile is above 1, no merge wins, so the game is Nim. */
export function isNimEndgame({ piles, last }: BasePosition): boolean {
  return last === "loses" && piles.filter((size) => size > 1).length <= 1;
}

/** A move that removes a pile and leaves a nim-sum of 0. `total` is the nim-sum now. */
export function recipe(piles: number[], total: number): MergeMove {
  const [top] = bitsOf(total);
  const pile = piles.findIndex((size) => size > 0 && (total === 0 || digit(valueAt(size), top) === 1));
  const others = xor(total, valueAt(piles[pile]));
  if (others === 0) return { pile, take: piles[pile] };

  const [othersTop] = bitsOf(others);
  const mergeInto = piles.findIndex(
    (size, i) => size > 0 && i !== pile && digit(valueAt(size), othersTop) === 0,
  );
  const value = valueAt(piles[mergeInto]);
  const moved = xor(value, others) - value;
  return { pile, take: piles[pile] - moved, mergeInto };
}
