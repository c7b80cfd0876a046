/** The learner's card. */
import type { Lang } from "../../../src/core/text.js";
import { describeRules } from "../../../src/games/describe.js";
import { ELEMENTS } from "../../../src/setup/elements.js";
import type { Look } from "../../../src/setup/start.js";
import type { Move } from "../../../src/types.js";
import { actionsView, keyHandlers } from "../../boards/actions.js";
import type { Scene } from "../../boards/board.js";
import { boardView, sceneOf } from "../../boards/scene.js";
import { button } from "../../common/button.js";
import { type Described, h, type Props } from "../../common/dom.js";
import { clamp, type Room } from "../../common/fit.js";
import { headingOf } from "../../common/heading.js";
import { cupsView, leastCupsHeight } from "./cups.js";
import { progressView } from "./progress.js";
import type { Session } from "./session.js";
import { statusText } from "./words.js";

/** The pile's share of the board's height. Where the cups need more than the rest, it gives way to the least, in em. */
const PILE_HEIGHT = { share: 0.38, least: 3.6 };
const PRACTICE_GAMES = [1, 10, 100];

export function learnerView(
  session: Session,
  look: Look,
  room: Room,
  lang: Lang,
  authorsVoice?: Props,
): Described {
  const { machine, bout } = session;
  const spareHeight = room.height - leastCupsHeight(session, room.width);
  const pileHeight = clamp(PILE_HEIGHT.least, spareHeight, PILE_HEIGHT.share * room.height);
  const scene = pileScene(session, look, { ...room, height: pileHeight, sure: pileHeight, least: 0.5 }, lang);
  const cups = cupsView(session, { ...room, height: room.height - pileHeight }, lang);
  const play = (move: Move): void => session.play(move);
  const { name, title } = headingOf(look.heading, ELEMENTS.learner.name[lang], authorsVoice);
  const props = { part: "game", role: "group", "aria-label": name, "--cups": machine.cups.length };
  const isPlaying = bout && !bout.result;
  return h(
    "div.card.learner",
    { ...props, ...keyHandlers(scene, play) },
    headView(session, title, lang),
    h(
      "p.rule",
      { part: "rule", ...(look.rule && authorsVoice) },
      look.rule ?? describeRules(machine.start, scene)[lang],
    ),
    boardView({ ...scene, play }, { "data-fixed": true }, cups),
    h(
      "div.turn",
      { "data-ended": !isPlaying },
      h("p.said", { role: "status", part: "status", tabindex: -1 }, statusText(session)[lang]),
      isPlaying ? actionsView(scene, play) : newGameView(session, lang),
    ),
    progressView(session, lang),
    practiceView(session, lang),
  );
}

function pileScene(session: Session, look: Look, room: Room, lang: Lang): Scene {
  const { machine, bout, draft, isOpen } = session;
  const { start = machine.start, turns = [], isMachinesTurn } = bout ?? {};
  // The machine is side 1. Count back from whose turn it is to who began.
  const firstSide = (turns.length + (isMachinesTurn ? 1 : 0)) % 2;
  const choose = (move: Move | undefined): void => session.choose(move);
  return sceneOf({ ...look, start, turns, firstSide, draft, isOpen, choose, room, lang });
}

function headView(session: Session, title: Described | undefined, lang: Lang): Described {
  const refill = session.machine.results.length > 0 && ((): void => session.refill());
  return h(
    "div.row.head",
    {},
    title,
    button("", { en: "Table", zh: "胜负表" }[lang], () => session.toggleTable(), {
      "aria-pressed": session.isTableShown,
    }),
    button("", { en: "Refill", zh: "装满" }[lang], refill),
  );
}

function newGameView(session: Session, lang: Lang): Described {
  const label = { en: "Play the machine", zh: "和机器玩一局" }[lang];
  const newGame = !session.isPractising && ((): void => session.newGame());
  return h("div.row.actions.ended", {}, button(".main", label, newGame));
}

function practiceView(session: Session, lang: Lang): Described {
  const buttons = PRACTICE_GAMES.map((games) =>
    button("", `${games}`, () => session.practise(games), {
      "aria-label": { en: `Practise ${games}`, zh: `练习 ${games} 局` }[lang],
    }),
  );
  return h(
    "div.row.practice",
    {},
    h("span", {}, { en: "Practice games", zh: "让它练几局" }[lang]),
    ...buttons,
  );
}
