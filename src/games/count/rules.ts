import { Fault } from "../../core/fault.js";
import { indexes } from "../../core/piles.js";
import type { BasePosition, Finish, Rules, Telling } from "../../core/rules.js";
import { countUpTo, movesLast, TAKING } from "../../core/taking.js";
import { choice, range, series } from "../../words/lists.js";
import { type Phrase, phrase } from "../../words/words.js";

/** Its one pile is the total so far, and a move's `take` is how much it adds. */
interface Counting extends BasePosition {
  /** `count`: the total that ends the game. */
  target: number;
}

/** The players say the next few numbers aloud. */
export interface Saying extends Counting {
  /** The most that a move adds. */
  limit: number;
}

/** The players add one of a set of amounts. */
export interface Adding extends Counting {
  /** The amounts that a move may add, in rising order. */
  takes: number[];
}

/** Either of those. It has `limit` or `takes`, and never both. */
export interface Count extends Counting {
  limit?: number;
  takes?: number[];
}

export function isAdding(position: Count): position is Adding {
  return position.takes !== undefined;
}

/** Up to this many numbers are said one by one. */
const SAID_IN_FULL = 3;

/** "say 4, 5, 6" */
function tellSaying(total: number, take: number): Telling {
  const numbers =
    take > SAID_IN_FULL ? range(total + 1, total + take) : series(indexes(take).map((i) => total + 1 + i));
  return { kind: "say", slots: { numbers } };
}

export const count: Rules<Count> = {
  ...TAKING,
  aliases: { 抢三十: { target: 30 } },
  pilesLabel: { en: "Start from", zh: "起始数" },
  fields: {
    target: { kind: "whole", label: { en: "Count up to", zh: "目标数" }, fallback: () => 21 },
    limit: { kind: "whole", label: { en: "Most in one move", zh: "每次最多报" }, fallback: () => 3 },
    takes: { kind: "amounts", label: { en: "Or amounts to add", zh: "或每次可加的数" }, replaces: "limit" },
  },
  piles: [0],
  pileCount: 1,
  countsUp: true,
  limitsAmounts: true,
  opening: { piles: [0] },

  check({ piles: [total], target }): void {
    if (total <= target) return;
    const says = { en: `must not be above the target, ${target}.`, zh: `不能大于目标数 ${target}。` };
    throw new Fault("piles", says);
  },

  countAmounts: ({ target, limit = 0, takes }, total) =>
    takes ? countUpTo(takes, target - total) : Math.min(target - total, limit),
  amount: ({ takes }, index) => (takes ? takes[index] : index + 1),
  play: (position, { take }) => ({ ...position, piles: [position.piles[0] + take] }),
  extent: ({ target }) => [target],

  rule({ target, limit = 0, takes }): Phrase {
    if (takes) return phrase("rule.add", { amounts: choice(takes), target });
    return phrase(limit === 1 ? "rule.sayOne" : "rule.say", { amounts: range(1, limit) });
  },
  tell: ({ piles: [total], takes }, { take }) =>
    takes ? { kind: "add", slots: { count: take } } : tellSaying(total, take),
  brief: ({ takes }, { take }) => takes && ((words): string => `+${words.figure(take)}`),
  finish({ target, takes }): Finish {
    // Unless 1 may be added, the game can stop short of the target.
    if (takes && takes[0] > 1) return movesLast();
    return { kind: takes ? "reach" : "say", slots: { target } };
  },
  stuck: ({ piles: [total], target }) => (total < target ? phrase("end.wouldPass", { target }) : undefined),
  pileName: () => phrase("board.total"),
  state: ({ piles: [total], takes }) => phrase(takes ? "status.added" : "status.said", { total }),
};
