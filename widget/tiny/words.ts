/** What the service has no words for. */
import type { Text } from "../../src/core/text.js";

export const WORDS = {
  you: { en: "You: ", zh: "你：" },
  computer: { en: "Computer: ", zh: "电脑：" },
  turn: { en: "Your turn.", zh: "轮到你了。" },
  choose: { en: "Choose one.", zh: "请选一种。" },
  won: { en: "You win!", zh: "你赢了！" },
  lost: { en: "You lose.", zh: "你输了。" },
  silence: { en: "The computer did not answer.", zh: "电脑没有回应。" },
  again: { en: "Try again", zh: "重试" },
  new: { en: "New game", zh: "新游戏" },
  left: { en: "Left: ", zh: "还剩：" },
  pile: { en: "Pile #", zh: "第 # 堆" },
  take: { en: "Just take", zh: "只拿走" },
  merge: { en: "Merge here", zh: "并入这堆" },
  both: { en: "Both piles", zh: "两堆都拿" },
  tooMuch: { en: "this game needs widget.js.", zh: "这局游戏要用 widget.js。" },
  noMove: { en: "piles must leave a move to make.", zh: "piles 至少要能走一步。" },
} satisfies Record<string, Text>;
