/** The heading and the rule, the board, what has happened, and "New game". */
import type { Key } from "../../src/words/keys.js";
import { teachingLang } from "../../src/words/languages.js";
import type { Phrasebook } from "../../src/words/look-up.js";
import { type Child, type Described, h } from "../common/dom.js";
import { boardView } from "./board.js";
import type { Controller } from "./controller.js";
import type { Game } from "./game.js";
import { say } from "./say.js";

/** `authorsLang` is that of a heading or a rule that the author wrote. */
export function cardView(controller: Controller, authorsLang?: string): Child[] {
  const { game, complaint, loader, settings } = controller;
  const { phrasebook, language } = loader;
  if (complaint) return [h("p", { role: "alert", lang: teachingLang(language), dir: "auto" }, complaint)];
  if (!game || !phrasebook) return [];
  const { heading, rule } = settings;
  const { winner } = game;
  const usualRule = winner ? game.firstRules : game.rules;
  const textView = (part: string, text: string | undefined, lang: string | undefined): Child =>
    text !== "none" && h("p", { part, lang, dir: "auto" }, text);
  return [
    h(
      "div.head",
      {},
      heading && textView("title", heading, authorsLang),
      textView("rule", rule || usualRule, rule ? authorsLang : phrasebook.ours),
    ),
    boardView(controller, game, phrasebook),
    statusView(controller, game, phrasebook),
    h(
      "button.new",
      { part: "button", "data-urged": !!winner, onclick: () => controller.restart() },
      say(phrasebook, "card.newGame"),
    ),
  ];
}

/** "Try again" stands where there is otherwise only text, so a second tap on it can do no harm. */
function statusView(
  { runner: { failure, retry } }: Controller,
  game: Game,
  phrasebook: Phrasebook,
): Described {
  const { position, moves, said, winner } = game;
  const state = stateOf(game);
  // A move is in the service's words, and the phrase around it may be in the author's language.
  const movedView = (key: Key, move: string | undefined): Described =>
    h("p", {}, move && say(phrasebook, key, h("span", { lang: phrasebook.ours }, move)));
  const lines = failure
    ? [h("p", {}, say(phrasebook, failure.isSilence ? "card.noConnection" : "card.noAnswer"))]
    : [movedView("tiny.yourMove", said.you), movedView("tiny.computersMove", said.computer)];
  const now = failure
    ? h("button.main", { part: "button", onclick: retry }, say(phrasebook, "card.tryAgain"))
    : state && h("b", { "data-by": winner ?? "you" }, say(phrasebook, state));
  return h(
    "div.status",
    { part: "status", "aria-live": "polite" },
    h("div.log", {}, ...lines),
    h("p.unseen", {}, moves[0] && say(phrasebook, "card.left", position?.piles.join(", "))),
    h("p", {}, now),
  );
}

function stateOf({ winner, moves, undecided }: Game): Key | undefined {
  if (winner) return winner === "you" ? "card.youWin" : "tiny.youLose";
  if (undecided) return "tiny.chooseOne";
  return moves[0] && "card.yourTurn";
}
