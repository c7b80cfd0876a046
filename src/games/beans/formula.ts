import { remainder } from "../../core/arithmetic.js";
import { nonEmpty } from "../../core/piles.js";
import type { Theorem } from "../../core/solver.js";
import { paragraph, type Text } from "../../core/text.js";
import { equation, type Line } from "../../core/working/lines.js";
import { midSentence, nimSumLines, nimSumRule } from "../../core/working/nim-sum-lines.js";
import { asText } from "../../words/built-in.js";
import { type Beans, beans } from "./rules.js";

function onePileRule({ limit, last }: Beans): Text {
  const first = last === "loses" ? "1 + " : "";
  const [general, here] = [`${first}k(n + 1)`, `${first}${limit + 1}k`];
  return {
    en: `With a limit of n, if the last move ${last}, the lost sizes are ${general} for k = 0, 1, 2, … Here n = ${limit}, so they are ${here}.`,
    zh: `每次最多拿 n 个、走最后一步的人${last === "wins" ? "赢" : "输"}时，必败数是 ${general}，k = 0, 1, 2, …（巴什博弈）。这里 n = ${limit}，所以必败数是 ${here}。`,
  };
}

function severalPilesRule({ limit, last }: Beans): Text {
  const values = {
    en: `With a limit of n, a pile’s Sprague–Grundy value is its size mod (n + 1): here, mod ${limit + 1}.`,
    zh: `每次最多拿 n 个时，一堆的 SG 值是它的数目 mod (n + 1)，这里是 mod ${limit + 1}。`,
  };
  return paragraph([values, nimSumRule({ en: "these values", zh: "这些值" }, last)]);
}

export const formula: Theorem<Beans> = {
  rule: (position) =>
    nonEmpty(position.piles).length > 1 ? severalPilesRule(position) : onePileRule(position),

  lines({ piles, limit, last }, { win }): Line[] {
    const round = limit + 1;
    const sizes = piles.filter(Boolean);
    if (sizes.length === 1) {
      const [size] = sizes;
      const inPlay = last === "loses" ? `(${size} − 1)` : size;
      return [equation(`${inPlay} mod ${round}`, win?.move.take ?? 0)];
    }

    const valueAt = (size: number): number => remainder(size, round);
    const summed = { sizes, valueAt, write: (size: number): string => `(${size} mod ${round})` };
    if (!win) return nimSumLines(summed, last, undefined);
    const { pile, take } = win.move;
    const to = valueAt(win.next.piles[pile]);
    const shift = { name: midSentence(asText(beans.pileName(pile))), from: valueAt(piles[pile]), to };
    return [...nimSumLines(summed, last, shift), equation(`(${piles[pile]} − ${to}) mod ${round}`, take)];
  },
};
