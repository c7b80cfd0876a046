import type { BasePosition } from "../../core/rules.js";
import { allOf, eitherOf, figure, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { conclusion, type Lost } from "../../core/working/phrases.js";
import { VALUE_WORDS } from "../../core/working/values.js";
import type { Part } from "./exceptions.js";
import type { KaylesMove } from "./rules.js";

const ROWS: Record<Part["rows"], Text> = {
  even: { en: "an even number", zh: "双数排" },
  odd: { en: "an odd number", zh: "单数排" },
  one: { en: "one", zh: "一排" },
};

/** What a move leaves of its own row. */
export function partsOf(piles: number[], { pile, take, at = 0 }: KaylesMove): number[] {
  return [at, piles[pile] - take - at].filter(Boolean);
}

/** Rows are named by size: once one has split, their order in `piles` is not the one that a reader sees. */
export function rowOf(size: number): Text {
  return { en: `The row of ${figure(size)}`, zh: `长 ${figure(size)} 的那排` };
}

export function tell({ piles }: BasePosition, move: KaylesMove): Text {
  const parts = partsOf(piles, move);
  const { en, zh } = rowOf(piles[move.pile]);
  const [row, take] = [en.toLowerCase(), figure(move.take)];
  if (parts.length === 0) return { en: `knock down ${row}`, zh: `把${zh}全部击倒` };
  if (parts.length === 1)
    return { en: `knock down ${take} at the end of ${row}`, zh: `在${zh}的一头击倒 ${take} 个` };
  return {
    en: `knock down ${take}, splitting ${row} into ${allOf(parts).en}`,
    zh: `击倒 ${take} 个，把${zh}断成 ${allOf(parts).zh}`,
  };
}

export const WORDS = {
  ...COLUMN_WORDS,
  ...VALUE_WORDS,

  twins: ({ isAll }: { isAll: boolean }): Text =>
    isAll
      ? {
          en: "Every row has a twin of the same length, like its image in a mirror.",
          zh: "每一排都有一样长的另一排，就像照镜子。",
        }
      : {
          en: "Rows of the same length are twins: a move in one can be copied in the other.",
          zh: "一样长的两排就像照镜子：一边怎么走，另一边就能照着走。",
        },

  ownMirror: ({ size }: { size: number }): Text => ({
    en: `Imagine a mirror in the middle of the row of ${figure(size)}.`,
    zh: `想象在${rowOf(size).zh}的正中间立一面镜子。`,
  }),

  pairAll: (_: object): Text => ({
    en: "One move gives every row a twin.",
    zh: "只要一步，就能让各排两两一样长。",
  }),

  copy: (lost: Lost): Text =>
    conclusion(
      lost,
      {
        en: "Copy each of your opponent’s moves in the twin row, and the last move is yours.",
        zh: "对方在一边怎么走，你就在另一边照着走，最后一步一定是你的。",
      },
      {
        en: "Your opponent can copy each of your moves in the twin row, and so makes the last move.",
        zh: "你在一边怎么走，对方就在另一边照着走，最后一步一定是对方的。",
      },
    ),

  /** The values of what the winning move leaves of its row: no part, one or two. */
  split({ values }: { values: number[] }): Text {
    const { en, zh } = allOf(values);
    return [
      { en: "An empty row has no blocks.", zh: "空的一排正好一块也没有。" },
      { en: `A shorter row of value ${en} does that.`, zh: `缩短成值是 ${zh} 的一排就行。` },
      { en: `Two parts of values ${en} do that.`, zh: `分成值是 ${zh} 的两段就行。` },
    ][values.length];
  },

  families: (_: object): Text => ({
    en: "Because the last move loses, a few families of positions need a rule of their own. Sibert and Conway found them all.",
    zh: "因为走最后一步的人输，有几类局面要单独记。Sibert 和 Conway 把它们找全了。",
  }),

  family({ family }: { family: Part[] }): Text {
    const en = family.map(({ rows, sizes }, i) => {
      const noun = rows === "one" ? " row" : " of rows";
      return `${ROWS[rows].en}${i === 0 ? noun : ""} of ${eitherOf(sizes).en}`;
    });
    const zh = family.map(({ rows, sizes }) => `长 ${eitherOf(sizes).zh} 的有${ROWS[rows].zh}`);
    return {
      en: `This family is lost: ${en.join(", ")}, and nothing else.`,
      zh: `有一类必败：${zh.join("，")}，再没有别的。`,
    };
  },

  reachFamily: (_: object): Text => ({ en: "That family is one move away.", zh: "一步就能走成这一类。" }),

  inFamily: (lost: Lost): Text =>
    conclusion(
      lost,
      {
        en: "It is in the family, so your opponent must make the last move.",
        zh: "这正是那一类，最后一步只能由对方来走。",
      },
      {
        en: "That is what you face, so your opponent can leave the last move to you.",
        zh: "现在正是这一类：不管你怎么走，对方都能把最后一步留给你。",
      },
    ),

  fewExceptions: ({ sizes }: { sizes: number[] }): Text => ({
    en: `Because the last move loses, there are a few exceptions, made only of rows of ${eitherOf(sizes).en}.`,
    zh: `因为走最后一步的人输，有少数例外，其中每排都是 ${eitherOf(sizes).zh} 个。`,
  }),

  /** `stranger` is a length that the position has, and no exception does. */
  noException(lost: Lost & { stranger: number | undefined }): Text {
    const { en, zh } = lost.stranger
      ? {
          en: `With a row of ${figure(lost.stranger)} this is no exception`,
          zh: `有一排是 ${figure(lost.stranger)} 个，不是例外`,
        }
      : { en: "This mix is not among the exceptions", zh: "这种组合不在例外之中" };
    return conclusion(
      lost,
      { en: `${en}, so the even columns beat your opponent.`, zh: `${zh}，各列又都成双，对方必败。` },
      {
        en: `${en}, so every move hands your opponent the win.`,
        zh: `${zh}，所以你怎么走都会把胜机让给对方。`,
      },
    );
  },
};
