import { figure, type Text } from "../../core/text.js";
import { COLUMN_WORDS, oddColumns } from "../../core/working/column-words.js";
import { conclusion, type Lost } from "../../core/working/phrases.js";

export const WORDS = {
  ...COLUMN_WORDS,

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
          : { en: "Here it is so already", zh: "可现在已经是这样了" };
    return {
      en: `The secret: leave an even number of piles, and of blocks in each column. ${en}.`,
      zh: `诀窍是留下偶数堆，每一列也是偶数块。${zh}。`,
    };
  },

  onlyPins: (_: object): Text => ({
    en: "Because the last move loses, there is one exception: if only pinned ones would stay, leave an odd number.",
    zh: "因为走最后一步的人输，有一个例外：如果只剩钉住的，就要留奇数堆。",
  }),

  /** `column` is the largest odd one, if any is odd. */
  source: ({ pile, column }: { pile: number; column: number | undefined }): Text =>
    column === undefined
      ? {
          en: `No column is odd, so any pile will do. Choose pile ${pile + 1}.`,
          zh: `没有奇数列，去掉哪一堆都行。就选第 ${pile + 1} 堆。`,
        }
      : {
          en: `Choose a pile with a block in the largest odd column, the ${column}s: pile ${pile + 1}.`,
          zh: `最大的奇数列是“${column}”。选在这一列有块的一堆：第 ${pile + 1} 堆。`,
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

  balanced: (lost: Lost): Text =>
    conclusion(
      lost,
      {
        en: "Any reply makes the piles or a column odd, and you can always even up again.",
        zh: "对方怎么走，堆数或某一列都会变成奇数，你总能再调回来。",
      },
      {
        en: "Any move of yours makes the number of piles or a column odd, and your opponent can always even up again.",
        zh: "你怎么走，堆数或某一列都会变成奇数，对方总能再调回来。",
      },
    ),
};
