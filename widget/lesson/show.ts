/** A list of things to show, as in `/embed?show=game,table` and `data-show`, and the elements that it stands for. */
import type { Fault } from "../../src/core/rules.js";
import { split } from "../../src/input/numbers.js";
import { POSITION_FIELDS, readName } from "../../src/input/typed.js";
import { COMMON_ATTRIBUTES, type Get, must } from "../common/attributes.js";

export const SHOWN = ["game", "table", "why", "review", "quiz", "setup"] as const;

export type Shown = (typeof SHOWN)[number];

const DEAL = ["pile-count", "most", "seed"];
const SHARED = [...POSITION_FIELDS, ...DEAL, ...COMMON_ATTRIBUTES];

/** The attributes that each element has besides those that all share. */
const OWN: Record<Shown, string[]> = {
  game: ["board", "moves", "level", "first", "opponent", "controls"],
  table: ["mode", "wrap"],
  why: [],
  review: ["moves", "first", "opponent"],
  quiz: ["count", "controls", "results", "pupil"],
  setup: [],
};

/** Every attribute that an element reads, but for `for`. */
export function attributesOf(name: Shown): string[] {
  return [...SHARED, ...OWN[name]];
}

export interface Arranged {
  tag: `beanstone-${Shown}`;
  attributes: Record<string, string>;
}

/** The names in a list, each once. It throws the `Fault` of one that is unknown. */
export function readShow(text: string): Shown[] {
  const read = (name: string): Shown | Fault => readName("show", name, SHOWN);
  return [...new Set(split(text).map((name) => must(read(name))))];
}

/** With a game among them, it has the position and the others follow it by `id`. A set-up form brings one in. */
export function arrange(names: readonly Shown[], get: Get, id = "game"): Arranged[] {
  const all = names.includes("setup") && !names.includes("game") ? [...names, "game" as const] : names;
  const isLinked = all.length > 1 && all.includes("game");
  return all.map((name) => {
    const follows = isLinked && name !== "game";
    // A review gets its moves and its players from the game. A quiz still makes its own deals.
    const own = name === "review" ? [] : name === "quiz" ? [...OWN.quiz, ...DEAL] : OWN[name];
    const passed = follows ? [...own, "lang", "theme", "api"] : attributesOf(name);
    const entries = passed.filter(get).map((attribute) => [attribute, get(attribute)]);
    if (isLinked) entries.unshift([follows ? "for" : "id", id]);
    return { tag: `beanstone-${name}`, attributes: Object.fromEntries(entries) };
  });
}
