/** The rule, the board, what has happened, and one button. */
import type { Key } from "../../src/words/keys.js";
import { type Child, h } from "../common/dom.js";
import { boardView } from "./board.js";
import type { Controller } from "./controller.js";
import type { Game } from "./game.js";
import { Refusal } from "./refusal.js";

const MOVED = { you: "tiny.yourMove", computer: "tiny.computersMove" } as const;

/** While a new game is on its way the button stays, and so keeps the focus. */
export function cardView(controller: Controller): Child[] {
  const { game, runner } = controller;
  const { failure } = runner;
  const { words } = controller;
  const { lang } = controller.settings;
  if (failure instanceof Refusal) return [h("p", { role: "alert" }, failure.says[lang])];
  if (!game) return [];
  const { position, moves, said, winner } = game;
  const state = failure ? "card.noAnswer" : stateOf(game);
  const onclick = failure ? runner.retry : (): void => controller.restart();
  return [
    h("p", { part: "rule" }, winner ? game.firstRules : game.rules),
    boardView(controller, game),
    h(
      "div.status",
      { part: "status", "aria-live": "polite" },
      ...(["you", "computer"] as const).map((by) =>
        h("p", {}, said[by] && words.say(MOVED[by], { move: said[by] })),
      ),
      h("p.unseen", {}, moves[0] && words.say("card.left", { piles: `${position?.piles.join(", ")}` })),
      h("p", {}, state && h("b", { "data-by": winner ?? "you" }, words.say(state))),
    ),
    h(
      "button.new",
      { part: "button", "data-urged": !!(winner || failure), onclick },
      words.say(failure ? "card.tryAgain" : "card.newGame"),
    ),
  ];
}

function stateOf({ winner, moves, undecided }: Game): Key | undefined {
  if (winner) return winner === "you" ? "card.youWin" : "tiny.youLose";
  if (undecided) return "tiny.chooseOne";
  return moves[0] && "card.yourTurn";
}
