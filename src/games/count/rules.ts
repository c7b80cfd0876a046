import { Fault } from "../../core/fault.js";
import { indexes } from "../../core/piles.js";
import type { BasePosition, Rules } from "../../core/rules.js";
import { TAKING } from "../../core/taking.js";
import { figure, listOf, rangeOf, type Text } from "../../core/text.js";

/** Its one pile is the total so far, and a move's `take` is how much it adds. */
export interface Count extends BasePosition {
  /** `count`: the total that ends the game. */
  target: number;
  /** The most that a move adds. */
  limit: number;
}

export const count: Rules<Count> = {
  ...TAKING,
  name: { en: "Counting up", zh: "抢数" },
  aliases: ["抢三十"],
  pilesLabel: { en: "Start from", zh: "起始数" },
  fields: {
    target: { kind: "whole", label: { en: "Count up to", zh: "目标数" }, fallback: () => 21 },
    limit: { kind: "whole", label: { en: "Most in one move", zh: "每次最多报" }, fallback: () => 3 },
  },
  piles: [0],
  pileCount: 1,
  opening: { piles: [0] },

  check({ piles: [total], target }): void {
    if (total <= target) return;
    const says = { en: `must not be above the target, ${target}.`, zh: `不能大于目标数 ${target}。` };
    throw new Fault("piles", says);
  },

  countAmounts: ({ target, limit }, total) => Math.min(target - total, limit),
  play: (position, { take }) => ({ ...position, piles: [position.piles[0] + take] }),
  extent: ({ target }) => [target],

  rule: ({ limit }) => ({
    en:
      limit === 1
        ? "Say the next number each turn."
        : `Say the next ${rangeOf(1, limit).en} numbers each turn.`,
    zh: `轮流往下报数，每次报 ${rangeOf(1, limit).zh} 个。`,
  }),
  tell({ piles: [total] }, { take }, _, isPast): Text {
    const { en, zh } =
      take > 3 ? rangeOf(total + 1, total + take) : listOf(indexes(take).map((i) => total + 1 + i));
    return isPast ? { en: `said ${en}`, zh: `报了 ${zh}` } : { en: `say ${en}`, zh: `报 ${zh}` };
  },
  finish: ({ target }, _, isPast) =>
    isPast
      ? { en: `said ${figure(target)}`, zh: `报到了 ${figure(target)}` }
      : { en: `says ${figure(target)}`, zh: `报到 ${figure(target)} ` },
  pileName: () => ({ en: "Total", zh: "已报到" }),
  state: ({ piles: [total] }) => ({ en: `Total: ${figure(total)}.`, zh: `已报到 ${figure(total)}。` }),
};
