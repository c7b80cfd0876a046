import type { Theorem } from "../../core/solver.js";
import { paragraph } from "../../core/text.js";
import { equation, type Line } from "../../core/working/lines.js";
import { midSentence, nimSumLines, nimSumRule } from "../../core/working/nim-sum-lines.js";
import { asText } from "../../words/built-in.js";
import { nim } from "./rules.js";

const COORDINATES = [
  { en: "the distance across", zh: "横坐标" },
  { en: "the distance up", zh: "纵坐标" },
];

export const formula: Theorem = {
  rule: ({ last }) =>
    paragraph([
      { en: "This is Bouton’s theorem.", zh: "这是布顿（Bouton）定理。" },
      nimSumRule({ en: "the sizes", zh: "各个数目" }, last),
    ]),

  lines({ piles, last }, { win, isGrid }): Line[] {
    const summed = { sizes: piles.filter(Boolean), valueAt: Number, write: String };
    if (!win) return nimSumLines(summed, last, undefined);
    const { pile, take } = win.move;
    const [from, to] = [piles[pile], win.next.piles[pile]];
    const name = isGrid ? COORDINATES[pile] : midSentence(asText(nim.pileName(pile)));
    return [...nimSumLines(summed, last, { name, from, to }), equation(`${from} − ${to}`, take)];
  },
};
