/**
 * Every attribute, listed once. The elements, links, the `show` tool and the JSX types all follow from this table.
 * For a new entry the compiler asks for a description in `src/mcp/show-manual.ts`, and for a field, or none, in the
 * front page's `options.ts`. The comments here are what an editor shows of an attribute in JSX.
 */
import { FIELD_NAMES, FIELDS, type FieldName } from "../games/rules.js";

/** The elements, by their names in `/embed?show=game,table` and `data-show`. */
export type Shown = "game" | "table" | "why" | "review" | "quiz" | "learner" | "setup";

interface Attribute {
  /** Prose is the author's own text: nothing is ever trimmed from it, or respelt. */
  holds: "name" | "number" | "list" | "prose";
  /** The elements that take it, unless all do. */
  only?: readonly Shown[];
}

const GAME_FIELDS = Object.fromEntries(
  FIELD_NAMES.map((name) => [name, { holds: FIELDS[name].kind === "whole" ? "number" : "list" }]),
) as Record<FieldName, { holds: "number" | "list" }>;

export const ATTRIBUTE_TABLE = {
  game: { holds: "name" },
  /** Sizes such as `"3,5,8"`, or `"random"`. */
  piles: { holds: "list" },
  ...GAME_FIELDS,
  last: { holds: "name" },

  /** How many piles a random start has. */
  "pile-count": { holds: "number" },
  /** The largest pile of a random start. */
  most: { holds: "number" },
  /** A number that fixes random starts, or `"daily"`. */
  seed: { holds: "number" },

  board: { holds: "name" },
  piece: { holds: "name" },
  /** Up to 200 characters in place of the rule, or `none`. */
  rule: { holds: "prose" },
  /** In place of the name, or `none`. */
  heading: { holds: "prose" },
  lang: { holds: "name" },
  theme: { holds: "name" },
  api: { holds: "name" },
  /** Phrases in place of the language's own: a JSON object by key, or the URL of one. */
  words: { holds: "prose", only: ["game"] },

  /** A record: `"3-1-2"` or `"p2t3-p1t1"`. */
  moves: { holds: "list", only: ["game", "review"] },
  level: { holds: "name", only: ["game"] },
  first: { holds: "name", only: ["game", "review", "learner"] },
  opponent: { holds: "name", only: ["game", "review"] },
  /** Some of `hint`, `why`, `undo` and, in a game, `new`, `level` and `retry`; or `none`. */
  controls: { holds: "list", only: ["game", "quiz"] },
  /** `math` opens an explanation with its formula on show. */
  notation: { holds: "name", only: ["game", "table", "why"] },

  mode: { holds: "name", only: ["table"] },
  /** Cells to a row. */
  wrap: { holds: "number", only: ["table"] },
  /** For won and lost: `"N,P"`. */
  labels: { holds: "prose", only: ["table"] },
  /** The stage of the explanation to open at. */
  stage: { holds: "name", only: ["why"] },
  /** The number of questions. */
  count: { holds: "number", only: ["quiz"] },
  /** Starts in place of dealt ones: `"3,4,5/7,7"`. */
  deals: { holds: "list", only: ["quiz"] },
  /** From a pupil's link. */
  results: { holds: "list", only: ["quiz"] },
  /** The name of the player who would be "You". */
  pupil: { holds: "prose", only: ["review", "quiz"] },
} as const satisfies Record<string, Attribute>;

export type AttributeName = keyof typeof ATTRIBUTE_TABLE;

const ROWS = Object.entries(ATTRIBUTE_TABLE) as [AttributeName, Attribute][];

export const ATTRIBUTE_NAMES: AttributeName[] = ROWS.map(([name]) => name);

/** Every attribute that an element reads, but for `for`. */
export function attributesOf(element: Shown): AttributeName[] {
  return ROWS.filter(([, { only }]) => !only || only.includes(element)).map(([name]) => name);
}

/** Those of them that not every element has. */
export function ownAttributesOf(element: Shown): AttributeName[] {
  return ROWS.filter(([, { only }]) => only?.includes(element)).map(([name]) => name);
}

export function holds(name: string, kind: Attribute["holds"]): boolean {
  return ROWS.some((row) => row[0] === name && row[1].holds === kind);
}
