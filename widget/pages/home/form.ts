/** The steps that are forms: setting the game up and choosing what to show, or choosing homework's questions. */

import { areSame } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { holds, type Shown } from "../../../src/setup/attribute-table.js";
import { tidy } from "../../../src/setup/attributes.js";
import { isDaily } from "../../../src/setup/daily.js";
import { ELEMENTS } from "../../../src/setup/elements.js";
import { HELP, hasOwnStarts } from "../../../src/setup/quiz.js";
import { withSharedDefaults } from "../../../src/setup/show.js";
import { asText } from "../../../src/words/built-in.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { type Form, pilesField, ruleFields, selectField, textField } from "../../common/form.js";
import { ALL_CONTROLS, contextOf, controlsOf, newSeed, shownWith, withToggled } from "./choices.js";
import { type Option, offered } from "./options.js";
import { ownStartsView } from "./own-starts.js";
import type { Page } from "./page.js";

const WORDS = {
  setUp: { en: "Set it up", zh: "设置游戏" },
  deal: { en: "Deal a new winnable start each game", zh: "每局随机出一道能赢的题" },
  daily: {
    en: "A puzzle a day: the same for everyone, until midnight",
    zh: "每日一题：同一天所有人的题目相同",
  },
  choose: { en: "Choose the questions", zh: "出题" },
  others: { en: "Other questions", zh: "换一套题" },
  sureToErase: {
    en: "Erase your own starts, and deal other questions?",
    zh: "要删掉你自己出的题，换一套随机的题吗？",
  },
  look: { en: "Name, look and buttons", zh: "标题、外观和按钮" },
  buttons: { en: "Buttons on offer", zh: "提供的按钮" },
  teach: { en: "Make it a lesson", zh: "加上教学内容" },
} satisfies Record<string, Text>;

const CONTROL_NAMES = {
  new: asText("card.newGame"),
  undo: asText("button.undo"),
  hint: asText("button.hint"),
  why: asText("button.why"),
  level: asText("level.label"),
  retry: { en: "New game, same side", zh: "重玩（不换先手）" },
};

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
    .flatMap(([name, { label, values, blank }]) =>
      values
        ? selectField(form, name, label, values(context))
        : textField(form, name, label, {
            inputmode: holds(name, "number") && "numeric",
            placeholder: blank?.[page.lang],
          }),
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

/** The position's fields, with their defaults for the elements that are shown, and any warning about them. */
function positionView(page: Page): Described[] {
  const { lang, choices, warning } = page;
  const { shown, hasPiles, isHomework } = contextOf(choices);
  const usual = withSharedDefaults(shown, tidy({ ...choices, piles: "", last: "" }));
  const piles = isHomework ? [] : pilesField(formOf(page), usual, { disabled: !hasPiles });
  return [
    h("div.fields", {}, ...piles, ...ruleFields(formOf(page), usual)),
    h("div", { role: "status" }, warning && h("p.warning", {}, warning[lang])),
  ];
}

function lookView(page: Page): Described {
  const { shown, hasGame } = contextOf(page.choices);
  return h(
    "details",
    {},
    h("summary", {}, WORDS.look[page.lang]),
    h("div.fields", {}, ...optionFields(page, "look")),
    (hasGame || shown.includes("quiz")) && controlsView(page),
  );
}

export function setUpView(page: Page): Described {
  const { lang, choices, change } = page;
  const { shown, hasGame, isDealt } = contextOf(choices);
  const canDeal = hasGame && !shown.includes("learner");
  // Beside a quiz, the seed is the quiz's.
  const canBeDaily = isDealt && !shown.includes("quiz");
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.setUp[lang]),
    ...positionView(page),
    canDeal && checkbox(WORDS.deal[lang], isDealt, () => change({ deal: isDealt ? "" : "1" })),
    canBeDaily &&
      checkbox(WORDS.daily[lang], isDaily(choices), () =>
        change({ seed: isDaily(choices) ? undefined : "daily" }),
      ),
    isDealt && h("div.fields", {}, ...optionFields(page, "deal")),
    h("div.fields", {}, ...optionFields(page, "play")),
    lookView(page),
  );
}

/** The one step that sets homework up. */
export function questionsView(page: Page): Described {
  const { lang, choices, change } = page;
  const dealOthers = (): void => {
    if (!hasOwnStarts(choices) || confirm(WORDS.sureToErase[lang])) change({ seed: newSeed(), deals: "" });
  };
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.choose[lang]),
    ...positionView(page),
    h("div.fields", {}, ...optionFields(page, "deal"), ...optionFields(page, "teach")),
    ownStartsView(page),
    h("button", { onclick: dealOthers }, WORDS.others[lang]),
    lookView(page),
  );
}

export function teachView(page: Page): Described {
  const { lang, choices, change } = page;
  const { game, shown, isDealt } = contextOf(choices);
  const isNeeded = (name: Shown): boolean =>
    contextOf({ game, show: `${shown.filter((each) => each !== name)}` }).shown.includes(name);
  const tile = (name: Shown): Described =>
    h(
      "button",
      {
        "aria-pressed": shown.includes(name),
        "aria-disabled": isNeeded(name),
        onclick: () => isNeeded(name) || change(withToggled(choices, name)),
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
    ownStartsView(page),
    !isDealt && h("div.fields", {}, ...optionFields(page, "deal")),
  );
}
