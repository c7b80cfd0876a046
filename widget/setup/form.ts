/** The set-up form, for `<beanstone-setup>` and the front page. Its fields follow from what a game declares. */
import type { Fault } from "../../src/core/fault.js";
import { TAKING } from "../../src/core/taking.js";
import type { Lang, Text } from "../../src/core/text.js";
import { type FieldName, RULES } from "../../src/games/rules.js";
import { isFault, openingOf } from "../../src/games/set-up.js";
import { toEnding } from "../../src/input/spelling.js";
import type { Get } from "../common/attributes.js";
import { type Child, h, type Props } from "../common/dom.js";
import { gameOf, readStart } from "./start.js";
import { attempt } from "./values.js";

export interface Form {
  lang: Lang;
  /** A field's text, by its attribute's name. A blank one means the default. */
  get: Get;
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
  return field(form, "input", name, label, { value: form.get(name), oninput, ...props });
}

/** Choosing `usual` leaves the field blank, which keeps a link or an embed code short. */
export function selectField(
  form: Form,
  name: string,
  label: Text,
  options: Options,
  usual = Object.keys(options)[0],
): Child[] {
  const onchange = (event: Event): void => form.set(name, typedIn(event) === usual ? "" : typedIn(event));
  const items = Object.entries(options).map(([value, text]) => h("option", { value }, text[form.lang]));
  return field(form, "select", name, label, { value: form.get(name) || usual, onchange }, ...items);
}

/** The piles, the game's own fields and the ending. A blank field shows its default, which `usual` may give. */
export function positionFields(form: Form, usual: Get = (): string => "", pilesProps?: Props): Child[] {
  const game = gameOf(form.get);
  const { pilesLabel, fields, last, opening } = RULES[game];
  const isOnePile = pilesLabel === TAKING.pilesLabel && opening.piles.length === 1;
  const read = attempt(() => readStart((name) => form.get(name) || usual(name)).start);
  const shown = isFault(read) ? openingOf(game) : read;
  return [
    ...textField(form, "piles", isOnePile ? SIZE : pilesLabel, {
      placeholder: shown.piles.join(", "),
      ...pilesProps,
    }),
    ...Object.entries(fields).flatMap(([name, { kind, label }]) =>
      textField(form, name, label, {
        placeholder: shown[name as FieldName],
        inputmode: kind === "whole" && "numeric",
      }),
    ),
    ...selectField(
      { ...form, get: (name) => toEnding(form.get(name)) as string },
      "last",
      LAST,
      ENDINGS,
      usual("last") || last,
    ),
  ];
}
