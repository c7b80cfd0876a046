import { figure, type Text, tupleOf } from "../../core/text.js";

export const WORDS = {
  /** The lost pair nearest the end. */
  endPair: ({ pair }: { pair: number[] }): Text =>
    pair[1] === 0
      ? {
          en: "Start from the end: whoever faces (0, 0) has lost.",
          zh: "从结局想起：面对 (0, 0) 的人已经输了。",
        }
      : {
          en: "The last move loses, so whoever faces (0, 1) is lost.",
          zh: "走最后一步的人输，所以面对 (0, 1) 的人必败。",
        },

  secondPair: ({ pair }: { pair: number[] }): Text => ({
    en: `Any pair one move from there is won. The first that is not, ${tupleOf(pair)}, is lost too.`,
    zh: `一步能走到那里的都必胜。第一个走不到的是 ${tupleOf(pair)}，它也必败。`,
  }),

  morePairs: ({ pairs }: { pairs: number[][] }): Text => ({
    en: `Each new lost pair takes the smallest unused number, and the next unused gap: ${pairs.map(tupleOf).join(", ")}…`,
    zh: `往后每次取没用过的最小数和最小差：${pairs.map(tupleOf).join("、")}……都必败。`,
  }),

  goldenRatio: ({ gap, smaller }: { gap: number; smaller: number }): Text => ({
    en: `A short cut: multiply the gap by the golden ratio, 1.618…, and round down. The gap ${figure(gap)} starts at ${figure(smaller)}.`,
    zh: `有个捷径：把差乘以黄金比 1.618…，去掉小数。差是 ${figure(gap)} 时，较小的数就是 ${figure(smaller)}。`,
  }),

  reachPair: ({ pair }: { pair: number[] }): Text => ({
    en: `The lost pair ${tupleOf(pair)} is one move away.`,
    zh: `必败局面 ${tupleOf(pair)} 一步就能走到。`,
  }),

  apart: ({ pair, isWon }: { pair: number[]; isWon: boolean }): Text =>
    isWon
      ? {
          en: `No other lost pair shares a number or a gap with ${tupleOf(pair)}, so your opponent cannot reach one. You always can.`,
          zh: `别的必败局面和 ${tupleOf(pair)} 数不同，差也不同，所以对方走不到，而你总能走到。`,
        }
      : {
          en: `You face the lost pair ${tupleOf(pair)}. No other shares a number or its gap, so every move hands over the win.`,
          zh: `你面对的 ${tupleOf(pair)} 正是必败局面。别的和它数不同，差也不同，你怎么走都到不了。`,
        },
};
