import { remainder } from "../../core/arithmetic.js";
import type { Budget } from "../../core/budget.js";
import { type Period, type Values, wrap } from "../../core/working/values.js";

const NO_PERIOD = "No period has been found for these amounts, so the rows must be shorter.";
/** Two values are looked up and one is marked, in a tight loop. */
const STEPS_PER_SPLIT = 4 / 3;

/** The Sprague–Grundy values of rows for one set of amounts, worked out as far as they are needed. */
export class RowValues implements Values {
  period: Period | undefined;
  private readonly values: number[] = [];
  private readonly takes: number[];
  /** For each value, the last size that had a move to it. Its length is a power of two above every XOR. */
  private readonly reachedFrom: number[] = [-1];
  /** For each length, the size from which the values have so far repeated with that length. */
  private readonly repeatsFrom: number[] = [];

  constructor(takes: number[]) {
    this.takes = takes;
  }

  /** Works out the values up to `size`, or until they are proved to repeat. */
  reach(size: number, budget: Budget): void {
    while (!this.period && this.values.length <= size) {
      this.values.push(this.nextValue(budget));
      this.lookForPeriod(budget);
    }
  }

  /** The value of a size that has been reached. */
  at(size: number): number {
    return this.values[size < this.values.length ? size : wrap(size, this.period)];
  }

  /**
   * A short row that stands for this one: whole periods are cut from its middle, which changes the value of
   * neither part that a move leaves. Whatever is taken, both lead-ins and a full period still fit.
   */
  shorten(size: number): number {
    if (!this.period) return size;
    const least = 2 * this.period.start + this.period.length + this.takes[this.takes.length - 1];
    return size < least ? size : least + remainder(size - least, this.period.length);
  }

  /** The least value that is not the XOR of two parts that a move leaves. */
  private nextValue(budget: Budget): number {
    const { values, reachedFrom } = this;
    const size = values.length;
    for (const take of this.takes) {
      if (take > size) break;
      const rest = size - take;
      budget.spend((rest / 2) * STEPS_PER_SPLIT, "takes", NO_PERIOD);
      for (let left = rest >> 1; left >= 0; left--) reachedFrom[values[left] ^ values[rest - left]] = size;
    }
    let value = 0;
    while (reachedFrom[value] === size) value++;
    if (value === reachedFrom.length) reachedFrom.push(...reachedFrom.map(() => -1));
    return value;
  }

  /**
   * Guy and Smith's test. With t the largest amount, values that repeat with length p from size e to
   * 2e + p + t repeat for ever.
   */
  private lookForPeriod(budget: Budget): void {
    const { values, repeatsFrom, takes } = this;
    const size = values.length - 1;
    budget.spend(2 * size, "takes", NO_PERIOD);
    repeatsFrom.push(0);
    const room = size - takes[takes.length - 1];
    for (let length = 1; length <= size && !this.period; length++) {
      if (values[size] !== values[size - length]) repeatsFrom[length] = size - length + 1;
      else if (2 * (repeatsFrom[length] + length) <= room)
        this.period = { start: repeatsFrom[length], length };
    }
  }
}

/** The values for these amounts, good up to `size`. A request works them out only once. */
export function rowValuesFor(takes: number[], size: number, budget: Budget): RowValues {
  const values = budget.share(RowValues, takes);
  values.reach(size, budget);
  return values;
}
