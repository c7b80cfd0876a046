import { indexes, largest, nonEmpty } from "../../core/piles.js";
import type { Theorem } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { eitherOf, paragraph, type Text } from "../../core/text.js";
import { equation, type Line, TERMS_SHOWN } from "../../core/working/lines.js";
import { midSentence, nimSumLines, nimSumRule } from "../../core/working/nim-sum-lines.js";
import { FEW } from "../../core/working/phrases.js";
import { g, mexLine, summedValues } from "../../core/working/value-lines.js";
import { asText } from "../../words/built-in.js";
import { type Grundy, grundyFor } from "./grundy.js";
import { LostSizes } from "./lost-sizes.js";
import { subtraction } from "./rules.js";

const DEFINITION = {
  en: "The Sprague–Grundy value g(n) is the mex of g(n − t) over the amounts t ≤ n: the least of 0, 1, 2, … that is not among them.",
  zh: "SG 值 g(n) 是所有 g(n − t) 的 mex，即 0、1、2……中第一个没有出现的数，t 取遍不超过 n 的可选数目。",
};
const BY_PARITY = {
  en: "Here every amount is odd and 1 is among them, so g(n) = n mod 2.",
  zh: "这里可选的数目都是奇数，而且有 1，所以 g(n) = n mod 2。",
};

/** Which sizes are lost, as remainders, if the pile is long enough to show a short pattern twice. */
function patternOf(lost: LostSizes, size: number): Text[] {
  const { period } = lost.grundy;
  if (!period || size < period.start + 2 * period.length) return [];
  const { start, length } = period;
  const inPeriod = indexes(length).map((i) => start + i);
  const remainders = inPeriod.filter((n) => lost.has(n)).map((n) => n % length);
  if (remainders.length > FEW) return [];
  const { en, zh } = eitherOf(remainders.sort((a, b) => a - b));
  return [
    {
      en: `For n from ${start} to ${size}, that is when n mod ${length} is ${en}.`,
      zh: `n 从 ${start} 到 ${size} 时，这就是 n mod ${length} 等于 ${zh}。`,
    },
  ];
}

/** The value of a size, from those of the sizes that its moves leave. */
function valueLine(size: number, takes: number[], grundy: Grundy): Line {
  const left = takes.filter((take) => take <= size).map((take) => size - take);
  const options = left.map((each) => grundy.at(each));
  if (left.length > TERMS_SHOWN)
    return mexLine(
      size,
      [...new Set(options)].sort((a, b) => a - b),
      grundy,
    );
  return equation(g(size), `mex{${left.map(g).join(", ")}}`, `mex{${options.join(", ")}}`, grundy.at(size));
}

export const formula: Theorem<WithTakes> = {
  rule({ piles, takes, last }, budget): Text {
    const size = largest(piles);
    // A finished game needs no values, however large its piles.
    const lost = new LostSizes(takes, last, size < takes[0] ? 0 : size, budget);
    const parity = lost.goesByParity ? [BY_PARITY] : [];
    if (nonEmpty(piles).length > 1)
      return paragraph([
        DEFINITION,
        ...parity,
        nimSumRule({ en: "the piles’ values", zh: "各堆 SG 值" }, last),
      ]);

    const alone = {
      en: `As the last move ${last}, n is lost exactly when g(n) = ${lost.value}.`,
      zh: `走最后一步的人${last === "wins" ? "赢" : "输"}，所以 n 必败，当且仅当 g(n) = ${lost.value}。`,
    };
    return paragraph([DEFINITION, alone, ...(lost.goesByParity ? parity : patternOf(lost, size))]);
  },

  lines({ piles, takes, last }, { win, budget }): Line[] {
    const grundy = grundyFor(takes, largest(piles), budget);
    const summed = summedValues(piles, grundy);
    const isAlone = summed.sizes.length === 1;
    if (!win) {
      const example = valueLine(largest(piles), takes, grundy);
      return isAlone ? [example] : [example, ...nimSumLines(summed, last, undefined)];
    }

    const { pile, take } = win.move;
    const size = piles[pile];
    const to = grundy.at(size - take);
    const shift = { name: midSentence(asText(subtraction.pileName(pile))), from: grundy.at(size), to };
    return [
      valueLine(size, takes, grundy),
      ...(isAlone ? [] : nimSumLines(summed, last, shift)),
      equation(g(`${size} − ${take}`), g(size - take), to),
    ];
  },
};
