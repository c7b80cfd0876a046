import type { Rules } from "../../core/rules.js";
import { TAKING } from "../../core/taking.js";
import { phrase } from "../../words/words.js";

export const nim: Rules = {
  ...TAKING,
  aliases: { 尼姆游戏: {} },
  opening: { piles: [3, 4, 5] },
  rule: ({ piles }) => phrase(piles.length === 1 ? "rule.nim" : "rule.nimInPiles"),
};
