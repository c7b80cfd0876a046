import type { Position } from "../types.js";
import type { Reasons, Terms } from "./index.js";

const pile = (index: number): string => `第 ${index + 1} 堆`;
const join = (sentences: string[]): string => sentences.join("");
const upTo = (limit?: number): string => (limit === 1 ? "1" : `1 到 ${limit}`);
const either = (amounts?: number[]): string | undefined => amounts?.join("、").replace(/\D(\d+)$/, " 或 $1");
const fromOne = ({ piles }: Position): string => (piles.length > 1 ? "从一堆中" : "");

/** The rules and the moves. A move's phrase has its own verb. */
export const terms: Terms = {
  games: {
    beans: {
      name: "移豆子",
      rule: (position) => `每次${fromOne(position)}拿走 ${upTo(position.limit)} 颗豆子。`,
    },
    nim: {
      name: "尼姆博弈",
      rule: (position) => `每次${fromOne(position)}拿走任意多颗。`,
    },
    merge: {
      name: "取石子并堆",
      rule: () => "每次从一堆中拿走任意多颗，剩下的可以并入另一堆（不能是空堆）。",
      pairing: {
        offer: "并入这堆",
        move: ({ mergeInto = 0 }, plain) => `${plain}，剩下的并入${pile(mergeInto)}`,
      },
    },
    subtraction: {
      name: "减法博弈",
      rule: (position) => `每次${fromOne(position)}拿走 ${either(position.takes)} 颗。`,
    },
    wythoff: {
      name: "威佐夫博弈",
      rule: () => "每次从一堆中拿走任意多颗，或从两堆中拿走一样多。",
      pairing: { offer: "两堆都拿", move: ({ take }) => `从两堆各拿走 ${take} 颗` },
    },
    fibonacci: {
      name: "斐波那契博弈",
      rule: ({ limit }) => `这次拿走 ${upTo(limit)} 颗，下一次最多拿这次的两倍。`,
    },
  },
  ending: ({ takes, last }) =>
    `${takes ? "走最后一步" : "拿到最后一颗"}的人${last === "wins" ? "赢" : "输"}。`,
  pile,
  move: ({ piles }, move) => `${piles.length > 1 ? `从${pile(move.pile)}` : ""}拿走 ${move.take} 颗`,
  join,
};

/** The explanations. */
export const reasons: Reasons = {
  pile,
  join,
  verdict: { win: "轮到走的一方有必胜的走法。", loss: "只要对方不出错，轮到走的一方必败。" },
  over: {
    wins: "已经无法再走，走最后一步的人赢了。",
    loses: "已经无法再走，走最后一步的人输了。",
  },
  tooFew: (least) => `每一堆都不够一次最少要拿的 ${least} 颗。`,
  winBy: (move) => `取胜的走法：${move}。`,
  holdOut: (move, plies) => `${move}能坚持最久，双方一共还要走 ${plies} 步。`,

  balanced:
    "把各堆的值写成二进制，每一列都有偶数个 1，即异或和为 0。改变任何一堆的值都会打破平衡，把胜机让给对方。",
  unbalanced: (sum) =>
    `把各堆的值写成二进制，有的列有奇数个 1，异或和为 ${sum}。让每一列的 1 都变成偶数个，就能获胜。`,
  endgame: (ones) =>
    `各堆的值都不超过 1，而走最后一步的人输，所以面对奇数个 1 的一方必败。现在有 ${ones} 个 1。`,
  enterEndgame: "走最后一步的人输，而且只有一堆的值大于 1，一种赢法是让各堆的值都不超过 1，并留下奇数个 1。",
  binaryCaption: "各堆的值（二进制）",
  pileColumn: "堆",
  sizeColumn: "颗数",
  valueColumn: "值",
  otherPiles: (count) => `其余 ${count} 堆`,
  nimSum: "异或和",

  beans: {
    rounds: (group) => `把 ${group} 颗看成一组：一方无论拿几颗，另一方都能把这一组拿完，所以整组不影响胜负。`,
    onePile: (size, group, left, lost) => `${size} 除以 ${group} 余 ${left}，而面对余数 ${lost} 的一方必败。`,
    values: (group) => `每堆的值是它除以 ${group} 的余数。`,
    caption: (group) => `每 ${group} 颗一组`,
    groupsColumn: "组数",
    remainderColumn: "余数",
  },
  nim: {
    values: "每堆的值就是它的颗数。",
  },
  merge: {
    values: "每个非空堆的值是它的颗数减 1。",
    even: (count) => `现在有 ${count} 个非空堆，是偶数，这一步若让堆数变成奇数就会输。`,
    odd: (count) =>
      `现在有 ${count} 个非空堆，是奇数，这时总能拿光或并掉一堆，使其余各堆的值异或和为 0，也就是二进制的每一列都有偶数个 1。`,
    onlyOnes: (count) =>
      `剩下的每堆都只有一颗，而走最后一步的人输，所以面对奇数堆的一方必败。现在有 ${count} 堆。`,
    leaveOnes: "走最后一步的人输，而且只有一堆多于一颗，所以要留下奇数堆，每堆一颗。",
    afterCaption: "走出必胜一步之后",
  },
  subtraction: {
    values: "一堆的值（SG 值）是它走一步到不了的最小的值，从 0 算起。",
    period: (start, length) => `从 ${start} 颗起，这些值每 ${length} 个循环一次。`,
    onePile: (size, value, lost) => `${size} 颗的值是 ${value}，而面对值 ${lost} 的一方必败。`,
    caption: "颗数较少时的值",
  },
  wythoff: {
    pairs: "两堆的每一种差都对应一个必败局面：较少的一堆等于差乘以黄金比 1.618…，再向下取整。",
    lastLoses: "因为走最后一步的人输，(0, 0) 和 (1, 2) 要换成 (2, 2) 和 (0, 1)。",
    reaches: ([a, b], [c, d]) => `(${a}, ${b}) 不是必败局面，但走一步就能把必败局面 (${c}, ${d}) 留给对方。`,
    isPair: ([a, b], gap) => `(${a}, ${b}) 正是差为 ${gap} 的必败局面，怎么走都到不了另一个必败局面。`,
    caption: "必败局面",
    columns: ["差", "较少的一堆", "较多的一堆"],
  },
  fibonacci: {
    setAside: "拿到最后一颗的人输，所以先把它放在一边，去争倒数第二颗。",
    onlySpare: "只剩最后一颗，不得不拿。",
    sum: (stones, sizes) =>
      sizes.length === 1
        ? `${stones} 本身就是斐波那契数，所以只有一项。`
        : `写成互不相邻的斐波那契数之和，${stones} = ${sizes.join(" + ")}。`,
    within: (smallest, limit) =>
      `最小的一项是 ${smallest}，没有超过上限 ${limit}。要想赢，就从最小的一项起整项地拿，并让对方拿不完下一项。`,
    beyond: (smallest, limit) =>
      `最小的一项是 ${smallest}，超过了上限 ${limit}，无论怎么拿，这一项最终都能由对方拿完。`,
    caption: "斐波那契分解",
    columns: ["项", "连同更小的各项"],
  },
};
