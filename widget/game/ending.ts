/** How a game ended. It covers the row of moves too, with words alone, so that a further tap there does nothing. */
import { figure, type Text } from "../../src/core/text.js";
import { describeFinish } from "../../src/games/describe.js";
import { amountAt } from "../../src/games/referee.js";
import type { Position } from "../../src/types.js";
import type { Scene } from "../boards/board.js";
import { wordsOf } from "../boards/scene.js";
import { winnersTurns } from "../boards/trail.js";
import { type Child, type Described, h } from "../common/dom.js";
import { PLAYERS, type Player } from "../common/words.js";
import type { Controller } from "./controller.js";
import type { Match, Played } from "./match.js";
import { ended, slipped, won } from "./words.js";

/** The winner's last few positions are given, within so many letters. */
const MOST_LETTERS = 20;

const WORDS = {
  stuck: { en: "Too few are left to take. ", zh: "剩下的不够拿了。" },
  hopeless: { en: "You never had a winning move.", zh: "这一局你一直没有必胜的走法。" },
  flawless: { en: "You beat Perfect, with no help.", zh: "不靠帮助，战胜了“完美”难度。" },
} satisfies Record<string, Text>;

export function endingView(controller: Controller, scene: Scene, match: Match, winner: Player): Described {
  const { position, lang } = scene;
  const { by } = match.turns.at(-1) as Played;
  const isStuck = amountAt(position, 0) > 1 && position.piles.some((size) => size > 0);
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
    h("b", {}, won(winner)[lang]),
    h("p", {}, isStuck && WORDS.stuck[lang], ended(by, describeFinish(position, scene), by === winner)[lang]),
    !scene.hidesRounds && stopsView(scene, winner),
    match.isFlawless && h("p.flawless", {}, WORDS.flawless[lang]),
    lesson && h("p.lesson", {}, lesson[lang]),
  );
}

/** Where a lost game went wrong, once that is known. */
function lessonOf({ now: { review } }: Controller, match: Match): Text | undefined {
  if (!review) return undefined;
  return review.slip ? slipped(match.turns.indexOf(review.slip) + 1) : WORDS.hopeless;
}

/** "The computer left 13 9 5 1" */
function stopsView(scene: Scene, winner: Player): Child {
  const { reached } = wordsOf(scene);
  const all = winnersTurns(scene)
    .filter(({ piles }) => piles.some((size) => size > 0))
    .map(nameOf);
  const stops = [...all];
  while (stops.join(" ").length > MOST_LETTERS) stops.shift();
  if (!reached || stops.length < 2) return undefined;
  const lead = { en: `${PLAYERS[winner].en} ${reached.en}`, zh: `${PLAYERS[winner].zh}${reached.zh}` };
  return h(
    "p.stops",
    {},
    lead[scene.lang],
    stops.length < all.length && " …",
    ...stops.flatMap((stop) => [" ", h("mark", {}, stop)]),
  );
}

function nameOf({ piles }: Position): string {
  return piles.length > 1 ? piles.join(", ") : figure(piles[0]);
}
