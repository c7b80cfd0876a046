import type { BasePosition, Rules } from "../../core/rules.js";
import { TAKING, takeEachTurn } from "../../core/taking.js";
import { rangeOf } from "../../core/text.js";

export interface Beans extends BasePosition {
  /** The most that a move takes. */
  limit: number;
}

export const beans: Rules<Beans> = {
  ...TAKING,
  name: { en: "Bean game", zh: "移豆子" },
  nameWith: ({ one, zh }) => ({ en: `${one[0].toUpperCase()}${one.slice(1)} game`, zh: `取${zh}` }),
  piece: "bean",
  fields: {
    limit: { kind: "whole", label: { en: "Most in one move", zh: "每次最多拿" }, fallback: () => 3 },
  },
  last: "loses",
  limitsAmounts: true,
  isLearnable: true,
  opening: { piles: [20] },
  countAmounts: ({ limit }, size) => Math.min(size, limit),
  rule: (position, { one, many, zh, unit }) =>
    takeEachTurn(position, {
      en: `${rangeOf(1, position.limit).en} ${position.limit === 1 ? one : many}`,
      zh: ` ${rangeOf(1, position.limit).zh} ${unit}${zh}`,
    }),
};
