/** The letters are those of the proof in docs/games.md. */
import { xor } from "../../core/arithmetic.js";
import type { BasePosition } from "../../core/rules.js";
import type { Theorem } from "../../core/solver.js";
import { paragraph } from "../../core/text.js";
import { equation, type Line, remarked } from "../../core/working/lines.js";
import { nimSumOf, sumLine } from "../../core/working/nim-sum-lines.js";
import { parityOf } from "../../core/working/phrases.js";
import { isNimEndgame, valueAt } from "./recipe.js";
import type { MergeMove } from "./rules.js";

const USUAL = {
  en: "A position is lost exactly when n, the number of non-empty piles, is even, and S, the XOR (nim-sum, ⊕) of each pile less one, is 0.",
  zh: "局面必败，当且仅当非空的堆数 n 是偶数，而且各堆的减一异或和 S（每堆减 1 再异或，⊕）等于 0。",
};
const MISERE = {
  en: "As the last move loses (misère play), there is one exception: if no pile is above 1, it is lost when n is odd.",
  zh: "因为走最后一步的人输（反常规则），有一个例外：各堆都不大于 1 时，n 是奇数才必败。",
};

export const formula: Theorem<BasePosition, MergeMove> = {
  rule: ({ last }) => (last === "wins" ? USUAL : paragraph([USUAL, MISERE])),

  lines(position, { win }): Line[] {
    const { piles } = position;
    const sizes = piles.filter(Boolean);
    const summed = { sizes, valueAt, write: (size: number): string => `(${size}−1)` };
    const { en, zh } = parityOf(sizes.length);
    const count = remarked(equation("n", sizes.length), { en: `which is ${en}`, zh: `是${zh}` });
    if (isNimEndgame(position)) return [sumLine(summed), ...endgame(count, piles, win?.move)];
    if (!win) return [sumLine(summed), count];

    const { pile, take } = win.move;
    const S = nimSumOf(summed);
    const A = valueAt(piles[pile]);
    const B = xor(S, A);
    const why =
      S > 0
        ? { en: "which has the highest bit of S", zh: "它含有 S 的最高位" }
        : { en: "and any pile will do, as S is 0", zh: "S 是 0，选哪一堆都行" };
    const opening = [
      sumLine(summed),
      count,
      remarked(chosen("A", piles, pile), why),
      equation("B", "S ⊕ A", `${S} ⊕ ${A}`, B),
    ];
    if (sizes.length % 2 === 1) return [...opening, ...removal(piles, win.move, B)];
    const shrinking = { en: "which turns A into B", zh: "这样 A 就变成了 B" };
    return [...opening, remarked(equation("A − B", `${A} − ${B}`, take), shrinking)];
  },
};

/** "A = 5 − 1 = 4, from pile 2" */
function chosen(letter: string, piles: number[], pile: number): Line {
  const line = equation(letter, `${piles[pile]} − 1`, valueAt(piles[pile]));
  return remarked(line, { en: `from pile ${pile + 1}`, zh: `取自第 ${pile + 1} 堆` });
}

/** With an odd count A's pile goes, and gives C what the other piles lack. */
function removal(piles: number[], { pile, take, mergeInto }: MergeMove, B: number): Line[] {
  if (mergeInto === undefined)
    return [
      remarked(equation("A + 1", take), { en: "all of which goes, as B is 0", zh: "B 是 0，这一堆全部拿走" }),
    ];

  const C = valueAt(piles[mergeInto]);
  const moved = piles[pile] - take;
  return [
    remarked(chosen("C", piles, mergeInto), {
      en: "which lacks the highest bit of B",
      zh: "它不含 B 的最高位",
    }),
    remarked(equation("(C ⊕ B) − C", `(${C} ⊕ ${B}) − ${C}`, moved), {
      en: "which C’s pile receives as A’s pile goes",
      zh: "A 那一堆去掉时，要把这么多并给 C 那一堆",
    }),
    equation(`${piles[pile]} − ${moved}`, take),
  ];
}

/** The last move loses, and at most one pile is above 1. */
function endgame(count: Line, piles: number[], move: MergeMove | undefined): Line[] {
  if (!move) return [remarked(count, { en: "and no pile is above 1", zh: "而且各堆都不大于 1" })];
  const size = piles[move.pile];
  const aim = { en: "which leaves an odd number of piles, all of 1", zh: "这样就剩下奇数堆，每堆 1 个" };
  return [count, remarked(equation(`${size} − ${size - move.take}`, move.take), aim)];
}
