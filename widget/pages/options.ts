/** The front page's form. An option at its default is left out, so that the embed code stays short. */
import { ENDINGS, GAME_FIELDS, setUp } from "../../src/games/referee.js";
import { type GameName, RULES } from "../../src/games/rules.js";
import { LEVEL_NAMES } from "../../src/levels.js";
import type { Lang } from "../../src/words/index.js";
import { CONTROLS, type Control } from "../settings.js";
import { type Child, type Described, h } from "../view/dom.js";
import { WORDS } from "../words/index.js";
import type { Attributes } from "./snippets.js";
import { PAGE_WORDS } from "./words/index.js";

type Option = keyof (typeof PAGE_WORDS)["en"]["labels"];

export function optionsView(
  game: GameName,
  chosen: Attributes,
  lang: Lang,
  set: (change: Attributes) => void,
): Child[] {
  const { labels, values, random } = PAGE_WORDS[lang];
  const words = WORDS[lang];
  const { opening, fields } = RULES[game];
  const usual = setUp(game, opening.piles, opening);
  const input = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  const isRandom = chosen.piles === "random";
  const hasComputer = chosen.opponent !== "human";

  const text = (name: "piles" | "limit" | "takes"): Described => {
    const oninput = (event: Event): void => set({ [name]: input(event).value });
    const props = {
      name,
      placeholder: `${usual[name]}`,
      value: chosen[name] ?? "",
      autocomplete: "off",
      oninput,
    };
    return h("label", {}, labels[name], h("input", props));
  };
  const select = (name: Option, names: Record<string, string>, fallback: string): Described => {
    const onchange = (event: Event): void =>
      set({ [name]: input(event).value === fallback ? "" : input(event).value });
    const options = Object.entries(names).map(([value, label]) => h("option", { value }, label));
    return h(
      "label",
      {},
      labels[name],
      h("select", { name, value: chosen[name] ?? fallback, onchange }, ...options),
    );
  };
  const named = (...keys: (keyof typeof values)[]): Record<string, string> =>
    Object.fromEntries(keys.map((key) => [key, values[key]]));
  const checkbox = (label: string, checked: boolean, onchange: () => void): Described =>
    h("label.check", {}, h("input", { type: "checkbox", checked, onchange }), label);

  const offered = CONTROLS.filter((control) => chosen.controls?.split(",").includes(control) ?? true);
  const toggle = (control: Control) => (): void => {
    const next = CONTROLS.filter((each) => offered.includes(each) !== (each === control));
    set({ controls: next.length === CONTROLS.length ? "" : next.join() || "none" });
  };
  const controlName = (control: Control): string => words[control === "new" ? "newGame" : control];

  return [
    text("piles"),
    ...GAME_FIELDS.map((field) => fields?.[field] && text(field)),
    select("last", named(...ENDINGS), usual.last),
    h(
      "div.wide",
      {},
      checkbox(random, isRandom, () => set({ piles: isRandom ? "" : "random" })),
    ),
    select("opponent", named("computer", "human"), "computer"),
    hasComputer && select("first", named("you", "computer"), "you"),
    hasComputer &&
      select("level", Object.fromEntries(LEVEL_NAMES.map((name) => [name, words.levels[name]])), "perfect"),
    select("theme", named("auto", "light", "dark"), "auto"),
    select("lang", { auto: values.auto, en: PAGE_WORDS.en.name, zh: PAGE_WORDS.zh.name }, "auto"),
    h(
      "fieldset.wide",
      {},
      h("legend", {}, labels.controls),
      ...CONTROLS.map((control) =>
        checkbox(controlName(control), offered.includes(control), toggle(control)),
      ),
    ),
  ];
}
