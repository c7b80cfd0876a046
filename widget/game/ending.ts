/** How a game ended. It covers the row of moves too, with words alone, so that a further tap there does nothing. */
import { endingPhrase } from "../../src/games/phrases.js";
import type { Position } from "../../src/types.js";
import { type Phrase, phrase, type Words } from "../../src/words/words.js";
import type { Scene } from "../boards/board.js";
import { wordingOf } from "../boards/scene.js";
import { winnersTurns } from "../boards/trail.js";
import { type Child, type Described, h } from "../common/dom.js";
import type { Player } from "../common/history.js";
import { nameOf } from "../common/words.js";
import type { Controller } from "./controller.js";
import type { Match, Played } from "./match.js";

/** The winner's last few positions are given, within so many letters. */
const MOST_LETTERS = 20;

export function endingView(controller: Controller, scene: Scene, match: Match, winner: Player): Described {
  const { position, words } = scene;
  const { by } = match.turns.at(-1) as Played;
  const lesson = lessonOf(controller, match);
  return h(
    "div.ending",
    {
      "data-over": winner,
      "data-reviewed": winner === "computer" && controller.offers("undo"),
      "data-flawless": match.isFlawless,
      "data-home": true,
      tabindex: -1,
    },
    h(
      "b",
      {},
      winner === "you" ? words.say("card.youWin") : words.say("status.wins", { player: nameOf(winner) }),
    ),
    h("p", {}, words.say(endingPhrase(by, position, scene))),
    !scene.hidesRounds && stopsView(scene, winner),
    match.isFlawless && h("p.flawless", {}, words.say("end.flawless")),
    lesson && h("p.lesson", {}, words.say(lesson)),
  );
}

/** Where a lost game went wrong, once that is known. */
function lessonOf({ now: { review } }: Controller, match: Match): Phrase | undefined {
  if (!review) return undefined;
  if (!review.slip) return phrase("end.hopeless");
  return phrase("end.slipped", { number: match.turns.indexOf(review.slip) + 1 });
}

/** "The computer left 13 9 5 1" */
function stopsView(scene: Scene, winner: Player): Child {
  const { words } = scene;
  const { reached } = wordingOf(scene);
  const all = winnersTurns(scene)
    .filter(({ piles }) => piles.some((size) => size > 0))
    .map((position) => sizesOf(position, words));
  const stops = [...all];
  while (stops.join(" ").length > MOST_LETTERS) stops.shift();
  if (!reached || stops.length < 2) return undefined;
  const lead =
    winner === "you"
      ? phrase(`trail.you.${reached}`)
      : phrase(`trail.they.${reached}`, { player: nameOf(winner) });
  return h(
    "p.stops",
    {},
    words.say(lead),
    stops.length < all.length && " …",
    ...stops.flatMap((stop) => [" ", h("mark", {}, stop)]),
  );
}

function sizesOf({ piles }: Position, words: Words): string {
  return piles.length > 1 ? piles.join(", ") : words.figure(piles[0]);
}
