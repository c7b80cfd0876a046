import { fieldError } from "./error.js";
import { MAX_TAKES } from "./limits.js";
import { areSame } from "./piles.js";

type Kind<T> = new (amounts: number[]) => T;

/**
 * The work that one request may do. It is counted in steps because a Worker's clock stands still while it
 * computes, and so that a request is accepted or refused alike on every machine.
 */
export class Budget {
  private left: number;
  private shared: { amounts: number[]; result: unknown }[] = [];

  constructor(steps: number) {
    this.left = steps;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Counts steps of work that has been done already, and so refuses nothing. */
  count(steps: number): void {
    this.left -= steps;
  }

  /** Counts steps, and refuses the request, naming the field that made it costly, once they run out. */
  spend(steps: number, field: string, advice = "Use fewer or smaller numbers."): void {
    this.count(steps);
    if (!this.isSpent) return;
    const message = `${field} needs more work than one request may do. ${advice}`;
    throw fieldError("too_much_work", field, message);
  }

  /** The cost of trying each amount on each pile. As many amounts as HTTP allows are free, and only the rest count. */
  spendOnAmounts({ piles, takes }: { piles: number[]; takes: number[] }): void {
    this.spend(piles.length * Math.max(takes.length - MAX_TAKES, 0), "takes");
  }

  /** A budget with no limit, for work that is known to be small. It shares this one's results. */
  uncounted(): Budget {
    const budget = new Budget(Infinity);
    budget.shared = this.shared;
    return budget;
  }

  /**
   * The table of values of this kind for these amounts, which is made the first time that it is asked for.
   * Nothing outlives the request, so no reply depends on an earlier one.
   */
  share<T>(kind: Kind<T>, amounts: number[]): T {
    for (const known of this.shared) {
      if (known.result instanceof kind && areSame(known.amounts, amounts)) return known.result;
    }
    const result = new kind(amounts);
    this.shared.push({ amounts, result });
    return result;
  }
}
