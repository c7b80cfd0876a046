import { sum } from "../piles.js";
import { figure, paragraph, type Text } from "../text.js";
import { conclusion, type Lost } from "./phrases.js";

/** More columns or blocks than this are not named one by one. */
const NAMED = 3;

/** "the columns of 4s and 1s are odd" */
export function oddColumns(odd: number[]): Text {
  if (odd.length === 0) return { en: "every column is even", zh: "每一列都是双数" };
  if (odd.length > NAMED) return { en: `${odd.length} columns are odd`, zh: `有 ${odd.length} 列是单数` };
  const plurals = odd.map((power) => `${power}s`);
  const last = plurals.pop();
  const quoted = odd.map((power) => `“${power}”`).join("");
  const howMany = ["一", "两", "三"][odd.length - 1];
  return {
    en:
      odd.length > 1
        ? `the columns of ${plurals.join(", ")} and ${last} are odd`
        : `the column of ${last} is odd`,
    zh: `${quoted}这${howMany}列是单数`,
  };
}

/** "4 + 1" */
function added(blocks: number[]): string {
  return blocks.length > NAMED ? figure(sum(blocks)) : blocks.map(figure).join(" + ");
}

/** "Swap its 4 for 2 + 1" */
function exchange(drop: number[], gain: number[]): Text {
  const [from, to] = [drop, gain].map(added);
  if (gain.length === 0) return { en: `Drop its ${from}`, zh: `去掉它的 ${from}` };
  if (drop.length === 0) return { en: `Give it ${to}`, zh: `给它添上 ${to}` };
  return { en: `Swap its ${from} for ${to}`, zh: `把它的 ${from} 换成 ${to}` };
}

/** The blocks that a pile must lose and gain. */
export interface Mend {
  pile: number;
  name: Text;
  drop: number[];
  gain: number[];
}

/** There are `count` 1s once a pile's value has gone `from` one number `to` another. */
export interface ToOnes {
  pile: number;
  name: Text;
  from: number;
  to: number;
  count: number;
}

/** `endsOdd` says that the plan will change near the end, because the last move loses. */
export interface Even extends Lost {
  endsOdd: boolean;
}

/** The last step of an argument by columns. `spoilt` is what a move makes odd, and `ones` what is left at the end. */
export function evenUp(lost: Even, spoilt: Text, ones: Text): Text {
  return lost.endsOdd
    ? conclusion(
        lost,
        {
          en: `Even up after each reply but, as the last move loses, end on an odd number of ${ones.en}.`,
          zh: `以后每次都调回双数；但走最后一步的人输，收尾时要留单数个${ones.zh}。`,
        },
        {
          en: `Your opponent evens up after each move and, as the last move loses, ends by leaving you an odd number of ${ones.en}.`,
          zh: `你每走一步，对方都能调回双数；因为走最后一步的人输，收尾时会留给你单数个${ones.zh}。`,
        },
      )
    : conclusion(
        lost,
        {
          en: `Any reply makes ${spoilt.en} odd. Even up each time, and you win.`,
          zh: `对方一走，${spoilt.zh}变成单数。你每次都调回双数，就能赢。`,
        },
        {
          en: `Any move makes ${spoilt.en} odd. Your opponent evens up each time, and wins.`,
          zh: `你一走，${spoilt.zh}变成单数。对方每次都调回双数，就赢了。`,
        },
      );
}

export const COLUMN_WORDS = {
  /** `what` is split: "each pile". */
  blocks: ({ what }: { what: Text }): Text => ({
    en: `Split ${what.en} into blocks of 1, 2, 4…, no two alike, and sort them into columns.`,
    zh: `把${what.zh}拆成 1、2、4……大小不同的块，再按大小排成列。`,
  }),

  lamps: ({ odd }: { odd: number[] }): Text => ({
    en: `Aim to leave an even number in every column. ${odd.length > 0 ? `Here ${oddColumns(odd).en}` : "But that is what you face"}.`,
    zh: `诀窍是让每一列的块数都成双。${odd.length > 0 ? `现在${oddColumns(odd).zh}` : "可现在已经是这样了"}。`,
  }),

  /** `pile` has the only value above 1. */
  exception: ({ name }: { pile: number; name: Text }): Text => ({
    en: `Evening up in ${name.en.toLowerCase()} would leave nothing above 1. Because the last move loses, that would lose.`,
    zh: `如果靠${name.zh}凑成双数，就没有大于 1 的了。因为走最后一步的人输，那样反而会输。`,
  }),

  mend({ name, drop, gain }: Mend): Text {
    const isOnly = drop.length + gain.length === 1;
    const column = isOnly
      ? { en: "the odd column", zh: "这一列" }
      : { en: "the largest odd column", zh: "最大的单数列" };
    const pick =
      sum(drop) > sum(gain)
        ? { en: `${name.en} has a block in ${column.en}.`, zh: `${name.zh}在${column.zh}有一块。` }
        : { en: `${name.en} has room in ${column.en}.`, zh: `${name.zh}在${column.zh}缺一块。` };
    const { en, zh } = exchange(drop, gain);
    return paragraph([pick, { en: `${en}, and all are even.`, zh: `${zh}，各列就都成双了。` }]);
  },

  fewer: ({ by }: { by: number }): Text => ({
    en: `That is ${figure(by)} fewer.`,
    zh: `这样少了 ${figure(by)} 个。`,
  }),

  even: (lost: Even): Text => evenUp(lost, { en: "a column", zh: "就有一列" }, { en: "1s", zh: " 1" }),

  zeros: (_: object): Text => ({
    en: "They are all 0. Any move changes one, and your opponent puts it back to 0, until you have no move.",
    zh: "它们全是 0。你一走就有一个不是 0，对方再把它变回 0，直到你没法再走。",
  }),

  ones: (_: object): Text => ({
    en: "Because the last move loses, aim to leave nothing above 1, and an odd number of 1s.",
    zh: "因为走最后一步的人输，诀窍是不留大于 1 的，只留单数个 1。",
  }),

  toOnes: ({ name, from, to, count }: ToOnes): Text => ({
    en: `Turn the ${figure(from)} in ${name.en.toLowerCase()} into ${to}, and the number of 1s is ${figure(count)}.`,
    zh: `把${name.zh}的 ${figure(from)} 变成 ${to}，就正好剩下 ${figure(count)} 个 1。`,
  }),

  oddOnes: (lost: Lost): Text =>
    conclusion(
      lost,
      {
        en: "Keep handing back an odd number of 1s, and your opponent must make the last move.",
        zh: "每次都留给对方单数个 1，最后一步就只能由对方来走。",
      },
      {
        en: `But that is what you face. Your opponent can keep their number odd, so the last move falls to you.`,
        zh: `可现在已经是这样了。对方每次都能留给你单数个 1，最后一步只能由你来走。`,
      },
    ),
};
