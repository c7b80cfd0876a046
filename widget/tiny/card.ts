/** The rule, the board, what has happened, and one button. */
import { type Child, h } from "../common/dom.js";
import { type Failure, WRONG } from "./ask.js";
import { boardView, type Tap } from "./board.js";
import type { Game } from "./game.js";
import type { Say, Word } from "./words.js";

export function cardView(
  game: Game | undefined,
  failure: Failure | undefined,
  piece: string,
  say: Say,
  tap: Tap,
  again: () => void,
): Child[] {
  if (failure?.code === WRONG) return [h("p", { role: "alert" }, failure.message)];
  if (!game || !(game.position || failure)) return [];
  const { position, rules, moves, said, winner } = game;
  const state = failure ? "silence" : stateOf(game);
  return [
    h("p", { part: "rule" }, rules),
    boardView(game, piece || (position?.game === "beans" ? "bean" : "stone"), say, tap),
    h(
      "div.status",
      { part: "status", "aria-live": "polite" },
      ...(["you", "computer"] as const).map((by) => h("p", {}, said[by] && say(by) + said[by])),
      h("p.unseen", {}, moves[0] && say("left") + position?.piles.join(", ")),
      h("p", {}, state && h("b", { "data-by": winner ?? "you" }, say(state))),
    ),
    h(
      "button.new",
      { part: "button", "data-urged": !!(winner || failure), onclick: again },
      say(failure ? "again" : "new"),
    ),
  ];
}

function stateOf({ winner, moves, offered }: Game): Word | undefined {
  if (winner) return winner === "you" ? "won" : "lost";
  return offered[0] ? "choose" : moves[0] && "turn";
}
