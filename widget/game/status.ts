/** What has happened and what happens now; or a step of the explanation; or the ending. */

import { toMove } from "../../src/games/referee.js";
import type { Key } from "../../src/words/keys.js";
import { sentences } from "../../src/words/lists.js";
import { type Phrase, phrase } from "../../src/words/words.js";
import { amountCount } from "../boards/actions.js";
import type { Argument } from "../boards/argument.js";
import type { Scene } from "../boards/board.js";
import { isTyped, stateOf, tell, tellDeed } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import type { Player } from "../common/history.js";
import { refusal } from "../common/refusal.js";
import { failurePhrase, nameOf } from "../common/words.js";
import type { Controller } from "./controller.js";
import { endingView } from "./ending.js";
import type { Played } from "./match.js";

/** The live region is not atomic and each thing in it has a node of its own, so each is read out once. */
export function matchStatusView(controller: Controller, scene: Scene): Described {
  const { match, now } = controller;
  const { words } = scene;
  const { why } = now;
  const winner = match?.winner;
  /** The last move is 1 back. */
  const told = (back: number): Phrase | undefined => {
    const turn = match?.turns.at(-back);
    return turn && deedOf(scene, turn, scene.turns.length - back);
  };
  const say = (said: Key | Phrase | undefined): string | undefined => said && words.say(said);
  const advice = say(adviceOf(controller, scene));
  // Advice, an explanation and the ending each need all the room.
  const isFull = !!(advice || why || winner);
  const isPlaying = match && !winner;
  return h(
    "div.row.status",
    { part: "status", "data-ended": !!winner },
    h(
      "div.log",
      {},
      h("p.older", {}, !now.undone && !isFull && say(told(2))),
      h(
        "div.news",
        { role: "status", "aria-atomic": false },
        h("p", { class: isFull && "unseen" }, say(undoing(controller, scene) ?? told(1))),
        h("p.unseen", {}, isPlaying && say(stateOf(scene))),
        h("mark.now", { hidden: !isPlaying || !!why }, isPlaying && say(turnOf(match.mover))),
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

function deedOf(scene: Scene, { by, move }: Played, turn?: number): Phrase {
  return tellDeed(scene, by === "you" ? by : nameOf(by), move, turn);
}

function turnOf(player: Player): Phrase {
  return player === "you" ? phrase("card.yourTurn") : phrase("status.turn", { player: nameOf(player) });
}

/** Moves are numbered as in a record: both players' count, from 1. */
function backAt({ turns }: Scene): Phrase {
  return phrase("status.backAt", { number: turns.length + 1 });
}

function undoing({ now: { undone } }: Controller, scene: Scene): Phrase | undefined {
  if (!undone) return undefined;
  if (!undone.wasSlip) return backAt(scene);
  return sentences(backAt(scene), deedOf(scene, undone.turn), phrase("status.mistake"));
}

function adviceOf(
  { now: { hint, draft, why }, runner: { failure } }: Controller,
  scene: Scene,
): Phrase | undefined {
  if (failure) return failurePhrase(failure);
  if (draft && !scene.move) return refusal(scene.position, toMove(scene.position, draft));
  if (!hint || why) return undefined;
  return hint.wins ? phrase("status.hint", { move: tell(scene, hint.move) }) : phrase("status.noHint");
}

/** That the game is waiting for a reply; or, until the visitor has made a move, how to make one. */
function promptOf({ match, now, runner }: Controller, scene: Scene): string | undefined {
  if (runner.isWaiting) return "…";
  const isNew = scene.isOpen && !now.draft && !now.undone && match?.humanTurns.length === 0;
  if (!isNew) return undefined;
  if (amountCount(scene) > 0) return scene.words.say("status.useButtons");
  return scene.words.say(isTyped(scene) ? "status.useTyping" : "status.useBoard");
}

/** After a loss, the first step says that the board has gone back. A screen reader has been told already. */
function stepView({ slides, at }: Argument, scene: Scene, isLookingBack: boolean): Described {
  const saysWhere = isLookingBack && at === 0;
  return h(
    "p.why",
    { part: "why", dir: "ltr" },
    h("mark", {}, `${at + 1}/${slides.length}`),
    " ",
    saysWhere && h("b", { "aria-hidden": true, dir: "auto" }, scene.words.say(backAt(scene))),
    saysWhere && " ",
    h("span", { lang: scene.lang }, slides[at].text),
  );
}

/** The one place for a button that comes and goes. No other button is ever there, so none is hit by mistake. */
function asideView(controller: Controller): Child {
  const { match, now, runner, settings } = controller;
  const aside = (name: string, label: Key, action: () => void): Described =>
    button("", settings.words.say(label), action, { class: `aside ${name}` });
  if (runner.failure) return !runner.failure.isRefusal && aside("retry", "card.tryAgain", runner.retry);
  // A hint that has a move to tell needs the room. One that has none is the best reason to change sides.
  if (!match || now.why || now.hint?.wins) return undefined;
  const slip = now.review?.slip;
  if (slip) return aside("back", "button.playOn", () => controller.rewind(match, slip));
  if (!controller.canSwapSides) return undefined;
  const [first, second] = match.players;
  const label = first === "you" ? "button.computerStarts" : "button.youStart";
  return aside("swap", label, () => controller.newGame([second, first]));
}
