/** The list of games, and the flat position and move that hold the fields of them all. */
import type { BaseMove, BasePosition, Field, MoveField, Rules } from "../core/rules.js";
import { beans } from "./beans/rules.js";
import { count } from "./count/rules.js";
import { fibonacci } from "./fibonacci/rules.js";
import { kayles } from "./kayles/rules.js";
import { merge } from "./merge/rules.js";
import { nim } from "./nim/rules.js";
import { staircase } from "./staircase/rules.js";
import { subtraction } from "./subtraction/rules.js";
import { wythoff } from "./wythoff/rules.js";

/** Once a game is here, the compiler asks for its solver and its boards. */
const GAMES = { beans, nim, merge, subtraction, wythoff, fibonacci, count, kayles, staircase };

export type GameName = keyof typeof GAMES;

/** What a game's `play` is given: its own kinds of position and move. */
type Played<Game extends GameName> = Parameters<(typeof GAMES)[Game]["play"]>;
export type PositionOf<Game extends GameName> = Played<Game>[0];
export type MoveOf<Game extends GameName> = Played<Game>[1];

/** `A & B` from `A | B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The fields of a position that only some games have. */
export type OwnFields = Partial<Omit<AllOf<PositionOf<GameName>>, keyof BasePosition>>;
/** The fields of a move that only some games have. */
export type OwnMoveFields = Partial<Omit<AllOf<MoveOf<GameName>>, keyof BaseMove>>;

export interface Position extends BasePosition, OwnFields {
  game: GameName;
}

export interface Move extends BaseMove, OwnMoveFields {}

export type FieldName = keyof OwnFields;
export type MoveFieldName = keyof OwnMoveFields;

/** Any game's rules, as code that serves every game sees them. */
export interface AnyRules extends Omit<Rules<Position, Move>, "fields" | "moveFields"> {
  fields: Partial<Record<FieldName, Field>>;
  moveFields: Partial<Record<MoveFieldName, MoveField>>;
}

/** A position always goes to the rules that it names, which is what makes this view of them safe. */
export const RULES = GAMES as Record<GameName, AnyRules>;

export const GAME_NAMES = Object.keys(RULES) as GameName[];
export const DEFAULT_GAME: GameName = "beans";

/** Every game's own fields, by name. */
export const FIELDS: Record<FieldName, Field> = Object.assign(
  {},
  ...GAME_NAMES.map((game) => RULES[game].fields),
);
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export const MOVE_FIELDS: Record<MoveFieldName, MoveField> = Object.assign(
  {},
  ...GAME_NAMES.map((game) => RULES[game].moveFields),
);
export const MOVE_FIELD_NAMES = Object.keys(MOVE_FIELDS) as MoveFieldName[];
