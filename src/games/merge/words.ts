import { figure, type Text } from "../../core/text.js";
import { type Even, evenUp, oddColumns } from "../../core/working/column-words.js";
import { WORDS as NIM_WORDS } from "../nim/explain.js";

export const WORDS = {
  ...NIM_WORDS,

  pin: (_: object): Text => ({
    en: "Pin the last one of each pile: while it stays, the pile stays.",
    zh: "把每堆的最后一个钉住：只要它还在，这一堆就还在。",
  }),

  balance({ count, odd }: { count: number; odd: number[] }): Text {
    const { en, zh } =
      count % 2 === 1
        ? { en: `With ${count} piles, one must go`, zh: `现在有 ${count} 堆，得去掉一堆` }
        : odd.length > 0
          ? { en: `Here ${oddColumns(odd).en}`, zh: `现在${oddColumns(odd).zh}` }
          : { en: "But that is what you face", zh: "可现在已经是这样了" };
    return {
      en: `Aim to leave an even number of piles, and of blocks in each column. ${en}.`,
      zh: `诀窍是让堆数和每一列的块数都成双。${zh}。`,
    };
  },

  onlyPins: ({ isFaced }: { isFaced: boolean }): Text => ({
    en: `Only pinned ones are left, so each move takes a whole pile. Aim to leave an even number of piles.${isFaced ? " But that is what you face." : ""}`,
    zh: `剩下的全是钉住的，每一步都会拿光一堆。诀窍是让堆数成双。${isFaced ? "可现在已经是这样了。" : ""}`,
  }),

  anyPile: ({ count }: { count: number }): Text => ({
    en: `With ${count} piles, one must go, and any will do.`,
    zh: `现在有 ${count} 堆，得去掉一堆，哪一堆都行。`,
  }),

  /** `column` is the largest odd one, if any is odd. */
  source: ({ pile, column }: { pile: number; column: number | undefined }): Text =>
    column === undefined
      ? {
          en: `The blocks pair off already, so any pile will do. Choose pile ${pile + 1}.`,
          zh: `各列的块已经成双，去掉哪一堆都行。就选第 ${pile + 1} 堆。`,
        }
      : {
          en: `Choose a pile with a block in the largest odd column, the ${column}s: pile ${pile + 1}.`,
          zh: `最大的单数列是“${column}”。选在这一列有块的一堆：第 ${pile + 1} 堆。`,
        },

  others: ({ source, odd }: { source: number; odd: number[] }): Text => ({
    en: `Without pile ${source + 1}, ${oddColumns(odd).en}.`,
    zh: `不算第 ${source + 1} 堆，${oddColumns(odd).zh}。`,
  }),

  whole: (_: object): Text => ({ en: "The others need nothing from it.", zh: "别的堆什么都不缺。" }),

  supply: ({ source, moved }: { source: number; moved: number }): Text => ({
    en: `That needs ${figure(moved)} more, which pile ${source + 1} can give.`,
    zh: `缺的 ${figure(moved)} 个由第 ${source + 1} 堆来补。`,
  }),

  balanced: (lost: Even): Text =>
    evenUp(
      lost,
      { en: "the piles or a column", zh: "堆数或某一列就会" },
      { en: "piles of 1", zh: "只剩 1 个的堆" },
    ),
};
