/** The set-up form, for `<beanstone-setup>` and the front page. Its fields follow from what a game declares. */
import { Fault, orFault } from "../../src/core/fault.js";
import { clip } from "../../src/core/quote.js";
import { TAKING } from "../../src/core/taking.js";
import type { Lang, Text } from "../../src/core/text.js";
import { type FieldName, type Position, RULES } from "../../src/games/rules.js";
import { openingOf } from "../../src/games/set-up.js";
import { toEnding, toName } from "../../src/input/spelling.js";
import { type Attributes, tidy } from "../../src/setup/attributes.js";
import { readStart } from "../../src/setup/start.js";
import { gameOf, readValues } from "../../src/setup/values.js";
import { type Child, h, type Props } from "./dom.js";

export interface Form {
  lang: Lang;
  /** Each field's text just as it was typed, by its attribute's name. A blank one means the default. */
  texts: Record<string, string | undefined>;
  set(name: string, value: string): void;
  /** It is shown at its field, and goes on from that field's label. */
  fault?: Fault;
}

/** A choice, by its value. */
export type Options = Record<string, Text>;

const SIZE: Text = { en: "Pile size", zh: "起始数目" };
const LAST: Text = { en: "The last move", zh: "走最后一步" };
const ENDINGS: Options = { wins: { en: "Wins", zh: "算赢" }, loses: { en: "Loses", zh: "算输" } };

function field(
  form: Form,
  tag: string,
  name: string,
  label: Text,
  props: Props,
  ...options: Child[]
): Child[] {
  const { lang, fault } = form;
  const isWrong = fault?.field === name;
  const state = {
    name,
    autocomplete: "off",
    "aria-invalid": isWrong,
    "aria-describedby": isWrong ? "fault" : undefined,
  };
  return [
    h("label.field", {}, label[lang], h(tag, { ...state, ...props }, ...options)),
    isWrong &&
      h(
        "p.fault",
        { id: "fault", role: "alert" },
        `${label[lang]}${lang === "en" ? " " : ""}${fault.says[lang]}`,
      ),
  ];
}

const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export function textField(form: Form, name: string, label: Text, props?: Props): Child[] {
  const oninput = (event: Event): void => form.set(name, typedIn(event));
  return field(form, "input", name, label, { value: form.texts[name] ?? "", oninput, ...props });
}

/** Choosing `usual` leaves the field blank, which keeps a link or an embed code short. */
export function selectField(
  form: Form,
  name: string,
  label: Text,
  options: Options,
  usual = Object.keys(options)[0],
  clean = toName,
): Child[] {
  const onchange = (event: Event): void => form.set(name, typedIn(event) === usual ? "" : typedIn(event));
  const typed = form.texts[name]?.trim() || usual;
  const value = Object.keys(options).find((option) => option === clean(typed)) ?? typed;
  // A link may hold a value that the list lacks, such as another emoji. It joins the list, and is never dropped.
  const all = Object.hasOwn(options, value)
    ? options
    : { ...options, [value]: { en: clip(value), zh: clip(value) } };
  const items = Object.entries(all).map(([option, text]) => h("option", { value: option }, text[form.lang]));
  return field(form, "select", name, label, { value, onchange }, ...items);
}

/** The position whose values the blank fields stand for. `usual` has defaults that are not the game's own. */
function positionShown(form: Form, usual: Attributes): Position {
  const attributes = { ...usual, ...tidy(form.texts) };
  const read = orFault(() => readStart(attributes, readValues(attributes)).start);
  return read instanceof Fault ? openingOf(gameOf(attributes)) : read;
}

export function pilesField(form: Form, usual: Attributes = {}, props?: Props): Child[] {
  const { game, piles } = positionShown(form, usual);
  const { pilesLabel, opening } = RULES[game];
  const isOnePile = pilesLabel === TAKING.pilesLabel && opening.piles.length === 1;
  return textField(form, "piles", isOnePile ? SIZE : pilesLabel, { placeholder: piles.join(", "), ...props });
}

/** The game's own fields, and the ending. */
export function ruleFields(form: Form, usual: Attributes = {}): Child[] {
  const shown = positionShown(form, usual);
  const { fields, last } = RULES[shown.game];
  const own = Object.entries(fields).flatMap(([name, { kind, label }]) =>
    textField(form, name, label, {
      placeholder: shown[name as FieldName],
      inputmode: kind === "whole" && "numeric",
    }),
  );
  return [...own, ...selectField(form, "last", LAST, ENDINGS, usual.last ?? last, toEnding)];
}
