import { figure, rangeOf, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { conclusion, firstFew, type Lost, parityOf } from "../../core/working/phrases.js";
import { VALUE_WORDS } from "../../core/working/values.js";

export const WORDS = {
  ...COLUMN_WORDS,
  ...VALUE_WORDS,

  worth: ({ size, value }: { size: number; value: number }): Text => ({
    en: `That is the value of ${size > 0 ? `a pile of ${figure(size)}` : "an empty pile"}: ${value}.`,
    zh: `它的值要变成 ${value}，而剩 ${figure(size)} 个时正是这个值。`,
  }),

  /** The smallest lost sizes run from `first` to `end`. */
  bottom({ first, end }: { first: number; end: number }): Text {
    const { en, zh } = rangeOf(first, end);
    const [predicate, pronoun] = end - first > 1 ? ["are lost sizes", "one"] : ["is a lost size", "it"];
    return first === 0
      ? {
          en: `Start from the end: ${en} ${predicate}, as whoever faces ${pronoun} has no move.`,
          zh: `从结局想起：${zh} 是必败数，轮到谁，谁就没法再拿。`,
        }
      : {
          en: `Because the last move loses, ${en} ${predicate}: any move from there is the last.`,
          zh: `因为走最后一步的人输，${zh} 是必败数：再拿就是最后一步。`,
        };
  },

  /** `next` is the lost size above those, if the pile has one. */
  climb: ({ next }: { next: number | undefined }): Text => ({
    en: `Now work upwards. A size is won if one move reaches a lost size${next ? `. If not, it is lost, like ${next}` : ""}.`,
    zh: `再往上推：一步能走到必败数就能赢${next ? `；走不到的也是必败数，比如 ${next}` : ""}。`,
  }),

  lostSizes({ lost, upTo }: { lost: number[]; upTo: number }): Text {
    const { en, zh } = firstFew(lost);
    return { en: `Up to ${upTo}, the lost sizes are ${en}.`, zh: `到 ${upTo} 为止，必败数是 ${zh}。` };
  },

  allOdd: (_: object): Text => ({
    en: "Every amount is odd, so each move turns an even size into an odd one, and an odd size into an even one.",
    zh: "能拿的都是奇数，所以每走一步，偶数就变成奇数，奇数就变成偶数。",
  }),

  /** `final` is the smallest lost size. */
  byParity({ final }: { final: number }): Text {
    const { en, zh } = parityOf(final);
    return {
      en: `Whoever faces an ${en} size faces one on every turn, and so can never leave ${final}. The lost sizes are the ${en} ones.`,
      zh: `面对${zh}的人，每次面对的都是${zh}，永远没法把 ${final} 留给对方。必败数就是所有的${zh}。`,
    };
  },

  reachLost: ({ size }: { size: number }): Text => ({
    en: `The lost size ${figure(size)} is one move away.`,
    zh: `一步就能走到必败数 ${figure(size)}。`,
  }),

  stranded: (lost: Lost & { size: number }): Text =>
    conclusion(
      lost,
      {
        en: "Your opponent cannot reach another lost size, and you always can, until you win.",
        zh: "对方走不到别的必败数，而你总能走到，直到获胜。",
      },
      {
        en: `You face ${figure(lost.size)}, which is lost: no move reaches another lost size, so each hands your opponent the win.`,
        zh: `你面对的 ${figure(lost.size)} 正是必败数：怎么拿都到不了别的必败数，只能把胜机让给对方。`,
      },
    ),
};
