import { describeRules, TERMS } from "../../src/words/index.js";
import type { Controller } from "../controller.js";
import { boardView } from "./board.js";
import { actionsView, levelView, toolsView } from "./controls.js";
import { type Child, h } from "./dom.js";
import { statusView } from "./status.js";
import { whyView } from "./why.js";

export function gameView(game: Controller): Child[] {
  const { match, settings, now } = game;
  const position = match?.position ?? settings.setup.start;
  const { name } = TERMS[settings.lang].games[position.game];
  return [
    h(
      "div.row.head",
      {},
      h("b", { part: "title" }, name),
      settings.setup.opponent === "computer" && levelView(game),
    ),
    h("p.rule", { part: "rule" }, describeRules(match?.winner ? match.start : position, settings.lang)),
    h(
      "div",
      {
        role: "group",
        "aria-label": name,
        "data-mover": match?.winner ?? match?.mover,
        "data-long": position.piles.length > 5,
      },
      match && boardView(game, match),
      h("div.bar", {}, statusView(game), actionsView(game)),
    ),
    toolsView(game),
    h("div", { "aria-live": "polite" }, now.why && whyView(now.why, position, settings.lang)),
  ];
}
