import { Fault } from "../../core/fault.js";
import { indexes } from "../../core/piles.js";
import type { BasePosition, Rules } from "../../core/rules.js";
import { countUpTo, movesLast, TAKING } from "../../core/taking.js";
import { eitherOf, figure, listOf, rangeOf, type Text } from "../../core/text.js";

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
function tellSaying(total: number, take: number, isPast: boolean): Text {
  const { en, zh } =
    take > SAID_IN_FULL ? rangeOf(total + 1, total + take) : listOf(indexes(take).map((i) => total + 1 + i));
  return isPast ? { en: `said ${en}`, zh: `报了 ${zh}` } : { en: `say ${en}`, zh: `报 ${zh}` };
}

/** "add 3" */
function tellAdding(take: number, isPast: boolean): Text {
  const amount = figure(take);
  return isPast
    ? { en: `added ${amount}`, zh: `加了 ${amount}` }
    : { en: `add ${amount}`, zh: `加 ${amount}` };
}

export const count: Rules<Count> = {
  ...TAKING,
  name: { en: "Counting up", zh: "抢数" },
  aliases: ["抢三十"],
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

  rule({ target, limit = 0, takes }): Text {
    if (takes) {
      const { en, zh } = eitherOf(takes);
      return {
        en: `Add ${en} to the total each turn, without passing ${figure(target)}.`,
        zh: `轮流往总数上加 ${zh}，不能超过 ${figure(target)}。`,
      };
    }
    const { en, zh } = rangeOf(1, limit);
    return {
      en: limit === 1 ? "Say the next number each turn." : `Say the next ${en} numbers each turn.`,
      zh: `轮流往下报数，每次报 ${zh} 个。`,
    };
  },
  tell: ({ piles: [total], takes }, { take }, _, isPast) =>
    takes ? tellAdding(take, isPast) : tellSaying(total, take, isPast),
  brief: ({ takes }, { take }) => takes && `+${figure(take)}`,
  finish({ target, takes }, _, isPast): Text {
    // Unless 1 may be added, the game can stop short of the target.
    if (takes && takes[0] > 1) return movesLast(isPast);
    const end = figure(target);
    const [does, did, zh] = takes ? ["reaches", "reached", "加到"] : ["says", "said", "报到"];
    return isPast
      ? { en: `${did} ${end}`, zh: `${zh}了 ${end}` }
      : { en: `${does} ${end}`, zh: `${zh} ${end} ` };
  },
  pileName: () => ({ en: "Total", zh: "总数" }),
  state: ({ piles: [total], takes }) => ({
    en: `Total: ${figure(total)}.`,
    zh: `已${takes ? "加" : "报"}到 ${figure(total)}。`,
  }),
};
