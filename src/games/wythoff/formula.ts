import type { BasePosition, Ending } from "../../core/rules.js";
import type { Theorem } from "../../core/solver.js";
import { paragraph } from "../../core/text.js";
import { equation, type Line, remarked } from "../../core/working/lines.js";
import { overPhi, smallerWithGap } from "./pairs.js";
import type { WythoffMove } from "./rules.js";

const USUAL = {
  en: "By Wythoff’s theorem the lost pairs, either way round, are (⌊kφ⌋, ⌊kφ⌋ + k) for k = 0, 1, 2, …, where φ = (1 + √5)/2 is the golden ratio.",
  zh: "由威佐夫定理，必败局面（两数可以对调）是 (⌊kφ⌋, ⌊kφ⌋ + k)，k = 0, 1, 2, …，其中 φ = (1 + √5)/2 是黄金比。",
};
const MISERE = {
  en: "As the last move loses (misère play), (2, 2) and (0, 1) stand in for k = 0 and k = 1.",
  zh: "因为走最后一步的人输（反常规则），k = 0 和 k = 1 时要换成 (2, 2) 和 (0, 1)。",
};

function gapOf([a, b]: number[]): number {
  return Math.abs(a - b);
}

/** "(⌊3φ⌋, ⌊3φ⌋ + 3) = (4, 7)" */
function lostPair(gap: number, last: Ending): Line {
  if (last === "wins" || gap > 1) {
    // The pair with a huge gap is past what a number holds exactly.
    const smaller = BigInt(gap) + BigInt(overPhi(gap));
    return equation(`(⌊${gap}φ⌋, ⌊${gap}φ⌋ + ${gap})`, `(${smaller}, ${smaller + BigInt(gap)})`);
  }
  const smaller = smallerWithGap(gap, last);
  return remarked(equation(`(${smaller}, ${smaller + gap})`), {
    en: `the stand-in for k = ${gap}`,
    zh: `这是 k = ${gap} 时换用的那一对`,
  });
}

export const formula: Theorem<BasePosition, WythoffMove> = {
  rule: ({ last }) => (last === "wins" ? USUAL : paragraph([USUAL, MISERE])),

  lines({ piles, last }, { win }): Line[] {
    const gap = gapOf(piles);
    const finding = equation("k", `${Math.max(...piles)} − ${Math.min(...piles)}`, gap);
    if (!win)
      return [finding, remarked(lostPair(gap, last), { en: "which is this position", zh: "正是现在的局面" })];

    const { pile, take } = win.move;
    const taking = equation(`${piles[pile]} − ${win.next.piles[pile]}`, take);
    const inReach = remarked(lostPair(gapOf(win.next.piles), last), {
      en: "which is one move away",
      zh: "一步就能走到",
    });
    // If the move keeps the gap, the pair that it reaches is also the one that judges the position.
    if (gapOf(win.next.piles) === gap) return [finding, inReach, taking];
    return [
      finding,
      remarked(lostPair(gap, last), { en: "which is not this position", zh: "不是现在的局面" }),
      inReach,
      taking,
    ];
  },
};
