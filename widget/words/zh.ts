import type { Words } from "./index.js";

const names = { you: "你", computer: "电脑", player1: "玩家一", player2: "玩家二" };

export const zh: Words = {
  level: "难度",
  levels: { random: "随机", easy: "简单", medium: "中等", hard: "困难", perfect: "完美" },
  take: (move) => move,
  takeNothing: "拿走…",
  fewer: "少拿",
  more: "多拿",
  amount: "拿几颗",
  undo: "悔棋",
  hint: "提示",
  why: "为什么？",
  newGame: "新游戏",
  retry: "重试",
  playOn: "从那一步重来",
  letComputerStart: "让电脑先走",
  letYouStart: "让我先走",

  turn: (player) => `轮到${names[player]}了。`,
  choose: "请选择拿几颗。",
  notAllowed: "不能这样拿。",
  moved: (player, move) => `${names[player]}${move}。`,
  left: (piles) => `剩下 ${piles}。`,
  won: (player) => `${names[player]}赢了。`,
  stuck: "剩下的不够拿了。",
  winningMove: (move) => `必胜的走法：${move}。`,
  noWinningMove: "没有必胜的走法。",
  slip: (count, piles, move) => `你在第 ${count} 步错失胜机：剩下 ${piles} 时，你${move}。`,
  noSlip: "这一局你一直没有必胜的走法。",
  failed: "电脑没有回应，这一局还在。",

  wrong: (attribute, wanted) => `Beanstone 不能用 ${attribute}。${wanted}`,
  oneOf: (values) => `可选：${values}。`,
  wholes: (least, most) => `请用不小于 ${least} 的整数，前面不加 0，最多 ${most} 个。`,
  onlyIn: (games) => `它只用于 ${games}。`,
  pileCount: (count) => `请用 ${count} 堆。`,
  tooMany: (most) => `一共最多 ${most} 颗。`,
  noMove: "一步也不能走。",
};
