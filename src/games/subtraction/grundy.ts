import type { Work } from "../../engine/work.js";
import { remainder } from "../common/arithmetic.js";

/** What a value costs beyond one step for each amount. */
const STEPS_PER_VALUE = 8;
const HASH_BASE = 0x01000193;

/** From the size `start` on, the values repeat every `length`. */
export interface Period {
  start: number;
  length: number;
}

/**
 * The Sprague–Grundy values of one set of amounts, worked out as far as they are needed.
 *
 * A value depends only on the `window` values before it, so once a window comes round again the values
 * repeat for ever. Brent's method finds that: compare each window with the one at a checkpoint, and move
 * the checkpoint up at doubling distances. A rolling hash makes each comparison one step.
 */
export class Grundy {
  period: Period | undefined;
  private readonly values: number[] = [];
  private readonly takes: number[];
  private readonly window: number;
  /** For each value, the last size that had a move to it. */
  private readonly reachedFrom: number[];
  private hash = 0;
  /** The weight that a value has in the hash as it leaves the window. */
  private leavingWeight = 1;
  private checkpoint = 0;
  private checkpointHash = 0;

  constructor(takes: number[]) {
    this.takes = takes;
    this.window = takes[takes.length - 1];
    this.reachedFrom = [-1, ...takes.map(() => -1)];
  }

  /** Works out the values up to `size`, or until they repeat. */
  reach(size: number, work: Work): void {
    while (!this.period && this.values.length <= size) {
      work.spend(this.takes.length + STEPS_PER_VALUE, "takes");
      this.append(this.nextValue());
      this.lookForPeriod();
    }
  }

  /** The value of a size that has been reached. */
  at(size: number): number {
    if (!this.period || size < this.values.length) return this.values[size];
    const { start, length } = this.period;
    return this.values[start + remainder(size - start, length)];
  }

  /** The least value that no move leads to. */
  private nextValue(): number {
    const { values, takes, reachedFrom } = this;
    const size = values.length;
    for (let i = 0; i < takes.length && takes[i] <= size; i++) reachedFrom[values[size - takes[i]]] = size;
    let value = 0;
    while (reachedFrom[value] === size) value++;
    return value;
  }

  private append(value: number): void {
    const { values, window } = this;
    const isFull = values.length >= window;
    const leaving = isFull ? Math.imul(values[values.length - window], this.leavingWeight) : 0;
    if (!isFull) this.leavingWeight = Math.imul(this.leavingWeight, HASH_BASE);
    this.hash = (Math.imul(this.hash, HASH_BASE) + value - leaving) | 0;
    values.push(value);
  }

  private lookForPeriod(): void {
    const { values, window, checkpoint } = this;
    if (checkpoint > 0 && this.hash === this.checkpointHash) {
      const length = values.length - checkpoint;
      let start = checkpoint;
      while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
      if (checkpoint - start >= window) this.period = { start, length };
    }
    if (values.length === Math.max(2 * checkpoint, window)) {
      this.checkpoint = values.length;
      this.checkpointHash = this.hash;
    }
  }
}

/** The values for these amounts, good for every one of `sizes`. A request works them out only once. */
export function grundyFor(takes: number[], sizes: number[], work: Work): Grundy {
  const grundy = work.once(takes, () => new Grundy(takes));
  for (let i = 0; i < sizes.length && !grundy.period; i++) grundy.reach(sizes[i], work);
  return grundy;
}
