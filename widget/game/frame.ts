/** The card around a board. Every button keeps its place from the first move to the last. */
import { LEVEL_NAMES, LEVELS } from "../../src/core/levels.js";
import { gamePhrase, rulesPhrase } from "../../src/games/phrases.js";
import type { Move } from "../../src/types.js";
import type { Key } from "../../src/words/keys.js";
import { actionsView, amountCount, keyHandlers } from "../boards/actions.js";
import { type Argument, foundMove, marked, needsTables, tableViews } from "../boards/argument.js";
import type { Scene } from "../boards/board.js";
import { boardView, sceneOf } from "../boards/scene.js";
import { type Action, button } from "../common/button.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import { figureViews, isLong } from "../common/figure.js";
import type { Room } from "../common/fit.js";
import { headingOf } from "../common/heading.js";
import type { Controller } from "./controller.js";
import { matchStatusView } from "./status.js";

/** In em. Under a narrower board, the tools need smaller type for a word such as "Schließen". */
const NARROW_ROOM = 18;

/** What the card needs of the element around it. */
export interface Surroundings {
  room: Room;
  /** In px, if the board may not take the height that suits it. */
  boardHeight?: number;
  /** The attributes for a heading or a rule that the author wrote. */
  authorsVoice?: Props;
  setLevel(level: string): void;
}

export function frameView(controller: Controller, surroundings: Surroundings): Described {
  const { room, boardHeight, authorsVoice, setLevel } = surroundings;
  const { match, settings, now } = controller;
  const { why } = now;
  const play = (move: Move): unknown => controller.play(move);
  const scene = { ...controller.scene, room };
  // While an explanation is open a tap on the board only tries a move, and the buttons offer the one it finds.
  const shown = why ? sceneOf(marked(scene, why)) : { ...scene, play: amountCount(scene) ? play : undefined };
  const offered = why && !scene.draft ? sceneOf({ ...scene, draft: foundMove(why) }) : scene;
  const formula = controller.formulaPane.view(scene, why?.formula);
  const hasTables = !!why && !formula && needsTables(scene, why);

  const usualName = scene.words.say(gamePhrase(scene.start.game, scene));
  const { name, title } = headingOf(settings.heading, usualName, authorsVoice);
  const board = boardView(match && shown, {
    "data-fixed": !!settings.beginning.deal || !!boardHeight,
    "--fixed": boardHeight && `${boardHeight}px`,
  });
  return h(
    "div.card.game",
    {
      part: "game",
      role: "group",
      "aria-label": name,
      tabindex: -1,
      "data-mover": match?.winner ?? match?.mover,
      "data-working": hasTables,
      ...keyHandlers(offered, play, escapeOf(controller)),
    },
    h(
      "div.row.head",
      {},
      title,
      settings.beginning.players.includes("computer") && levelView(controller, setLevel),
    ),
    ...figureViews(ruleView(controller, scene, authorsVoice), board, formula),
    matchStatusView(controller, scene),
    !match?.winner && actionsView(offered, play),
    h(
      "div.row.tools",
      { "data-narrow": room.width < NARROW_ROOM },
      ...(why ? whyTools(controller, why) : gameTools(controller)),
    ),
    hasTables && h("div.working.why", { tabindex: 0, lang: scene.lang, dir: "ltr" }, ...tableViews(why)),
  );
}

/** What Escape cancels: the move that the visitor is choosing, or else the explanation. */
function escapeOf(controller: Controller): (() => void) | false {
  const { open, now } = controller;
  if (open && now.draft) return () => controller.choose(undefined);
  return !!now.why && ((): void => controller.closeWhy());
}

/** The rule may change with the position. The first one sets the height for them all. */
function ruleView(
  { match, settings }: Controller,
  scene: Scene,
  authorsVoice?: Props,
): Described | undefined {
  const { words } = scene;
  const first = settings.rule ?? words.say(rulesPhrase(scene.start, scene));
  if (!first) return undefined;
  const present = settings.rule || match?.winner ? first : words.say(rulesPhrase(scene.position, scene));
  return h(
    "p.rule",
    {
      part: "rule",
      "data-first": first,
      "data-long-rule": isLong(first),
      ...(settings.rule && authorsVoice),
    },
    h("span", {}, present),
  );
}

function levelView(controller: Controller, setLevel: (level: string) => void): Described {
  const { level, words } = controller.settings;
  const named = LEVEL_NAMES.find((name) => LEVELS[name] === level);
  const text = named ? words.say(`level.${named}`) : `${Number((level * 100).toPrecision(3))}%`;
  const label = `${words.say("level.label")} `;
  if (!controller.offers("level")) return h("span.level", {}, label, h("b", {}, text));
  const select = h(
    "select",
    { value: named ?? "", onchange: ({ target }: { target: HTMLSelectElement }) => setLevel(target.value) },
    ...LEVEL_NAMES.map((value) => h("option", { value }, words.say(`level.${value}`))),
    !named && h("option", { value: "" }, text),
  );
  return h("label.level", {}, label, select);
}

function gameTools(controller: Controller): Child[] {
  const { match, open, now, settings } = controller;
  const tool = (label: Key, action: Action, props?: Props): Described =>
    button("", settings.words.say(label), action, props);
  const last = match?.humanTurns.at(-1);
  const explained = now.review ? match : open;
  return [
    controller.offers("undo") &&
      tool("button.undo", match && last && ((): void => controller.rewind(match, last))),
    controller.offers("hint") && tool("button.hint", open && ((): void => controller.hint(open))),
    controller.offers("why") && tool("button.why", explained && ((): void => controller.explain(explained))),
    (controller.offers("new") || controller.offers("retry")) &&
      tool("card.newGame", () => controller.newGame(), { "data-urged": !!match?.winner }),
  ];
}

/** Next is where Why? was, so one finger or key goes through the explanation. */
function whyTools(controller: Controller, { slides, at }: Argument): Child[] {
  const { words } = controller.settings;
  const goTo = (to: number): Action => slides[to] && ((): void => controller.showStep(to));
  return [
    button(".close", words.say("button.close"), () => controller.closeWhy()),
    button("", words.say("button.back"), goTo(at - 1)),
    button("", words.say("button.next"), goTo(at + 1), { "data-urged": at + 1 < slides.length }),
    controller.formulaPane.buttonView(words),
  ];
}
