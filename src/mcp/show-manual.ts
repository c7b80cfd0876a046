/** A link's keys, for the model that writes one with the tool `show`. */
import { MAX_BOARD_PILES, MAX_DEALT } from "../core/limits.js";
import { PIECE_NAMES } from "../core/pieces.js";
import { STAGES } from "../core/stages.js";
import type { FieldName } from "../games/rules.js";
import { attributesOf, type Shown } from "../setup/attribute-table.js";
import { SHOWN } from "../setup/elements.js";
import { CONTROLS } from "../setup/game.js";
import { LINK_KEYS, type LinkKey } from "../setup/link.js";
import { HELP } from "../setup/quiz.js";
import { LANGUAGES } from "../words/tags.js";
import { type Properties, type Property, REQUEST_PROPERTIES, text, whole } from "./schema.js";

const ELEMENT_MANUAL: Record<Shown, string> = {
  game: "to play, the default",
  table: "won or lost, for one or two piles",
  why: "why the position is won or lost, in pictures",
  review: "the mistakes in `moves`",
  quiz: "puzzles: for each start, choose to go first or second, then play; it ends with a score",
  learner: "cups of counters that learn one small pile of beans or subtraction by losing",
  setup: "a form to change the rules",
};

const elements = SHOWN.map((name) => `${name} (${ELEMENT_MANUAL[name]})`).join(", ");

/** The keys left out here mean what they do in a request. */
const KEY_MANUAL: Record<Exclude<LinkKey, "game" | "last" | "level" | FieldName>, Property> = {
  show: text(`One or more, joined by commas, of: ${elements}. With game, the others follow it.`),
  piles: text(`Up to ${MAX_BOARD_PILES} sizes, 3,4,5, or random. Not for a quiz.`),
  "pile-count": whole("How many piles a random start or a quiz has."),
  most: whole("The largest pile of a random start or a quiz."),
  seed: text("A number that fixes random starts, or daily. A quiz is always given one."),
  board: text("grid is a queen in wythoff, and a rook in nim of two piles."),
  piece: text(`${PIECE_NAMES.join(", ")}, or one emoji.`),
  rule: text("Your own words in place of the rule; none hides it."),
  heading: text("In place of the game's name; none hides it."),
  lang: text(`${LANGUAGES.join(", ")}. By default the reader's. Lessons have only en and zh.`),
  theme: text("light or dark. By default the reader's."),
  words: text("Phrases in place of the language's own, as a JSON object by the keys of /words/en.json."),
  moves: text("The moves so far: 3-1-2 or p2t3-p1t1."),
  first: text("Who starts: you (the user, the default) or computer."),
  opponent: text("computer (the default), or human for two at one screen."),
  controls: text(`Any of ${CONTROLS.join(",")}, by default all; or none. A quiz has only ${HELP.join(",")}.`),
  notation: text("math shows the formula from the start."),
  stage: text(`Opens at one of ${STAGES.join(", ")}.`),
  mode: text("show (the default), steps, or fill as a worksheet."),
  wrap: whole("Cells to a row."),
  labels: text("For won and lost: N,P."),
  count: whole(`How many questions, up to ${MAX_DEALT}. Default: 5.`),
  deals: text("Your own starts in place of random ones: 3,4,5/1,2,3/7,7."),
  results: text("Only from a pupil's link."),
  pupil: text("Only from a pupil's link."),
};

/** Some vendors refuse a name with a dash in it, so `pile-count` is offered as `pileCount`. */
export function toArgumentName(key: string): string {
  return key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
}

/** The elements that read a key. */
export function takersOf(key: LinkKey): Shown[] {
  return SHOWN.filter((name) => key === "show" || attributesOf(name).includes(key));
}

function describeKey(key: LinkKey): Property {
  const property = { ...REQUEST_PROPERTIES, ...KEY_MANUAL }[key];
  const takers = takersOf(key);
  if (takers.length === SHOWN.length) return property;
  return { ...property, description: `${takers.join(", ")}: ${property.description}` };
}

export const SHOW_PROPERTIES: Properties = Object.fromEntries(
  LINK_KEYS.map((key) => [toArgumentName(key), describeKey(key)]),
);
