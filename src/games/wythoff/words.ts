import type { Ending } from "../../core/rules.js";
import { figure, type Text } from "../../core/text.js";

const pair = (piles: number[]): string => `(${piles.map(figure).join(", ")})`;

export const WORDS = {
  /** `pairs` are the first lost ones, by gap. */
  lostPairs({ pairs, last }: { pairs: number[][]; last: Ending }): Text {
    const list = pairs.map(pair);
    const from =
      last === "wins" ? { en: "Each", zh: "" } : { en: "From the third on, each", zh: "从第三个起，" };
    return {
      en: `The lost pairs of piles are ${list.join(", ")} and so on. ${from.en} starts with the smallest number not yet used, and has a gap one wider than the pair before.`,
      zh: `必败局面是 ${list.join("、")}，等等。${from.zh}每一个都从还没用过的最小的数开始，两堆的差比前一个多一。`,
    };
  },

  apart: (_: object): Text => ({
    en: "A move keeps one pile or keeps the gap, and no two pairs share either. So no move leads from one lost pair to another.",
    zh: "走一步，要么有一堆不变，要么差不变，而任何两个必败局面的数和差都不相同。所以从一个必败局面走不到另一个。",
  }),

  goldenRatio: ({ gap, smaller }: { gap: number; smaller: number }): Text => ({
    en: `As a short cut, multiply the gap by the golden ratio, 1.618…, and round down: for a gap of ${figure(gap)} the smaller pile is ${figure(smaller)}.`,
    zh: `有个捷径是把差乘以黄金比 1.618…，再向下取整：差是 ${figure(gap)} 时，较少的一堆就是 ${figure(smaller)}。`,
  }),

  pair: ({ piles, reaches }: { piles: number[]; reaches: number[] | undefined }): Text =>
    reaches
      ? {
          en: `${pair(piles)} is not a lost pair, but one move reaches ${pair(reaches)}, which is.`,
          zh: `${pair(piles)} 不是必败局面，但走一步就能把必败局面 ${pair(reaches)} 留给对方。`,
        }
      : { en: `${pair(piles)} is one of the lost pairs.`, zh: `${pair(piles)} 正是一个必败局面。` },
};
