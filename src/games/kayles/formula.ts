import { xor } from "../../core/arithmetic.js";
import { largest } from "../../core/piles.js";
import type { Theorem } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { paragraph, type Text } from "../../core/text.js";
import { equation, joined, type Line, remarked } from "../../core/working/lines.js";
import { midSentence, nimSumLines, nimSumOf, nimSumRule, sumLine } from "../../core/working/nim-sum-lines.js";
import { g, mexLine, summedValues } from "../../core/working/value-lines.js";
import { isException, PATTERNS, type Part } from "./exceptions.js";
import { rowValuesFor } from "./row-values.js";
import type { KaylesMove } from "./rules.js";
import { rowOf } from "./words.js";

const DEFINITION = {
  en: "A row’s Sprague–Grundy value g(n) is the mex of g(a) ⊕ g(b) over the two parts a and b that a move can leave: the least of 0, 1, 2, … that is not among them.",
  zh: "长 n 的一排，SG 值 g(n) 是所有 g(a) ⊕ g(b) 的 mex，即 0、1、2……中第一个没有出现的数，a、b 是走一步可能剩下的两段。",
};
const NOW = { en: "this position", zh: "这个局面" };
const LEFT = { en: "the position that is left", zh: "留下的局面" };

function writePart({ rows, sizes }: Part): string {
  return rows === "one" ? `${sizes[0]}` : `${rows === "even" ? "E" : "D"}(${sizes.join(", ")})`;
}

function misereRule(): Text {
  const families = PATTERNS.map((pattern) => pattern.map(writePart).join(" "));
  return {
    en: `As the last move loses (misère play), the verdict is reversed in Sibert and Conway’s exceptions: ${families.join("; ")}. E is an even number of rows with those lengths, D an odd number, and a length alone is one row.`,
    zh: `因为走最后一步的人输（反常规则），在 Sibert 和 Conway 找到的例外中胜负相反：${families.join("；")}。E 表示这些长度的共有偶数排，D 表示奇数排，单独的数表示一排。`,
  };
}

/** Says of a nim-sum whether the position that has it is an exception. */
function judged(line: Line, piles: number[], position: Text): Line {
  const remark = isException(piles)
    ? { en: "an exception", zh: "属于例外" }
    : { en: "no exception", zh: "不是例外" };
  return remarked(line, { en: `and ${position.en} is ${remark.en}`, zh: `${position.zh}${remark.zh}` });
}

export const formula: Theorem<WithTakes, KaylesMove> = {
  rule({ last }): Text {
    const usual = [DEFINITION, nimSumRule({ en: "the rows’ values", zh: "各排 SG 值" }, "wins")];
    return paragraph(last === "wins" ? usual : [...usual, misereRule()]);
  },

  lines({ piles, takes, last }, { win, budget }): Line[] {
    const values = rowValuesFor(takes, largest(piles), budget);
    const summed = summedValues(piles, values);
    const size = win ? piles[win.move.pile] : largest(piles);
    const example = mexLine(size, values.options(size), values);
    const sum = last === "wins" ? sumLine(summed) : judged(sumLine(summed), piles, NOW);
    if (!win) return [example, sum];

    const { take, at = 0 } = win.move;
    const parts = [at, size - take - at];
    const from = values.at(size);
    const to = xor(values.at(parts[0]), values.at(parts[1]));
    const splitting = equation(joined(parts, " ⊕ ", g), joined(parts, " ⊕ ", summed.valueAt), to);
    if (last === "wins")
      return [example, ...nimSumLines(summed, last, { name: midSentence(rowOf(size)), from, to }), splitting];

    // The sum to leave is 0, unless the move leaves an exception.
    const total = nimSumOf(summed);
    const after = equation(`S ⊕ ${from} ⊕ ${to}`, xor(xor(total, from), to));
    const meaning = {
      en: "the nim-sum with those parts in place of the row",
      zh: "是这一排换成那两段后的异或和",
    };
    return [example, sum, splitting, judged(remarked(after, meaning), win.next.piles, LEFT)];
  },
};
