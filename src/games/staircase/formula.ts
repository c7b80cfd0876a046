import type { Theorem } from "../../core/solver.js";
import { equation, type Line } from "../../core/working/lines.js";
import { midSentence, nimSumLines, nimSumRule } from "../../core/working/nim-sum-lines.js";
import { asText } from "../../words/built-in.js";
import { counts, stepChangedBy } from "./explain.js";
import { staircase } from "./rules.js";

export const formula: Theorem = {
  rule: ({ last }) =>
    nimSumRule(
      { en: "the numbers on the odd steps 1, 3, 5, …", zh: "奇数级（第 1、3、5……级）上各个数目" },
      last,
    ),

  lines({ piles, last }, { win }): Line[] {
    const summed = { sizes: piles.filter((_, step) => counts(step)), valueAt: Number, write: String };
    if (!win) return nimSumLines(summed, last, undefined);
    const step = stepChangedBy(win.move);
    const [from, to] = [piles[step], win.next.piles[step]];
    return [
      ...nimSumLines(summed, last, { name: midSentence(asText(staircase.pileName(step))), from, to }),
      equation(`${Math.max(from, to)} − ${Math.min(from, to)}`, win.move.take),
    ];
  },
};
