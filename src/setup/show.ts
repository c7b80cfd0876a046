/** Several elements from one list of attributes, as `/embed`, a script tag and the front page have them. */
import { BOARD_PILES, type BoardName } from "../games/boards.js";
import { RULES } from "../games/rules.js";
import { toName } from "../input/spelling.js";
import { attributesOf, type Shown } from "./attribute-table.js";
import { type Attributes, pick } from "./attributes.js";
import { ELEMENTS, type ElementKind, SHOWN } from "./elements.js";
import { readGame, toFollowed } from "./game.js";
import { LEARNER_DEFAULTS } from "./learner.js";
import { namesIn } from "./parse.js";
import { TABLE_PILES } from "./table.js";
import { gameOf, isDealt } from "./values.js";

/** An element as it is to be written into a page. */
export interface Tag {
  name: Shown;
  tag: `beanstone-${Shown}`;
  attributes: Attributes;
}

/** An element with what it makes of its attributes. */
export type Reading = {
  [Name in Shown]: { name: Name; setup: ReturnType<(typeof ELEMENTS)[Name]["read"]> };
}[Shown];

/** The names in `show`, each once. */
export function readShow(attributes: Attributes): Shown[] {
  return [...new Set(namesIn(attributes, "show", SHOWN) ?? ["game" as const])];
}

export function showsOnly(shown: readonly Shown[], name: Shown): boolean {
  return shown.length === 1 && shown[0] === name;
}

/**
 * Adds the defaults that suit all these elements: a game starts as its learner does, or where its table can follow.
 * They are text, because they are to be written into the elements' tags.
 */
export function withSharedDefaults(shown: readonly Shown[], typed: Attributes): Attributes {
  const { pile, last } = LEARNER_DEFAULTS;
  const attributes = shown.includes("learner") ? { piles: `${pile}`, last, ...typed } : typed;
  return shown.includes("table") ? { ...defaultsForTable(attributes), ...attributes } : attributes;
}

function defaultsForTable(attributes: Attributes): Attributes {
  const usual = BOARD_PILES[toName(attributes.board) as BoardName] ?? RULES[gameOf(attributes)].opening.piles;
  const fitting = usual.slice(0, TABLE_PILES);
  if (isDealt(attributes)) return { "pile-count": `${fitting.length}` };
  return fitting.length < usual.length ? { piles: fitting.join() } : {};
}

/**
 * Hands each attribute to the elements that take it. With a game among them, it has the position and the others
 * follow it by `id`. A set-up form brings a game in.
 */
export function tagsFor(listed: readonly Shown[], typed: Attributes, id = "game"): Tag[] {
  const shown = listed.includes("setup") && !listed.includes("game") ? [...listed, "game" as const] : listed;
  const isAlone = shown.length === 1;
  const all = isAlone ? typed : withSharedDefaults(shown, typed);

  function attributesFor(name: Shown): Attributes {
    const { following }: ElementKind = ELEMENTS[name];
    if (name === "game" && !isAlone) {
      // The seed is the quiz's, or the game would give away its questions.
      const names = attributesOf(name).filter((each) => each !== "seed" || !shown.includes("quiz"));
      return { id, ...pick(all, names) };
    }
    if (following && shown.includes("game"))
      return { for: id, ...pick(all, [...following, "lang", "theme", "api"]) };
    return pick(all, attributesOf(name));
  }

  return shown.map((name) => ({ name, tag: `beanstone-${name}`, attributes: attributesFor(name) }));
}

/** Reads each element's tag as the element will. It throws the first `Fault` that can be found with no solver. */
export function readAll(listed: readonly Shown[], typed: Attributes): Reading[] {
  const tags = tagsFor(listed, typed);
  const game = tags.find(({ name }) => name === "game");
  const followed = game && toFollowed(readGame(game.attributes));
  return tags.map(({ name, attributes }) => {
    const { read }: ElementKind = ELEMENTS[name];
    return { name, setup: read(attributes, attributes.for ? followed : undefined) } as Reading;
  });
}
