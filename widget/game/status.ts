/** What has happened and what happens now; or a step of the explanation; or the ending. */
import type { Text } from "../../src/core/text.js";
import { toMove } from "../../src/games/referee.js";
import { amountCount } from "../boards/actions.js";
import type { Argument } from "../boards/argument.js";
import type { Scene } from "../boards/board.js";
import { isTyped, stateOf, tell } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { refusal } from "../common/refusal.js";
import { failureText, TRY_AGAIN } from "../common/words.js";
import type { Controller } from "./controller.js";
import { endingView } from "./ending.js";
import { backAt, did, hinted, turnOf, wentBack } from "./words.js";

const WORDS = {
  useBoard: { en: "Choose on the board.", zh: "请在上面点选。" },
  useButtons: { en: "Press a button below.", zh: "请点下面的按钮。" },
  useTyping: { en: "Type your move.", zh: "请输入数量。" },
  playOn: { en: "Play on from there", zh: "从那一步重来" },
  computerStarts: { en: "Let the computer start", zh: "让电脑先走" },
  youStart: { en: "Let me start", zh: "让我先走" },
} satisfies Record<string, Text>;

/** The live region is not atomic and each thing in it has a node of its own, so each is read out once. */
export function matchStatusView(controller: Controller, scene: Scene): Described {
  const { match, now } = controller;
  const { lang } = scene;
  const { why } = now;
  const winner = match?.winner;
  /** The last move is 1 back. */
  const told = (back: number): string | undefined => {
    const turn = match?.turns.at(-back);
    return turn && did(turn.by, tell(scene, turn.move, true, scene.turns.length - back))[lang];
  };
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
        h("span", { "aria-hidden": true }, !isFull && promptOf(controller, scene)),
        why && stepView(why, scene, !!match?.isLookingBack),
        match && winner && endingView(controller, scene, match, winner),
      ),
    ),
    asideView(controller),
  );
}

/** Moves are numbered as in a record: both players' count, from 1. */
function undoing({ now: { undone } }: Controller, scene: Scene): Text | undefined {
  if (!undone) return undefined;
  const number = scene.turns.length + 1;
  return undone.wasSlip ? wentBack(number, tell(scene, undone.turn.move, true)) : backAt(number);
}

function adviceOf(
  { now: { hint, draft, why }, runner: { failure } }: Controller,
  scene: Scene,
): Text | undefined {
  if (failure) return failureText(failure);
  if (draft && !scene.move) return refusal(scene.position, toMove(scene.position, draft));
  return hint && !why ? hinted(hint.wins && tell(scene, hint.move)) : undefined;
}

/** That the game is waiting for a reply; or, until the visitor has made a move, how to make one. */
function promptOf({ match, now, runner }: Controller, scene: Scene): string | undefined {
  if (runner.isWaiting) return "…";
  const isNew = scene.isOpen && !now.draft && !now.undone && match?.humanTurns.length === 0;
  if (!isNew) return undefined;
  if (amountCount(scene) > 0) return WORDS.useButtons[scene.lang];
  return (isTyped(scene) ? WORDS.useTyping : WORDS.useBoard)[scene.lang];
}

/** After a loss, the first step says that the board has gone back. A screen reader has been told already. */
function stepView({ slides, at }: Argument, scene: Scene, isLookingBack: boolean): Described {
  const number = scene.turns.length + 1;
  return h(
    "p.why",
    { part: "why" },
    h("mark", {}, `${at + 1}/${slides.length}`),
    " ",
    isLookingBack && at === 0 && h("b", { "aria-hidden": true }, `${backAt(number)[scene.lang]} `),
    slides[at].text,
  );
}

/** The one place for a button that comes and goes. No other button is ever there, so none is hit by mistake. */
function asideView(controller: Controller): Child {
  const { match, now, runner, settings } = controller;
  const aside = (name: string, label: Text, action: () => void): Described =>
    button("", label[settings.lang], action, { class: `aside ${name}` });
  if (runner.failure) return runner.failure.canRetry && aside("retry", TRY_AGAIN, runner.retry);
  if (!match || now.why || now.hint) return undefined;
  const slip = now.review?.slip;
  if (slip) return aside("back", WORDS.playOn, () => controller.rewind(match, slip));
  if (!controller.canSwapSides) return undefined;
  const [first, second] = match.players;
  const label = first === "you" ? WORDS.computerStarts : WORDS.youStart;
  return aside("swap", label, () => controller.newGame([second, first]));
}
