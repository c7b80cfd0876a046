/** The formula common to the games that `NimSum` solves. */
import { xor } from "../arithmetic.js";
import { largest } from "../piles.js";
import type { Ending } from "../rules.js";
import { paragraph, type Text } from "../text.js";
import { equation, joined, type Line, remarked } from "./lines.js";

/** A position as the terms of a nim-sum. */
export interface Summed {
  /** The sizes of the piles that count. */
  sizes: number[];
  /** The value of a pile of some size, and how that is written: "(5 mod 4)". */
  valueAt(size: number): number;
  write(size: number): string;
}

/** What a winning move does to one of the terms. */
export interface Shift {
  /** What the pile is called, within a sentence. */
  name: Text;
  /** Its values. */
  from: number;
  to: number;
}

/** When a position is lost. `values` says what is summed: "the remainders". */
export function nimSumRule(values: Text, last: Ending): Text {
  const usual = {
    en: `A position is lost exactly when S, the nim-sum (XOR, ⊕) of ${values.en}, is 0.`,
    zh: `局面必败，当且仅当${values.zh}的异或和（尼姆和，⊕）S 等于 0。`,
  };
  const misere = {
    en: "As the last move loses (misère play), there is one exception: if none of them is above 1, it is lost when S is 1.",
    zh: "因为走最后一步的人输（反常规则），有一个例外：它们都不大于 1 时，S 等于 1 才必败。",
  };
  return last === "wins" ? usual : paragraph([usual, misere]);
}

export function nimSumOf({ sizes, valueAt }: Summed): number {
  return sizes.reduce((total, size) => xor(total, valueAt(size)), 0);
}

/** "S = (5 mod 4) ⊕ (6 mod 4) = 1 ⊕ 2 = 3" */
export function sumLine(summed: Summed): Line {
  const { sizes, valueAt, write } = summed;
  return equation("S", joined(sizes, " ⊕ ", write), joined(sizes, " ⊕ ", valueAt), nimSumOf(summed));
}

/** The sum and, in a won position, the value that it demands of one pile. */
export function nimSumLines(summed: Summed, last: Ending, shift: Shift | undefined): Line[] {
  const sum = sumLine(summed);
  if (!shift) {
    if (last === "wins") return [sum];
    const isEndgame = largest(summed.sizes.map(summed.valueAt)) <= 1;
    const remark = isEndgame
      ? { en: "and no term is above 1", zh: "而且各项都不大于 1" }
      : { en: "and some term is above 1", zh: "而且有一项大于 1" };
    return [remarked(sum, remark)];
  }

  const { name, from, to } = shift;
  const total = nimSumOf(summed);
  const aim = { en: `the value that ${name.en} must have`, zh: `这是${name.zh}要变成的值` };
  if (xor(from, total) === to) return [sum, remarked(equation(`${from} ⊕ S`, `${from} ⊕ ${total}`, to), aim)];
  // The move enters the endgame, and must leave a sum of 1.
  const endgame = { en: "as no other is above 1", zh: "因为其余各项都不大于 1" };
  return [sum, remarked(remarked(equation(`${from} ⊕ S ⊕ 1`, `${from} ⊕ ${total} ⊕ 1`, to), aim), endgame)];
}

/** A pile's name as it stands within a sentence: "pile 1". */
export function midSentence({ en, zh }: Text): Text {
  return { en: en.toLowerCase(), zh };
}
