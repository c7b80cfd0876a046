import { fault } from "../error.js";

/**
 * The work that one request may do. It is counted in steps because a Worker's clock stands still while it
 * computes, and so that a request is accepted or refused alike on every machine.
 */
export class Work {
  private left: number;
  private results: [key: number[], result: unknown][] = [];

  constructor(steps: number) {
    this.left = steps;
  }

  /** Counts steps, and refuses the request, naming the field that made it costly, once they run out. */
  spend(steps: number, field: string): void {
    this.left -= steps;
    if (this.left >= 0) return;
    const message = `${field} needs more work than one request may do. Use fewer or smaller numbers.`;
    throw fault("too_much_work", field, message);
  }

  /** For work that is known to be small. It still shares the results so far. */
  uncounted(): Work {
    const work = new Work(Infinity);
    work.results = this.results;
    return work;
  }

  /**
   * Shares a result among those who give the same list. Nothing outlives the request, so no reply depends
   * on an earlier one.
   */
  once<T>(key: number[], make: () => T): T {
    const same = (list: number[]): boolean =>
      list.length === key.length && list.every((n, i) => n === key[i]);
    const known = this.results.find(([list]) => same(list));
    if (known) return known[1] as T;
    const result = make();
    this.results.push([key, result]);
    return result;
  }
}
