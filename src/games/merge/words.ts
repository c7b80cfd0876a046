import { sum } from "../../core/piles.js";
import type { Ending } from "../../core/rules.js";
import { figure, paragraph, type Text } from "../../core/text.js";
import { COLUMN_WORDS, oddColumns } from "../../core/working/column-words.js";
import type { MergeMove } from "./rules.js";

export const WORDS = {
  ...COLUMN_WORDS,

  /** `count` is the number of piles that the loser faces. */
  singles({ count, isWon }: { count: number; isWon: boolean }): Text {
    const rule = {
      en: "The last move loses, so once every pile is a single stone, whoever faces an odd number of piles loses.",
      zh: "走最后一步的人输，所以当每堆都只剩一颗时，面对奇数堆的一方必败。",
    };
    const here = isWon
      ? {
          en: `One move can leave ${count === 1 ? "just one stone" : `${count} single stones`}.`,
          zh: `走一步就能给对方留下这样的 ${count} 堆。`,
        }
      : { en: `Here that number is ${count}.`, zh: `现在正好是 ${count} 堆。` };
    return paragraph([rule, here]);
  },

  lessOne: (_: object): Text => ({
    en: "A pile’s value is its size less 1: that is how many can go while the pile stays.",
    zh: "每堆的值是它的数目减 1，也就是在不拿光这一堆的前提下最多能拿几颗。",
  }),

  balanced({ last }: { last: Ending }): Text {
    const lost =
      last === "wins"
        ? { en: "The lost positions are just the balanced ones.", zh: "必败的局面正好就是平衡的局面。" }
        : {
            en: "As long as some pile has more than one stone, the lost positions are just the balanced ones.",
            zh: "只要还有一堆多于一颗，必败的局面就正好是平衡的局面。",
          };
    const meaning = {
      en: "Call a position balanced if it has an even number of non-empty piles, and an even number of 1s in every column.",
      zh: "如果非空的堆有偶数个，并且每一列都有偶数个 1，就说局面是平衡的。",
    };
    const reason = {
      en: "No move keeps the balance, since it either removes a pile or changes one value.",
      zh: "走一步要么少一堆，要么改变一个值，所以一定会打破平衡。",
    };
    return paragraph([meaning, lost, reason]);
  },

  pileCount: ({ count }: { count: number }): Text =>
    count % 2 === 0
      ? {
          en: `There are ${count} non-empty piles, an even number, so a move that removes one loses.`,
          zh: `现在有 ${count} 个非空堆，是偶数，所以让堆数减少的走法都会输。`,
        }
      : {
          en: `The number of non-empty piles, ${count}, is odd, so one pile must go.`,
          zh: `现在有 ${count} 个非空堆，是奇数，所以必须去掉一堆。`,
        },

  rebalance: ({ pile, from, to }: { pile: number; from: number; to: number }): Text => ({
    en: `Lowering the value of pile ${pile + 1} from ${figure(from)} to ${figure(to)} makes every column even, and keeps every pile.`,
    zh: `把第 ${pile + 1} 堆的值从 ${figure(from)} 减到 ${figure(to)}，每一列就都是偶数，堆数也不变。`,
  }),

  /** `column` is the highest odd one, if any is odd. */
  source: ({ pile, column }: { pile: number; column: number | undefined }): Text =>
    column === undefined
      ? {
          en: `With no odd column, any pile can be the one to go. Choose pile ${pile + 1}.`,
          zh: `没有哪一列有奇数个 1 时，去掉哪一堆都行。就选第 ${pile + 1} 堆。`,
        }
      : {
          en: `The one to go can be any pile with a 1 in the highest odd column, the one for ${figure(column)}. Choose pile ${pile + 1}.`,
          zh: `有奇数个 1 的列中，最高的一列标着 ${figure(column)}，去掉在这一列是 1 的任何一堆都行。就选第 ${pile + 1} 堆。`,
        },

  others({ source, odd }: { source: number; odd: number[] }): Text {
    if (odd.length === 0) {
      return {
        en: `Without pile ${source + 1} every column is even already, so take the whole of it.`,
        zh: `不算第 ${source + 1} 堆，每一列已经都是偶数，所以把它整堆拿走。`,
      };
    }
    const { en, zh } = oddColumns(odd);
    return {
      en: `Without pile ${source + 1}, ${en}: the nim-sum of the others is ${figure(sum(odd))}.`,
      zh: `不算第 ${source + 1} 堆，${zh}，其余各堆的异或和是 ${figure(sum(odd))}。`,
    };
  },

  target: ({
    pile,
    column,
    from,
    to,
  }: {
    source: number;
    pile: number;
    column: number;
    from: number;
    to: number;
  }): Text => ({
    en: `Choose another pile with a 0 in the highest such column, the one for ${figure(column)}: pile ${pile + 1}. Switching its digit in each odd column evens them all, and raises its value from ${figure(from)} to ${figure(to)}.`,
    zh: `其中最高的一列标着 ${figure(column)}，另选一堆在这一列是 0 的：第 ${pile + 1} 堆。把它在这几列里的 0 和 1 对调，各列就都成了偶数，它的值也从 ${figure(from)} 变成 ${figure(to)}。`,
  }),

  transfer: ({
    source,
    target,
    take,
    moved,
  }: {
    source: number;
    target: number;
    take: number;
    moved: number;
  }): Text => ({
    en: `It needs ${figure(moved)} more. So take ${figure(take)} from pile ${source + 1}, and merge the other ${figure(moved)} into pile ${target + 1}.`,
    zh: `它还需要 ${figure(moved)} 颗。所以从第 ${source + 1} 堆拿走 ${figure(take)} 颗，把剩下的 ${figure(moved)} 颗并入第 ${target + 1} 堆。`,
  }),

  restored: ({ count }: { move: MergeMove; count: number }): Text => ({
    en: `That leaves ${count} piles and every column even, so the opponent faces a balanced position.`,
    zh: `这样剩下 ${count} 堆，每一列都是偶数，对方面对的就是平衡的局面。`,
  }),
};
