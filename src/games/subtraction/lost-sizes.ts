import type { Budget } from "../../core/budget.js";
import type { Ending } from "../../core/rules.js";
import { type Grundy, grundyFor } from "./grundy.js";

/** The sizes at which a single pile is lost, up to a largest one. */
export class LostSizes {
  readonly grundy: Grundy;
  /** The value that those sizes have. */
  readonly value: number;
  /** The smallest of them: no move is left from these or, if the last move loses, every move is the last. */
  readonly bottom: { first: number; end: number };
  /** If 1 may be taken the game ends at 0, and if every amount is odd, the size alone says who gets there. */
  readonly goesByParity: boolean;

  constructor(takes: number[], last: Ending, most: number, budget: Budget) {
    const [least] = takes;
    const first = last === "wins" ? 0 : least;
    this.grundy = grundyFor(takes, most, budget);
    this.value = last === "wins" ? 0 : 1;
    this.bottom = { first, end: Math.min(first + least - 1, most) };
    this.goesByParity = least === 1 && takes.every((take) => take % 2 === 1);
  }

  has(size: number): boolean {
    return this.grundy.at(size) === this.value;
  }

  /** Those up to a size, in rising order, and at most `count` of them. */
  upTo(size: number, count = Infinity): number[] {
    const found: number[] = [];
    for (let each = 0; each <= size && found.length < count; each++) if (this.has(each)) found.push(each);
    return found;
  }

  /** The nearest few below a size, in falling order. */
  below(size: number, count: number): number[] {
    const found: number[] = [];
    for (let each = size - 1; each >= 0 && found.length < count; each--) if (this.has(each)) found.push(each);
    return found;
  }
}
