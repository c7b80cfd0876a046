/** What has happened and what happens now; or a step of the explanation; or the ending. */
import { figure, type Text } from "../../src/core/text.js";
import { describeFinish } from "../../src/games/describe.js";
import { amountAt, toMove } from "../../src/games/referee.js";
import type { Position } from "../../src/types.js";
import type { Scene } from "../boards/board.js";
import { stateOf, tell, wordsOf } from "../boards/scene.js";
import { winnersTurns } from "../boards/trail.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { refusal } from "../common/refusal.js";
import { failureText, PLAYERS, type Player, TRY_AGAIN } from "../common/words.js";
import type { Controller } from "./controller.js";
import type { Match, Played } from "./match.js";
import { did, ended, hinted, slipped, turnOf, wentBack, won } from "./words.js";

const PROMPT: Text = { en: "Choose on the board.", zh: "请点选。" };
/** The ending gives the winner's last few positions, within so many letters. */
const MOST_LETTERS = 20;

/** The live region is not atomic and each thing in it has a node of its own, so each is read out once. */
export function matchStatusView(controller: Controller, scene: Scene): Described {
  const { match, now } = controller;
  const { lang } = scene;
  const { why } = now;
  const winner = match?.winner;
  const told = (back: number): string | undefined => {
    const turn = match?.turns.at(-back);
    return turn && did(turn.by, tell(scene, turn.move, true, scene.turns.length - back))[lang];
  };
  const isNew = scene.isOpen && !now.draft && !now.undone && match?.humanTurns.length === 0;
  const advice = adviceOf(controller, scene)?.[lang];
  // Advice, an explanation and the ending each need all the room.
  const isFull = !!(advice || why || winner);
  const isPlaying = match && !winner;
  return h(
    "div.row.status",
    { part: "status", "data-ended": !!winner },
    h(
      "div.log",
      {},
      h("p.older", {}, !now.undone && !isFull && told(2)),
      h(
        "div.news",
        { role: "status", "aria-atomic": false },
        h("p", { class: isFull && "unseen" }, undoing(controller, scene)?.[lang] ?? told(1)),
        h("p.unseen", {}, isPlaying && stateOf(scene)[lang]),
        h("mark.now", { hidden: !isPlaying || !!why }, isPlaying && turnOf(match.mover)[lang]),
        " ",
        h("span", {}, advice),
        h(
          "span",
          { "aria-hidden": true },
          !isFull && (controller.runner.isWaiting ? "…" : isNew && PROMPT[lang]),
        ),
        why &&
          h(
            "p.why",
            { part: "why" },
            h("mark", {}, `${why.at + 1}/${why.slides.length}`),
            " ",
            why.slides[why.at].text,
          ),
        match && winner && endingView(controller, scene, match, winner),
      ),
    ),
    asideView(controller),
  );
}

/** Moves are numbered as in a record: both players' count, from 1. */
function undoing({ now: { undone } }: Controller, scene: Scene): Text | undefined {
  const number = scene.turns.length + 1;
  if (undone?.wasSlip) return wentBack(number, tell(scene, undone.turn.move, true));
  return undone && { en: `Back at move ${number}.`, zh: `已回到第 ${number} 步。` };
}

function adviceOf(
  { now: { hint, draft, why }, runner: { failure } }: Controller,
  scene: Scene,
): Text | undefined {
  if (failure) return failureText(failure);
  if (draft && !scene.move) return refusal(scene.position, toMove(scene.position, draft));
  return hint && !why ? hinted(hint.wins && tell(scene, hint.move)) : undefined;
}

function endingView({ now: { review } }: Controller, scene: Scene, match: Match, winner: Player): Described {
  const { position, lang } = scene;
  const { by } = match.turns.at(-1) as Played;
  const isStuck = amountAt(position, 0) > 1 && position.piles.some(Boolean);
  const slip = review?.slip;
  const lesson = slip
    ? slipped(match.turns.indexOf(slip) + 1)
    : review && { en: "You never had a winning move.", zh: "这一局你一直没有必胜的走法。" };
  const { reached } = wordsOf(scene);
  const all = winnersTurns(scene)
    .filter(({ piles }) => piles.some(Boolean))
    .map(nameOf);
  const stops = all.filter((_, i) => `${all.slice(i)}`.length <= MOST_LETTERS);
  return h(
    "div.ending",
    { "data-over": winner, "data-home": true, tabindex: -1 },
    h("b", {}, won(winner)[lang]),
    h(
      "p",
      {},
      isStuck && { en: "Too few are left to take. ", zh: "剩下的不够拿了。" }[lang],
      ended(by, describeFinish(position, scene), by === winner)[lang],
    ),
    reached &&
      stops.length > 1 &&
      h(
        "p.stops",
        {},
        { en: `${PLAYERS[winner].en} ${reached.en}`, zh: PLAYERS[winner].zh + reached.zh }[lang],
        stops.length < all.length && " …",
        ...stops.flatMap((stop) => [" ", h("mark", {}, stop)]),
      ),
    lesson && h("p.lesson", { "data-beside": !!slip }, lesson[lang]),
  );
}

function nameOf({ piles }: Position): string {
  return piles.length > 1 ? piles.join(", ") : figure(piles[0]);
}

/** The one place for a button that comes and goes. No other button is ever there, so none is hit by mistake. */
function asideView(controller: Controller): Child {
  const { match, now, runner, settings } = controller;
  const aside = (name: string, label: Text, action: () => void): Described =>
    button("", label[settings.lang], action, { class: `aside ${name}` });
  const slip = now.review?.slip;
  if (runner.failure) return runner.failure.canRetry && aside("retry", TRY_AGAIN, runner.retry);
  if (!match || now.why || now.hint) return undefined;
  if (slip)
    return aside("back", { en: "Play on from there", zh: "从那一步重来" }, () =>
      controller.rewind(match, slip),
    );

  // Until the visitor has moved, the other side may start instead; but a deal is winnable only as dealt.
  const [first, second] = match.players;
  const { deal, moves } = settings.beginning;
  const canSwap = controller.offers("new") && !deal && moves.length + match.humanTurns.length === 0;
  const label =
    first === "you"
      ? { en: "Let the computer start", zh: "让电脑先走" }
      : { en: "Let me start", zh: "让我先走" };
  return (
    canSwap &&
    first !== "player1" &&
    !now.undone?.wasSlip &&
    !match.isLookingBack &&
    aside("swap", label, () => controller.newGame([second, first]))
  );
}
