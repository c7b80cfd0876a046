/** The rule, the board, what has happened, and one button. */
import type { Text } from "../../src/core/text.js";
import { type Child, h } from "../common/dom.js";
import { boardView } from "./board.js";
import type { Controller } from "./controller.js";
import type { Game } from "./game.js";
import { Refusal } from "./refusal.js";
import { WORDS } from "./words.js";

/** While a new game is on its way the button stays, and so keeps the focus. */
export function cardView(controller: Controller): Child[] {
  const { game, runner } = controller;
  const { failure } = runner;
  const { lang } = controller.settings;
  if (failure instanceof Refusal) return [h("p", { role: "alert" }, failure.says[lang])];
  if (!game) return [];
  const { position, moves, said, winner } = game;
  const state = failure ? WORDS.silence : stateOf(game);
  const onclick = failure ? runner.retry : (): void => controller.restart();
  return [
    h("p", { part: "rule" }, winner ? game.firstRules : game.rules),
    boardView(controller, game),
    h(
      "div.status",
      { part: "status", "aria-live": "polite" },
      ...(["you", "computer"] as const).map((by) => h("p", {}, said[by] && WORDS[by][lang] + said[by])),
      h("p.unseen", {}, moves[0] && WORDS.left[lang] + position?.piles.join(", ")),
      h("p", {}, state && h("b", { "data-by": winner ?? "you" }, state[lang])),
    ),
    h(
      "button.new",
      { part: "button", "data-urged": !!(winner || failure), onclick },
      (failure ? WORDS.again : WORDS.new)[lang],
    ),
  ];
}

function stateOf({ winner, moves, undecided }: Game): Text | undefined {
  if (winner) return winner === "you" ? WORDS.won : WORDS.lost;
  if (undecided) return WORDS.choose;
  return moves[0] && WORDS.turn;
}
