import { sum } from "../piles.js";
import type { Ending } from "../rules.js";
import { allOf, figure, paragraph, type Text } from "../text.js";

/** More odd columns than this are counted, not named. */
const COLUMNS_NAMED = 6;

/** "the columns for 4 and 1 have an odd number of 1s" */
export function oddColumns(odd: number[]): Text {
  if (odd.length > COLUMNS_NAMED) {
    return { en: `${odd.length} columns have an odd number of 1s`, zh: `有 ${odd.length} 列的 1 是奇数个` };
  }
  const { en, zh } = allOf(odd);
  const subject = odd.length > 1 ? `the columns for ${en} have` : `the column for ${en} has`;
  return { en: `${subject} an odd number of 1s`, zh: `标着 ${zh} 的列有奇数个 1` };
}

export const COLUMN_WORDS = {
  binary({ example }: { example: number[] }): Text {
    const split = `${sum(example)} = ${example.join(" + ")}`;
    return {
      en: `Split each value into different numbers from 1, 2, 4, 8 and so on, as in ${split}, and write a 1 in the column for each: that is binary.`,
      zh: `把每个值拆成 1、2、4、8……中互不相同的几个数，比如 ${split}，再在对应的列里写 1，这就是二进制。`,
    };
  },

  columns({ odd }: { odd: number[] }): Text {
    if (odd.length === 0) {
      return {
        en: "Here every column has an even number of 1s, which is called a nim-sum of 0.",
        zh: "现在每一列都有偶数个 1，这叫作异或和为 0。",
      };
    }
    const { en, zh } = oddColumns(odd);
    const total = figure(sum(odd));
    return {
      en: `Here ${en}, which is called a nim-sum of ${total}.`,
      zh: `现在${zh}，这叫作异或和为 ${total}。`,
    };
  },

  evenColumns({ isWon, last }: { isWon: boolean; last: Ending }): Text {
    const reason = {
      en: "A move changes one value, so it cannot keep every column even; but if any is odd, some move evens them all.",
      zh: "走一步只改变一个值，所以不可能让每列都保持偶数；而只要某一列有奇数个 1，就总有一步能把各列都变成偶数。",
    };
    const normal = isWon
      ? { en: "So any move that makes every column even wins.", zh: "所以，让每列都变成偶数的走法都能赢。" }
      : { en: "So whoever faces all even columns loses.", zh: "所以，面对每列都是偶数的一方必败。" };
    const whileLarge = isWon
      ? {
          en: "So any move that makes every column even wins, as long as it leaves some value above 1.",
          zh: "所以，让每列都变成偶数，并且还留着大于 1 的值，这样的走法都能赢。",
        }
      : {
          en: "So whoever faces all even columns loses, as long as some value is above 1.",
          zh: "所以，只要还有大于 1 的值，面对每列都是偶数的一方就必败。",
        };
    const endgame = {
      en: "Later, when just one value above 1 is left, the winner changes plan, and leaves only an odd number of 1s.",
      zh: "以后等到只剩一个大于 1 的值，赢的一方就改变做法，只留下奇数个 1。",
    };
    return paragraph(last === "wins" ? [reason, normal] : [reason, whileLarge, endgame]);
  },

  /** `count` is the number of 1s that the loser faces. */
  ones({ isWon, count }: { isWon: boolean; count: number }): Text {
    const rule = {
      en: "The last move loses, so once no value is above 1, whoever faces an odd number of 1s loses.",
      zh: "走最后一步的人输，所以当各个值都不超过 1 时，面对奇数个 1 的一方必败。",
    };
    const here = isWon
      ? {
          en: `So one way to win is to leave no value above 1, and ${count === 1 ? "a single 1" : `${figure(count)} ones`}.`,
          zh: `一种赢法就是让各个值都不超过 1，并且正好留下 ${figure(count)} 个 1。`,
        }
      : { en: `Here that number is ${figure(count)}.`, zh: `现在正好有 ${figure(count)} 个 1。` };
    return paragraph([rule, here]);
  },

  /** `isEndgame` says which of the two rules it follows. */
  change({
    name,
    from,
    to,
    isEndgame,
  }: {
    pile: number;
    name: Text;
    from: number;
    to: number;
    isEndgame: boolean;
  }): Text {
    const result = isEndgame
      ? { en: "does that", zh: "就能做到" }
      : { en: "makes every column even", zh: "每一列就都有偶数个 1" };
    return {
      en: `Now, changing the value of ${name.en.toLowerCase()} from ${figure(from)} to ${figure(to)} ${result.en}.`,
      zh: `现在把${name.zh}的值从 ${figure(from)} 变成 ${figure(to)}，${result.zh}。`,
    };
  },
};
