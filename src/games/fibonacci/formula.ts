import type { Theorem } from "../../core/solver.js";
import { paragraph } from "../../core/text.js";
import { equation, joined, type Line, remarked } from "../../core/working/lines.js";
import type { Fibonacci } from "./rules.js";
import { spareStone, terms } from "./terms.js";

const THEOREM = {
  en: "By Zeckendorf’s theorem, n is in just one way a sum of Fibonacci numbers with no two consecutive. A position is lost exactly when no term of that sum is within the limit.",
  zh: "由齐肯多夫（Zeckendorf）定理，n 能唯一地写成互不相邻的斐波那契数之和。局面必败，当且仅当其中每一项都大于这一步的上限。",
};
const USUAL = { en: "Let n be the pile.", zh: "记 n 为这一堆的数目。" };
const MISERE = {
  en: "An empty pile is won, as the last move loses. Otherwise, let n be the pile less one.",
  zh: "走最后一步的人输，所以面对空堆的一方已经赢了。否则，记 n 为这一堆的数目减 1。",
};

export const formula: Theorem<Fibonacci> = {
  rule: ({ last }) => paragraph([last === "wins" ? USUAL : MISERE, THEOREM]),

  lines(position, { win }): Line[] {
    const { piles, limit } = position;
    const spare = spareStone(position);
    const n = piles[0] - spare;
    const sizes = terms(position).map(({ size }) => size);
    const inPlay = spare ? [`${piles[0]} − 1`, n] : [n];
    if (n === 0) return [remarked(equation("n", ...inPlay), { en: "which has no term", zh: "一项也没有" })];

    const sum = equation("n", ...inPlay, joined(sizes, " + "));
    const smallest = sizes[sizes.length - 1];
    if (!win) {
      const tooLarge = { en: "that is, the smallest term is above the limit", zh: "即最小的一项超过了上限" };
      return [sum, remarked(equation(`${smallest} > ${limit}`), tooLarge)];
    }
    const { take } = win.move;
    const fits =
      take === smallest
        ? { en: "that is, the smallest term is within the limit", zh: "即最小的一项没有超过上限" }
        : { en: "that is, the whole sum is within the limit", zh: "即各项合起来也没有超过上限" };
    return [sum, remarked(equation(`${take} ≤ ${limit}`), fits)];
  },
};
