/** How much there is to a position. */
import { FIELD_NAMES, type Position } from "../games/rules.js";

/** The steps that it costs to read or write a position. A huge pile is slower, as it is not a small integer. */
export interface Tariff {
  base: number;
  pile: number;
  hugePile: number;
  amount: number;
}

/** The numbers in the game's own fields. */
export function ownNumbers(position: Position): number[] {
  let numbers: number[] = [];
  for (const name of FIELD_NAMES) {
    const value = position[name];
    if (value !== undefined) numbers = numbers.concat(value);
  }
  return numbers;
}

export function costOf(position: Position, tariff: Tariff): number {
  let steps = tariff.base;
  for (const size of position.piles) steps += size < 2 ** 30 ? tariff.pile : tariff.hugePile;
  for (const name of FIELD_NAMES) {
    const value = position[name];
    if (Array.isArray(value)) steps += value.length * tariff.amount;
  }
  return steps;
}
