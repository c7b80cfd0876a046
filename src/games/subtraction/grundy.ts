import type { Budget } from "../../core/budget.js";
import { type Period, type Values, wrap } from "../../core/working/values.js";

/** What a value costs beyond one step for each amount that fits. */
const STEPS_PER_VALUE = 12;
const HASH_BASE = 0x01000193;

/**
 * The Sprague–Grundy values of one set of amounts, worked out as far as they are needed.
 *
 * A value depends only on the `window` values before it, so once a window comes round again the values
 * repeat for ever. Brent's method finds that: compare each window with the one at a checkpoint, and move
 * the checkpoint up at doubling distances. A rolling hash makes each comparison one step.
 */
export class Grundy implements Values {
  period: Period | undefined;
  /** No value is above the number of amounts, so 16 bits hold it. */
  private values = new Uint16Array(64);
  /** How many values are known. */
  private known = 0;
  private readonly takes: number[];
  /** The amounts that fit, as small integers: beside a huge amount they would all be floats, and slow. */
  private readonly smallTakes: number[] = [];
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
    this.reachedFrom = Array(takes.length + 1).fill(-1);
  }

  /** Works out the values up to `size`, or until they repeat. */
  reach(size: number, budget: Budget): void {
    const { takes, smallTakes } = this;
    while (!this.period && this.known <= size) {
      if (smallTakes.length < takes.length && takes[smallTakes.length] === this.known)
        smallTakes.push(this.known);
      budget.spend(smallTakes.length + STEPS_PER_VALUE, "takes");
      this.append(this.nextValue());
      this.lookForPeriod();
    }
  }

  /** The value of a size that has been reached. */
  at(size: number): number {
    return this.values[size < this.known ? size : wrap(size, this.period)];
  }

  /** The least value that no move leads to. */
  private nextValue(): number {
    const { values, smallTakes, reachedFrom, known: size } = this;
    for (let i = 0; i < smallTakes.length; i++) reachedFrom[values[size - smallTakes[i]]] = size;
    let value = 0;
    while (reachedFrom[value] === size) value++;
    return value;
  }

  private append(value: number): void {
    const { values, known, window } = this;
    const isFull = known >= window;
    const leaving = isFull ? Math.imul(values[known - window], this.leavingWeight) : 0;
    if (!isFull) this.leavingWeight = Math.imul(this.leavingWeight, HASH_BASE);
    this.hash = (Math.imul(this.hash, HASH_BASE) + value - leaving) | 0;
    if (known === values.length) {
      this.values = new Uint16Array(4 * known);
      this.values.set(values);
    }
    this.values[this.known++] = value;
  }

  private lookForPeriod(): void {
    const { values, known, window, checkpoint } = this;
    if (checkpoint > 0 && this.hash === this.checkpointHash) {
      const length = known - checkpoint;
      let start = checkpoint;
      while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
      if (checkpoint - start >= window) this.period = { start, length };
    }
    if (known === Math.max(2 * checkpoint, window)) {
      this.checkpoint = known;
      this.checkpointHash = this.hash;
    }
  }
}

/** The values for these amounts, good up to `size`. A request works them out only once. */
export function grundyFor(takes: number[], size: number, budget: Budget): Grundy {
  const grundy = budget.share(Grundy, takes);
  grundy.reach(size, budget);
  return grundy;
}
