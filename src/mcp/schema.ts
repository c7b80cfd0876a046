/**
 * The tools' arguments, as a model reads them. These schemas keep to what every vendor accepts: one plain type for
 * each property, and no `anyOf`, `$ref` or bound. The reader still takes every form that a route takes.
 *
 * Some hosts make a model fill in every property, so each needs a value that means "none": "", [], 0 or false.
 * That is why only `game` has an `enum`, and why `level` and `seed`, in which 0 is a real value, are text.
 */
import { LEVEL_NAMES } from "../core/levels.js";
import { MAX_DEALT } from "../core/limits.js";
import { PIECE_NAMES } from "../core/pieces.js";
import { DEFAULT_GAME, FIELD_NAMES, FIELDS, type FieldName, GAME_NAMES, RULES } from "../games/rules.js";
import { type Checked, DEFAULT_ENDINGS, meaningOf } from "../input/schemas.js";

export interface Property {
  type: "string" | "integer" | "boolean" | "array";
  items?: { type: "integer" };
  enum?: readonly string[];
  description: string;
}

export type Properties = Record<string, Property>;

type RequestField = { [Route in keyof Checked]: keyof Checked[Route] }[keyof Checked];

export const text = (description: string): Property => ({ type: "string", description });
export const whole = (description: string): Property => ({ type: "integer", description });
const wholes = (description: string): Property => ({
  type: "array",
  items: { type: "integer" },
  description,
});

/** The games' own fields, each with the words that `describe` has for it. */
function ownFields(describe: (name: FieldName) => string): Record<FieldName, Property> {
  const entries = FIELD_NAMES.map((name) => {
    const property = FIELDS[name].kind === "whole" ? whole : wholes;
    return [name, property(describe(name))];
  });
  return Object.fromEntries(entries);
}

function inBrief(name: FieldName): string {
  const games = GAME_NAMES.filter((game) => name in RULES[game].fields);
  return `${RULES[games[0]].fields[name]?.label.en}, in ${games.join(", ")}.`;
}

/** For the one tool that has the rules. */
export const OWN_FIELDS_IN_FULL: Properties = ownFields(meaningOf);

/** Every field of a route. Most are in several tools, so their words are few. */
export const REQUEST_PROPERTIES: Record<RequestField, Property> = {
  game: { ...text(`Default: ${DEFAULT_GAME}.`), enum: GAME_NAMES },
  piles: wholes("Each pile's size. In count, the total so far."),
  ...ownFields(inBrief),
  last: text(`Whether the last mover wins or loses (misère). ${DEFAULT_ENDINGS}`),
  lang: text("The user's language, as a tag: es, zh-CN."),
  piece: text(`For the words: ${PIECE_NAMES.join(", ")}.`),
  board: text("grid words two piles as a queen's or rook's square."),
  level: text(`${LEVEL_NAMES.join(", ")} (the default), or a chance from 0 to 1.`),
  seed: text("A number that fixes the random draws."),
  play: text(
    "The user's move, to check and make first. In words as replies give them, or with one pile the amount: 3. Else p2t3 takes 3 from the second pile; p2t3m1 then merges the rest into the first; p1t3b takes 3 from both; p2t2a4 knocks down 2 pins with 4 to their left. Empty if the computer is to move.",
  ),
  draw: { type: "boolean", description: "Whether to give the board as text, for the user." },
  after: { type: "boolean", description: "Whether to list the moves that the user can answer with." },
  values: { type: "boolean", description: "Whether to give one pile's Sprague–Grundy values too." },
  moves: text("The moves, each written as move's play: 3-1-2 or p2t3-p1t1."),
  positions: text(
    "In place of moves, the piles after each move: 3,4,3/3,0,3. With one pile its sizes, and in count the totals: 2,4,7.",
  ),
  pileCount: whole("How many piles."),
  most: whole("The largest pile."),
  verdict: text("win (the default), loss or any, for the player who starts."),
  count: whole(`How many starts, 1 (the default) to ${MAX_DEALT}.`),
};
