import { sum } from "../piles.js";
import { figure, paragraph, type Text } from "../text.js";
import { conclusion, type Lost } from "./phrases.js";

/** More columns or blocks than this are not named one by one. */
const NAMED = 3;

/** "the columns of 4s and 1s are odd" */
export function oddColumns(odd: number[]): Text {
  if (odd.length === 0) return { en: "every column is even", zh: "每一列都是偶数块" };
  if (odd.length > NAMED) return { en: `${odd.length} columns are odd`, zh: `有 ${odd.length} 列是奇数块` };
  const names = odd.map((power) => `${power}s`).join(", ");
  return {
    en:
      odd.length > 1
        ? `the columns of ${names.replace(/, (?=\w+$)/, " and ")} are odd`
        : `the column of ${names} is odd`,
    zh: `${odd.map((power) => `“${power}”`).join("")}这${"一两三"[odd.length - 1]}列是奇数块`,
  };
}

/** "4 + 1" */
function added(blocks: number[]): string {
  return blocks.length > NAMED ? figure(sum(blocks)) : blocks.map(figure).join(" + ");
}

/** The blocks that a pile must lose and gain. */
export interface Mend {
  pile: number;
  name: Text;
  drop: number[];
  gain: number[];
}

export const COLUMN_WORDS = {
  /** `what` is split: "each pile". `example` is the blocks of one of them, or none. */
  blocks({ what, example }: { what: Text; example: number[] }): Text {
    const split = example.length > 0 && `${figure(sum(example))} = ${example.map(figure).join(" + ")}`;
    return {
      en: `Split ${what.en} into blocks of 1, 2, 4, 8…, no two alike, and line them up in columns${split ? `: ${split}` : ""}.`,
      zh: `把${what.zh}拆成 1、2、4、8……大小不同的块，再按大小排成列${split ? `：${split}` : ""}。`,
    };
  },

  lamps: ({ odd }: { odd: number[] }): Text => ({
    en: `The secret is to leave an even number of blocks in every column. Here ${oddColumns(odd).en}${odd.length > 0 ? "" : " already"}.`,
    zh: `诀窍是让每一列都剩下偶数块。${odd.length > 0 ? `现在${oddColumns(odd).zh}` : "可现在每一列已经都是偶数块了"}。`,
  }),

  exception: (_: object): Text => ({
    en: "Because the last move loses, there is one exception: if only 1s would stay, leave an odd number of them.",
    zh: "因为走最后一步的人输，有一个例外：如果剩下的全是 1，就要留奇数个。",
  }),

  mend({ name, drop, gain }: Mend): Text {
    const isOnly = drop.length + gain.length === 1;
    const column = isOnly
      ? { en: "the odd column", zh: "这一列" }
      : { en: "the largest odd column", zh: "最大的奇数列" };
    const pick =
      sum(drop) > sum(gain)
        ? { en: `${name.en} has a block in ${column.en}.`, zh: `${name.zh}在${column.zh}有一块。` }
        : { en: `${name.en} can grow into ${column.en}.`, zh: `${name.zh}在${column.zh}缺一块。` };
    const [from, to] = [drop, gain].map(added);
    const { en, zh } = !to
      ? { en: `Drop its ${from}`, zh: `去掉它的 ${from}` }
      : !from
        ? { en: `Give it ${to}`, zh: `给它添上 ${to}` }
        : { en: `Swap its ${from} for ${to}`, zh: `把它的 ${from} 换成 ${to}` };
    return paragraph([pick, { en: `${en}, and all are even.`, zh: `${zh}，各列就都成双了。` }]);
  },

  fewer: ({ by }: { by: number }): Text => ({
    en: `That is ${figure(by)} fewer.`,
    zh: `这样少了 ${figure(by)} 个。`,
  }),

  even: (lost: Lost): Text =>
    conclusion(
      lost,
      {
        en: "Any reply makes a column odd, and you can always even up again, until you win.",
        zh: "对方怎么走都会弄出奇数列，你总能再调成偶数，直到获胜。",
      },
      {
        en: "Any move of yours makes a column odd, and your opponent can always even up again, until you lose.",
        zh: "你怎么走都会弄出奇数列，对方总能再调成偶数，直到获胜。",
      },
    ),

  ones: (_: object): Text => ({
    en: "The last move loses, so the plan changes near the end: leave nothing above 1, and an odd number of 1s.",
    zh: "因为走最后一步的人输，快结束时要改变打法：不留大于 1 的，只留奇数个 1。",
  }),

  /** `count` is how many 1s there are once a pile's value has gone `from` one `to` the other. */
  toOnes: ({
    name,
    from,
    to,
    count,
  }: {
    pile: number;
    name: Text;
    from: number;
    to: number;
    count: number;
  }): Text => ({
    en: `In ${name.en.toLowerCase()}, turn the ${figure(from)} into ${to}, and ${count > 1 ? `there are ${figure(count)} of them` : "there is just one"}.`,
    zh: `把${name.zh}的 ${figure(from)} 变成 ${to}，就正好剩下 ${figure(count)} 个 1。`,
  }),

  oddOnes: (lost: Lost & { count: number }): Text =>
    conclusion(
      lost,
      {
        en: "Keep handing back an odd number of 1s, and your opponent must make the last move.",
        zh: "每次都留给对方奇数个 1，最后一步就只能由对方来走。",
      },
      {
        en: `You face ${lost.count > 1 ? `${figure(lost.count)} of them` : "just one"}. Whatever you do, your opponent can keep it odd, and the last move falls to you.`,
        zh: `你面对的正是 ${figure(lost.count)} 个 1。不管怎么走，对方都能保持奇数个，最后一步只能由你来走。`,
      },
    ),
};
