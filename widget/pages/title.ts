import { clip } from "../../src/core/quote.js";
import type { Lang, Text } from "../../src/core/text.js";
import { DEFAULT_GAME, GAME_NAMES, RULES } from "../../src/games/rules.js";
import { toGame } from "../../src/input/spelling.js";
import type { Get } from "../common/attributes.js";
import type { Shown } from "../lesson/show.js";

export const SHOWN_NAMES: Record<Shown, Text> = {
  game: { en: "Game", zh: "游戏" },
  table: { en: "Table", zh: "胜负表" },
  why: { en: "Explanation", zh: "讲解" },
  review: { en: "Review", zh: "复盘" },
  quiz: { en: "Quiz", zh: "测验" },
  setup: { en: "New rules", zh: "改规则" },
};

/** What tells one tab or frame from another: "Nim 3,4,5 · Table". */
export function titleOf(shown: readonly Shown[], get: Get, lang: Lang): string {
  const game = GAME_NAMES.find((name) => name === toGame(get("game"))) ?? DEFAULT_GAME;
  const numbers = clip(get("target") || get("piles"));
  const name = get("heading") || `${RULES[game].name[lang]} ${/\d/.test(numbers) ? numbers : ""}`.trim();
  return [name, ...shown.filter((each) => each !== "game").map((each) => SHOWN_NAMES[each][lang])].join(
    " · ",
  );
}
