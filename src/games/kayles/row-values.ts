import { remainder } from "../../core/arithmetic.js";
import type { Budget } from "../../core/budget.js";
import { indexes } from "../../core/piles.js";
import { countUpTo } from "../../core/taking.js";
import { type Period, type Values, wrap } from "../../core/working/values.js";

const NO_PERIOD = "No period has been found for these amounts, so the rows must be shorter.";
/** Two values are looked up and one is marked, in a tight loop. */
const STEPS_PER_SPLIT = 4 / 3;
const WORD_BITS = 32;

/** A set of values, as bits: the value n is bit n mod 32 of word ⌊n / 32⌋. */
type ValueSet = number[];

function add(set: ValueSet, value: number): void {
  set[value >> 5] |= 1 << (value % WORD_BITS);
}

function has(set: ValueSet, value: number): boolean {
  return (set[value >> 5] & (1 << (value % WORD_BITS))) !== 0;
}

/** The Sprague–Grundy values of rows for one set of amounts, worked out as far as they are needed. */
export class RowValues implements Values {
  period: Period | undefined;
  private readonly values: number[] = [];
  private readonly takes: number[];
  /** For each number of pins, the values that they can have as two rows. Every amount that leaves so many shares it. */
  private readonly splitValues: ValueSet[] = [];
  /** How many words a set needs for the XOR of any two values so far. */
  private words = 1;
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

  /** The values that one move can leave of a row that has been reached, in rising order. */
  options(size: number): number[] {
    const reached = this.reachedFrom(this.shorten(size));
    return indexes(this.words * WORD_BITS).filter((value) => has(reached, value));
  }

  /** The least value that no move leaves. */
  private nextValue(budget: Budget): number {
    const size = this.values.length;
    const fitting = countUpTo(this.takes, size);
    // Only the smallest amount leaves a number of pins that is new. For each other, a known set is looked up.
    if (fitting > 0) {
      const splits = (size - this.takes[0]) / 2;
      budget.spend(splits * STEPS_PER_SPLIT + (fitting - 1) * this.words, "takes", NO_PERIOD);
    }
    const reached = this.reachedFrom(size);
    let value = 0;
    while (has(reached, value)) value++;
    if (value === this.words * WORD_BITS) this.words *= 2;
    return value;
  }

  private reachedFrom(size: number): ValueSet {
    const reached: ValueSet = Array(this.words).fill(0);
    for (const take of this.takes) {
      if (take > size) break;
      const set = this.valuesOfSplits(size - take);
      for (let word = 0; word < set.length; word++) reached[word] |= set[word];
    }
    return reached;
  }

  private valuesOfSplits(pins: number): ValueSet {
    if (this.splitValues[pins]) return this.splitValues[pins];
    const set: ValueSet = Array(this.words).fill(0);
    for (let left = pins >> 1; left >= 0; left--) add(set, this.at(left) ^ this.at(pins - left));
    this.splitValues[pins] = set;
    return set;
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
