import type { Rules } from "../../core/rules.js";
import { TAKING, takeEachTurn } from "../../core/taking.js";

export const nim: Rules = {
  ...TAKING,
  name: { en: "Nim", zh: "尼姆博弈" },
  aliases: ["尼姆游戏"],
  opening: { piles: [3, 4, 5] },
  rule: (position, { unit }) => takeEachTurn(position, { en: "any number", zh: `任意多${unit}` }),
};
