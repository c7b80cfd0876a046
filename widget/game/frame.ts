/** The card around a board. Every button keeps its place from the first move to the last. */
import { LEVEL_NAMES, LEVELS } from "../../src/core/levels.js";
import { describeRules } from "../../src/games/describe.js";
import { RULES } from "../../src/games/rules.js";
import { type Action, button } from "../common/button.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import { type Stage, steer } from "./stage.js";
import { statusView } from "./status.js";
import { whyView } from "./why.js";
import { CONTROLS_TEXT, LEVELS_TEXT } from "./words.js";

/** A label longer than this needs smaller type to fit the main button. */
const LONG_LABEL = { en: 26, zh: 14 };

export function frameView(stage: Stage, props: Props, setLevel: (level: string) => void): Described {
  const { controller, board, scene } = stage;
  const { match, settings, now } = controller;
  const { start, position, lang } = scene;
  const name = settings.heading || RULES[start.game].name[lang];
  const firstRules = describeRules(start, scene)[lang];
  const rules = match?.winner ? firstRules : describeRules(position, scene)[lang];
  return h(
    "div.card.game",
    {
      part: "game",
      role: "group",
      "aria-label": name,
      tabindex: -1,
      "data-mover": match?.winner ?? match?.mover,
      "data-explaining": !!now.why,
      ...props,
    },
    h(
      "div.row.head",
      {},
      h("b", { part: "title" }, name),
      settings.setup.players.includes("computer") && levelView(stage, setLevel),
    ),
    // The rule may change with the position. The first one sets the height for them all.
    h("p.rule", { part: "rule", "data-first": firstRules }, h("span", {}, rules)),
    h(
      "div.board",
      { part: "board", "data-dealt": !!settings.setup.deal },
      h("div.room", {}, match && board.view(scene)),
    ),
    statusView(stage),
    actionsView(stage),
    toolsView(stage),
    h("div.explanation", { "aria-live": "polite" }, now.why && whyView(now.why, scene)),
  );
}

function levelView({ controller, scene: { lang } }: Stage, setLevel: (level: string) => void): Described {
  const { level } = controller.settings;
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

/** The main button only ever makes the chosen move, so a second press finds nothing to do. */
function actionsView(stage: Stage): Described {
  const { controller, scene, words } = stage;
  const { lang, isOpen } = scene;
  const move = isOpen && stage.move;
  const label = move ? scene.label(move) : words.idle[lang];
  return h(
    "div.row.actions",
    {},
    button(".step", "−", move && ((): void => steer(stage, "-")), { "aria-label": words.fewer[lang] }),
    button(".main", label, move && ((): unknown => controller.play(move)), {
      "data-long": label.length > LONG_LABEL[lang],
    }),
    button(".step", "+", isOpen && ((): void => steer(stage, "+")), { "aria-label": words.more[lang] }),
  );
}

function toolsView({ controller, scene }: Stage): Described {
  const { match, open, now } = controller;
  const last = match?.humanTurns.at(-1);
  const tool = (control: keyof typeof CONTROLS_TEXT, action: Action, props?: Props): Child =>
    (controller.offers(control) || (control === "new" && controller.offers("retry"))) &&
    button("", CONTROLS_TEXT[control][scene.lang], action, props);
  const explained = now.review ? match : open;
  return h(
    "div.row.tools",
    {},
    tool("undo", match && last && ((): void => controller.rewind(match, last))),
    tool("hint", open && ((): void => controller.hint(open))),
    tool("why", explained && ((): void => controller.toggleWhy(explained)), { "aria-expanded": !!now.why }),
    tool("new", () => controller.newGame(), { "data-urged": !!match?.winner }),
  );
}
