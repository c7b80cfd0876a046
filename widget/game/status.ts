/** What has happened, what happens now, and the ending. */
import { listOf, type Text } from "../../src/core/text.js";
import { describeFinish, describeMove, describeState } from "../../src/games/describe.js";
import { amountAt, toMove } from "../../src/games/referee.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { canRetry, failureText, type Player, TRY_AGAIN } from "../common/words.js";
import type { Match, Turn } from "./match.js";
import { refusal } from "./replies.js";
import type { Stage } from "./stage.js";
import { did, ended, hinted, slipped, turnOf, wentBack, won } from "./words.js";

const PROMPT: Text = { en: "Choose on the board.", zh: "请点选。" };

/** The live region is not atomic and each thing in it has a node of its own, so each is read out once. */
export function statusView(stage: Stage): Described {
  const { controller, scene } = stage;
  const { match, now } = controller;
  const { lang } = scene;
  const told = (turn: Turn | undefined): string | undefined => turn && did(turn.by, deed(stage, turn))[lang];
  const winner = match?.winner;
  const isNew = scene.isOpen && !now.draft && !now.undone && match?.humanTurns.length === 0;
  const advice = adviceOf(stage)?.[lang];
  return h(
    "div.row.status",
    { part: "status" },
    h(
      "div.log",
      {},
      h("p.older", {}, !now.undone && told(match?.turns.at(-2))),
      h(
        "div",
        { role: "status", "aria-atomic": false },
        h("p", {}, match && (undoing(stage, match)?.[lang] ?? told(match.turns.at(-1)))),
        h("p.unseen", {}, match && !winner && describeState(scene.position, scene)[lang]),
        h("mark.now", { hidden: !match || !!winner }, match && !winner && turnOf(match.mover)[lang]),
        " ",
        h("span", {}, advice),
        h(
          "span",
          { "aria-hidden": true },
          !advice && !winner && (now.isWaiting ? "…" : isNew && PROMPT[lang]),
        ),
        match && winner && endingView(stage, match, winner),
      ),
    ),
    asideView(stage),
  );
}

function deed({ scene }: Stage, { position, move }: Turn): Text {
  return describeMove(position, move, true, scene);
}

function undoing(stage: Stage, match: Match): Text | undefined {
  const { undone } = stage.controller.now;
  if (undone?.wasSlip) return wentBack(match.humanTurns.length + 1, deed(stage, undone.turn));
  const count = match.turns.length + 1;
  return undone && { en: `Back at move ${count}.`, zh: `已回到第 ${count} 步。` };
}

function adviceOf({ controller, scene, move }: Stage): Text | undefined {
  const { failure, hint, draft } = controller.now;
  const { position } = scene;
  if (failure) return failureText(failure);
  if (draft && !move) return refusal(position, toMove(position, draft));
  return hint && hinted(hint.wins && describeMove(position, hint.move, false, scene));
}

/** It is part of the status, and is shown over the board. */
function endingView(stage: Stage, match: Match, winner: Player): Described {
  const { controller, scene } = stage;
  const { position, lang } = scene;
  const { review } = controller.now;
  const { by } = match.turns.at(-1) as Turn;
  const isStuck = amountAt(position, 0) > 1 && position.piles.some(Boolean);
  const slip = review?.slip;
  const lesson = slip
    ? slipped(match.humanTurns.indexOf(slip) + 1, listOf(slip.position.piles), deed(stage, slip))
    : review && { en: "You never had a winning move.", zh: "这一局你一直没有必胜的走法。" };
  return h(
    "div.ending",
    { "data-over": winner },
    h(
      "div",
      {},
      h("b", {}, won(winner)[lang]),
      h(
        "p",
        {},
        isStuck && { en: "Too few are left to take. ", zh: "剩下的不够拿了。" }[lang],
        ended(by, describeFinish(position, scene), by === winner)[lang],
      ),
      h("p", {}, lesson?.[lang]),
    ),
  );
}

/** The one place for a button that comes and goes. No other button is ever there, so none is hit by mistake. */
function asideView({ controller, scene }: Stage): Child {
  const { match, now, settings } = controller;
  const aside = (name: string, label: Text, action: () => void): Described =>
    button("", label[scene.lang], action, { class: `aside ${name}` });
  const slip = now.review?.slip;
  if (now.failure) return canRetry(now.failure) && aside("retry", TRY_AGAIN, now.failure.retry);
  if (!match) return undefined;
  if (slip)
    return aside("back", { en: "Play on from there", zh: "从那一步重来" }, () =>
      controller.rewind(match, slip),
    );

  // Until the visitor has moved, the other side may start instead; but a deal is winnable only as dealt.
  const [first, second] = match.players;
  const { deal, moves } = settings.setup;
  const canSwap = controller.offers("new") && !deal && moves.length + match.humanTurns.length === 0;
  const label =
    first === "you"
      ? { en: "Let the computer start", zh: "让电脑先走" }
      : { en: "Let me start", zh: "让我先走" };
  return (
    canSwap &&
    first !== "player1" &&
    !now.undone?.wasSlip &&
    aside("swap", label, () => controller.newGame([second, first]))
  );
}
