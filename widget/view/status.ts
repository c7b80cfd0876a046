import { describeMove, TERMS } from "../../src/words/index.js";
import type { Controller } from "../controller.js";
import type { Match, Turn } from "../match.js";
import { WORDS } from "../words/index.js";
import { swapView } from "./controls.js";
import { type Described, h } from "./dom.js";

/** The last two moves, and what happens now. All but the older move is a live region. */
export function statusView(game: Controller): Described {
  const { match, now } = game;
  const { lang } = game.settings;
  const words = WORDS[lang];
  const told = (turn: Turn | undefined): string | undefined =>
    turn && words.moved(turn.by, describeMove(turn.from, turn.move, lang));
  const error = now.failure?.error;
  const headline = !match ? "…" : match.winner ? words.won(match.winner) : words.turn(match.mover);
  return h(
    "div.log",
    { part: "status", tabindex: -1 },
    told(match?.turns.at(-2)),
    h(
      "div",
      { role: "status" },
      h("p", {}, told(match?.turns.at(-1))),
      h("p.unseen", {}, match && words.left(match.position.piles.join(", "))),
      h("b.now", { "data-over": !!match?.winner }, headline),
      " ",
      error ? (error.code === "too_much_work" ? error.message : words.failed) : match && advice(game, match),
    ),
    match && swapView(game, match),
  );
}

function advice(game: Controller, match: Match): string {
  const { lang } = game.settings;
  const words = WORDS[lang];
  const { draft, hint, review } = game.now;
  const { position } = match;
  if (match.winner) {
    const sentences = position.piles.some(Boolean) ? [words.stuck] : [];
    if (review?.slip) {
      const { from, move } = review.slip;
      const count = match.humanTurns.indexOf(review.slip) + 1;
      sentences.push(words.slip(count, from.piles.join(", "), describeMove(from, move, lang)));
    } else if (review) sentences.push(words.noSlip);
    return TERMS[lang].join(sentences);
  }
  if (!game.open) return "";
  if (game.now.isWaiting) return "…";
  if (draft && !game.move) return words.notAllowed;
  if (hint) return hint.win ? words.winningMove(describeMove(position, hint.win, lang)) : words.noWinningMove;
  return words.choose;
}
