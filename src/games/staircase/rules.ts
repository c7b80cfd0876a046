import type { BasePosition, Rules } from "../../core/rules.js";
import { movesLast, TAKING, takeFrom } from "../../core/taking.js";
import { figure } from "../../core/text.js";

/** The piles are steps, the lowest first. */
export const staircase: Rules = {
  ...TAKING,
  name: { en: "Staircase Nim", zh: "阶梯博弈" },
  pilesLabel: { en: "Steps", zh: "每级的数目" },
  isOrdered: true,
  opening: { piles: [2, 3, 4, 1] },

  play(position, move): BasePosition {
    const next = takeFrom(position, move);
    if (move.pile > 0) next.piles[move.pile - 1] += move.take;
    return next;
  },

  rule: (_, { unit }) => ({
    en: "Move any number from one step down to the next. From step 1 they leave.",
    zh: `每次把一级台阶上的任意多${unit}往下移一级，第 1 级上的直接移走。`,
  }),
  tell: (_, { pile, take }, { unit }, isPast) => ({
    en: `${isPast ? "moved" : "move"} ${figure(take)} ${pile > 0 ? "down from" : "off"} step ${pile + 1}`,
    zh: `从第 ${pile + 1} 级${pile > 0 ? "下移" : "移走"} ${figure(take)} ${unit}`,
  }),
  finish: (_position, _piece, isPast) => movesLast(isPast),
  pileName: (pile) => ({ en: `Step ${pile + 1}`, zh: `第 ${pile + 1} 级` }),
};
