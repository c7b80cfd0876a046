/** The first two of the three steps: setting the game up, and choosing what to show. */
import { areSame } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { tidy } from "../../../src/setup/attributes.js";
import { ELEMENTS, SHOWN, type Shown } from "../../../src/setup/elements.js";
import { HELP } from "../../../src/setup/quiz.js";
import { showsOnly, withSharedDefaults } from "../../../src/setup/show.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { type Form, positionFields, selectField, textField } from "../../common/form.js";
import { CONTROLS_TEXT } from "../../game/words.js";
import { ALL_CONTROLS, contextOf, controlsOf, shownWith } from "./choices.js";
import { type Option, offered } from "./options.js";
import type { Page } from "./page.js";

const WORDS = {
  setUp: { en: "Set it up", zh: "设置游戏" },
  deal: { en: "Deal a new winnable start each game", zh: "每局随机出一道能赢的题" },
  look: { en: "Name, look and buttons", zh: "标题、外观和按钮" },
  buttons: { en: "Buttons on offer", zh: "提供的按钮" },
  teach: { en: "Make it a lesson", zh: "加上教学内容" },
} satisfies Record<string, Text>;

const CONTROL_NAMES = { ...CONTROLS_TEXT, retry: { en: "New game, same side", zh: "重玩（不换先手）" } };

const SHOWN_NOTES: Record<Shown, Text> = {
  game: { en: "to play", zh: "动手玩" },
  table: { en: "won and lost", zh: "哪些必胜" },
  why: { en: "step by step", zh: "一步步看" },
  review: { en: "the mistakes", zh: "错在哪里" },
  quiz: { en: "first or second?", zh: "先走还是后走" },
  learner: { en: "cups that learn", zh: "越输越聪明" },
  setup: { en: "what if…?", zh: "换个玩法" },
};

function formOf({ lang, choices, fault, change }: Page): Form {
  return {
    lang,
    fault,
    texts: choices,
    set: (name, value) => change({ [name]: value }),
  };
}

function optionFields(page: Page, place: Option["place"]): Child[] {
  const form = formOf(page);
  const context = contextOf(page.choices);
  return offered(context)
    .filter(([, option]) => option.place === place)
    .flatMap(([name, { label, values, blank, isNumber }]) =>
      values
        ? selectField(form, name, label, values(context))
        : textField(form, name, label, { inputmode: isNumber && "numeric", placeholder: blank?.[page.lang] }),
    );
}

function checkbox(label: string, checked: boolean, onchange: () => void): Described {
  return h(
    "label.check",
    {},
    h("input", { type: "checkbox", autocomplete: "off", checked, onchange }),
    label,
  );
}

function controlsView({ lang, choices, change }: Page): Described {
  const chosen = controlsOf(choices);
  const toggle = (control: string): void => {
    const next = ALL_CONTROLS.filter((each) => chosen.includes(each) !== (each === control));
    change({ controls: areSame(next, controlsOf({})) ? "" : next.join() || "none" });
  };
  const boxes = (contextOf(choices).hasGame ? ALL_CONTROLS : HELP).map((control) =>
    checkbox(CONTROL_NAMES[control][lang], chosen.includes(control), () => toggle(control)),
  );
  return h("fieldset", {}, h("legend", {}, WORDS.buttons[lang]), ...boxes);
}

export function setUpView(page: Page): Described {
  const { lang, choices, warning, change } = page;
  const { shown, hasGame, hasPiles, isDealt } = contextOf(choices);
  const usual = withSharedDefaults(shown, tidy({ ...choices, piles: "", last: "" }));
  const canDeal = hasGame && !shown.includes("learner");
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.setUp[lang]),
    h("div.fields", {}, ...positionFields(formOf(page), usual, { disabled: !hasPiles })),
    h("div", { role: "status" }, warning && h("p.warning", {}, warning[lang])),
    canDeal && checkbox(WORDS.deal[lang], isDealt, () => change({ deal: isDealt ? "" : "1" })),
    isDealt && h("div.fields", {}, ...optionFields(page, "deal")),
    h("div.fields", {}, ...optionFields(page, "play")),
    h(
      "details",
      {},
      h("summary", {}, WORDS.look[lang]),
      h("div.fields", {}, ...optionFields(page, "look")),
      (hasGame || shown.includes("quiz")) && controlsView(page),
    ),
  );
}

export function teachView(page: Page): Described {
  const { lang, choices, change } = page;
  const { game, shown, isDealt } = contextOf(choices);
  const toggle = (name: Shown): void => {
    const next = SHOWN.filter((each) => shown.includes(each) !== (each === name));
    // A quiz is the same for a whole class only if it has a seed.
    const seed = choices.seed ?? (name === "quiz" ? `${Math.ceil(9999 * Math.random())}` : undefined);
    change({ show: showsOnly(next, "game") ? "" : next.join(), seed });
  };
  const isNeeded = (name: Shown): boolean =>
    contextOf({ game, show: `${shown.filter((each) => each !== name)}` }).shown.includes(name);
  const tile = (name: Shown): Described =>
    h(
      "button",
      {
        "aria-pressed": shown.includes(name),
        "aria-disabled": isNeeded(name),
        onclick: () => isNeeded(name) || toggle(name),
      },
      h("b", {}, ELEMENTS[name].name[lang]),
      " ",
      h("small", {}, SHOWN_NOTES[name][lang]),
    );
  return h(
    "section.step",
    {},
    h("h2", { id: "teach" }, WORDS.teach[lang]),
    h("div.tiles", { role: "group", "aria-labelledby": "teach" }, ...shownWith(game).map(tile)),
    h("div.fields", {}, ...optionFields(page, "teach")),
    !isDealt && h("div.fields", {}, ...optionFields(page, "deal")),
  );
}
