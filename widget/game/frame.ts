/** The card around a board. Every button keeps its place from the first move to the last. */
import { LEVEL_NAMES, LEVELS } from "../../src/core/levels.js";
import { describeRules } from "../../src/games/describe.js";
import { RULES } from "../../src/games/rules.js";
import type { Move } from "../../src/types.js";
import { actionsView, amountCount, keyHandlers } from "../boards/actions.js";
import { foundMove, marked, needsTables, tableViews } from "../boards/argument.js";
import type { Scene } from "../boards/board.js";
import { boardView, sceneOf, voiceOf } from "../boards/scene.js";
import { type Action, button } from "../common/button.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import type { Room } from "../common/fit.js";
import { STEPPING } from "../common/words.js";
import type { Controller } from "./controller.js";
import { matchStatusView } from "./status.js";
import { CONTROLS_TEXT, LEVELS_TEXT } from "./words.js";

export function frameView(controller: Controller, room: Room, setLevel: (level: string) => void): Described {
  const { match, settings, now } = controller;
  const { why } = now;
  const { board, piece, lang } = settings;
  const play = (move: Move): unknown => controller.play(move);
  const scene = sceneOf({
    board,
    start: match?.start ?? settings.beginning.start,
    turns: match?.turns,
    position: match?.position,
    firstSide: match?.players[0] === "computer" ? 1 : 0,
    draft: now.draft,
    typed: now.typed,
    isOpen: !!controller.open,
    choose: (...choice) => controller.choose(...choice),
    room,
    piece,
    lang,
  });
  // While an explanation is open a tap on the board only tries a move, and the buttons offer the one it finds.
  const shown = why ? sceneOf(marked(scene, why)) : { ...scene, play: amountCount(scene) ? play : undefined };
  const offered = why && !scene.draft ? sceneOf({ ...scene, draft: foundMove(why) }) : scene;
  const hasTables = !!why && needsTables(scene, why);

  const name = settings.heading || RULES[scene.start.game].name[lang];
  const firstRule = settings.rule ?? describeRules(scene.start, scene)[lang];
  const rule = settings.rule ?? (match?.winner ? firstRule : describeRules(scene.position, scene)[lang]);
  const onEscape = (): void => (why && !scene.draft ? controller.closeWhy() : controller.choose(undefined));
  return h(
    "div.card.game",
    {
      part: "game",
      role: "group",
      "aria-label": name,
      tabindex: -1,
      "data-mover": match?.winner ?? match?.mover,
      "data-working": hasTables,
      ...keyHandlers(offered, play, onEscape),
    },
    h(
      "div.row.head",
      {},
      h("b", { part: "title" }, name),
      settings.beginning.players.includes("computer") && levelView(controller, setLevel),
    ),
    // The rule may change with the position. The first one sets the height for them all.
    rule && h("p.rule", { part: "rule", "data-first": firstRule }, h("span", {}, rule)),
    boardView(match && shown, { "data-fixed": !!settings.beginning.deal }),
    matchStatusView(controller, scene),
    !match?.winner && actionsView(offered, play),
    toolsView(controller, scene),
    hasTables && h("div.working.why", { tabindex: 0 }, ...tableViews(why)),
  );
}

function levelView(controller: Controller, setLevel: (level: string) => void): Described {
  const { level, lang } = controller.settings;
  const named = LEVEL_NAMES.find((name) => LEVELS[name] === level);
  const text = named ? LEVELS_TEXT[named][lang] : `${+(level * 100).toPrecision(3)}%`;
  const label = `${CONTROLS_TEXT.level[lang]} `;
  if (!controller.offers("level")) return h("span.level", {}, label, h("b", {}, text));
  const select = h(
    "select",
    { value: named ?? "", onchange: ({ target }: { target: HTMLSelectElement }) => setLevel(target.value) },
    ...LEVEL_NAMES.map((value) => h("option", { value }, LEVELS_TEXT[value][lang])),
    !named && h("option", { value: "" }, text),
  );
  return h("label.level", {}, label, select);
}

/** An open explanation has tools of its own. Next is where Why? was, so one finger or key goes through it. */
function toolsView(controller: Controller, scene: Scene): Described {
  const { lang } = scene;
  const { match, open, now } = controller;
  const { why } = now;
  const last = match?.humanTurns.at(-1);
  const tool = (control: keyof typeof CONTROLS_TEXT, action: Action, props?: Props): Child =>
    (controller.offers(control) || (control === "new" && controller.offers("retry"))) &&
    button("", CONTROLS_TEXT[control][lang], action, props);
  const goTo = (to: number): Action => why?.slides[to] && ((): void => controller.showStep(to));
  const explained = now.review ? match : open;
  const tools = why
    ? [
        button(".close", { en: "Close", zh: "收起" }[lang], () => controller.closeWhy()),
        button("", STEPPING.back[lang], goTo(why.at - 1)),
        button("", STEPPING.next[lang], goTo(why.at + 1), {
          "data-wide": true,
          "data-urged": !!goTo(why.at + 1),
        }),
      ]
    : [
        tool("undo", match && last && ((): void => controller.rewind(match, last))),
        tool("hint", open && ((): void => controller.hint(open))),
        tool("why", explained && ((): void => controller.explain(explained, voiceOf(scene)))),
        tool("new", () => controller.newGame(), { "data-urged": !!match?.winner }),
      ];
  return h("div.row.tools", {}, ...tools);
}
