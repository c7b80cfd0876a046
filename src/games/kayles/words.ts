import { allOf, figure, paragraph, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { type Reach, tellReach } from "../../core/working/reach.js";
import { LISTED, VALUE_WORDS } from "../../core/working/values.js";
import type { KaylesMove } from "./rules.js";

export const WORDS = {
  ...COLUMN_WORDS,
  ...VALUE_WORDS,

  reach(reach: Reach): Text {
    const told = tellReach(reach, { en: "leave", zh: "留下" });
    const brackets = {
      en: "Two numbers in brackets are the two parts of a split row.",
      zh: "括号里的两个数表示一排断成的两段。",
    };
    return reach.options.some((parts) => parts.length > 1) ? paragraph([brackets, told]) : told;
  },

  mirror: ({ take, half }: { take: number; half: number }): Text => ({
    en: `Knock down the middle ${figure(take)}, leaving ${figure(half)} on each side. Then copy every move of the opponent’s on the other side: you will always have a move, so the last one is yours.`,
    zh: `击倒正中间的 ${figure(take)} 个，两边各留 ${figure(half)} 个。之后对方在一边怎么走，你就在另一边照着走：你总有得走，所以最后一步是你的。`,
  }),

  rowValues: (_: object): Text => ({
    en: "Give each length of row a value, working up from 0. List the values that one move can leave: the first of 0, 1, 2 and so on that is missing from the list is its own value. Two parts count as the nim-sum of their values, which is their sum in binary with no carrying.",
    zh: "从 0 开始，给每种长度定一个值。先列出走一步能留下的各个值，0、1、2……中第一个没出现的数，就是它自己的值。一排断成两段时，取两段的值的异或和，也就是二进制下不进位的和。",
  }),

  /** What the winning move leaves of its row: no part, one or two. */
  split({ sizes, values }: { pile: number; sizes: number[]; values: number[] }): Text {
    const [lengths, worth] = [allOf(sizes), allOf(values)];
    if (sizes.length === 0)
      return { en: "Knocking down the whole row leaves the value 0.", zh: "把整排击倒，留下的值就是 0。" };
    if (sizes.length === 1) {
      return {
        en: `Leave a row of ${lengths.en}, whose value is ${worth.en}.`,
        zh: `留下长 ${lengths.zh} 的一排，它的值是 ${worth.zh}。`,
      };
    }
    const total = values[0] ^ values[1];
    return {
      en: `Leave parts of ${lengths.en}: their values are ${worth.en}, with a nim-sum of ${total}.`,
      zh: `留下长 ${lengths.zh} 的两段：它们的值是 ${worth.zh}，异或和为 ${total}。`,
    };
  },

  exceptions: (_: object): Text => ({
    en: "If the last move won, the lost positions would be those with a nim-sum of 0. When it loses, the same holds but for a short list of exceptions, found by Sibert and Conway, in which it is the other way round.",
    zh: "如果走最后一步的人赢，必败的就是异或和为 0 的局面。改成走最后一步的人输，结论不变，只有 Sibert 和 Conway 找出的少数几类例外正好相反。",
  }),

  /** About the position after `move`, or else about this one. `rows` are its non-empty rows. */
  ending({
    move,
    rows,
    total,
    isException,
  }: {
    move: KaylesMove | undefined;
    rows: number[];
    total: number;
    isException: boolean;
  }): Text {
    const list = allOf(rows);
    const named =
      rows.length > LISTED
        ? { en: "a position", zh: "一个局面" }
        : { en: `${rows.length > 1 ? "the rows" : "a row of"} ${list.en}`, zh: `局面 ${list.zh}` };
    const start = move
      ? { en: `One move leaves ${named.en}, with`, zh: `走一步可以留下${named.zh}，它` }
      : { en: "The position has", zh: "现在的局面" };
    return {
      en: `${start.en} a nim-sum of ${total}, and that position is ${isException ? "one of the exceptions" : "no exception"}, so whoever faces it loses.`,
      zh: `${start.zh}的异或和为 ${total}，${isException ? "正是一个例外" : "又不是例外"}，所以面对它的一方必败。`,
    };
  },
};
