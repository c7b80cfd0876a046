/** The attributes that every element takes, as typed values. Nothing has been given its default yet. */
import { Fault } from "../core/fault.js";
import { MAX_BOARD_PILES, MAX_SEED } from "../core/limits.js";
import { isPiece, type Piece } from "../core/pieces.js";
import { plain } from "../core/plain.js";
import { ENDINGS } from "../core/rules.js";
import { BOARD_NAMES, type BoardName } from "../games/boards.js";
import { DEFAULT_GAME, FIELD_NAMES, FIELDS, GAME_NAMES, type GameName, RULES } from "../games/rules.js";
import type { PositionFields } from "../games/set-up.js";
import { notOneOf, notPiece } from "../input/complaints.js";
import { fieldsStatedBy, toEnding, toGame, toPiece } from "../input/spelling.js";
import type { Attributes } from "./attributes.js";
import { dailySeed, isDaily } from "./daily.js";
import { amountsIn, nameIn, type Unchecked, wholeIn } from "./parse.js";

export const POSITION_ATTRIBUTES = ["game", "piles", ...FIELD_NAMES, "last"] as const;

const THEMES = ["auto", "light", "dark"] as const;
const NOTATIONS = ["plain", "math"] as const;
const MAX_RULE = 200;
/** An address with no query, whole or relative to the page. */
const SERVICE_ADDRESS = /^(https?:\/\/|\.*\/)[^\s?#]*$/i;

export type Theme = (typeof THEMES)[number];
export type Notation = (typeof NOTATIONS)[number];

/** A position without its piles. A named set of amounts keeps its name, since its amounts depend on the piles. */
export interface RuleValues extends Omit<PositionFields, "piles"> {
  game: GameName;
}

export interface LookValues {
  board?: BoardName;
  piece?: Piece;
  /** The author's words in place of the rule, or "" for no rule at all. */
  rule?: string;
  heading?: string;
}

export interface DealValues {
  pileCount?: number;
  most?: number;
  seed?: number;
}

export interface Values {
  rules: RuleValues;
  look: LookValues;
}

/** An element that follows a game has that game's rules, and its look wherever it has none of its own. */
export function readValues(attributes: Attributes, followed?: Values): Values {
  const rules = followed?.rules ?? readRules(attributes);
  checkSurroundings(attributes);
  const look = {
    board: nameIn(attributes, "board", BOARD_NAMES[rules.game]) ?? followed?.look.board,
    piece: readPiece(attributes) ?? followed?.look.piece,
    rule: readRuleText(attributes) ?? followed?.look.rule,
    heading: attributes.heading,
  };
  return { rules, look };
}

export function readRules(source: Unchecked): RuleValues {
  const game = nameIn(source, "game", GAME_NAMES, toGame) ?? DEFAULT_GAME;
  const rules: RuleValues = { game, ...fieldsStatedBy(source.game) };
  for (const field of FIELD_NAMES) {
    // Site tools set `target` for their own ends, so it is read only in a game that has one.
    if (field === "target" && !RULES[game].fields.target) continue;
    const value = FIELDS[field].kind === "whole" ? wholeIn(source, field, 1) : amountsIn(source, field);
    if (value !== undefined) rules[field] = value;
  }
  const last = nameIn(source, "last", ENDINGS, toEnding);
  return last ? { ...rules, last } : rules;
}

export function readDeal(attributes: Attributes): DealValues {
  return {
    pileCount: wholeIn(attributes, "pile-count", 1, MAX_BOARD_PILES),
    most: wholeIn(attributes, "most", 1),
    seed: readSeed(attributes),
  };
}

export function readSeed(attributes: Attributes): number | undefined {
  return isDaily(attributes) ? dailySeed(new Date()) : wholeIn(attributes, "seed", 0, MAX_SEED);
}

export function readNotation(attributes: Attributes): Notation {
  return nameIn(attributes, "notation", NOTATIONS) ?? "plain";
}

function readPiece(attributes: Attributes): Piece | undefined {
  const piece = toPiece(attributes.piece);
  if (piece === undefined || isPiece(piece)) return piece;
  throw new Fault("piece", notPiece(attributes.piece));
}

function readRuleText({ rule }: Attributes): string | undefined {
  if (rule === undefined) return undefined;
  if ([...rule].length <= MAX_RULE) return plain(rule) === "none" ? "" : rule;
  throw new Fault("rule", {
    en: `may have at most ${MAX_RULE} characters.`,
    zh: `最多只能有 ${MAX_RULE} 个字。`,
  });
}

/** It only checks `theme` and `api`. The element reads them itself, since it needs them even to show a fault. */
function checkSurroundings(attributes: Attributes): void {
  nameIn(attributes, "theme", THEMES);
  const { api } = attributes;
  if (api && !SERVICE_ADDRESS.test(api)) throw new Fault("api", notOneOf(api, ["https://…", "/…"]));
}

/** The attributes that give a link, or an element inside another, the same look. */
export function writeLook({ board, piece, rule }: LookValues): Attributes {
  return { board, piece, rule: rule === "" ? "none" : rule };
}

// These three never throw: they serve what must be shown even of a wrong set-up, such as its message or its form.

export function gameOf({ game }: Attributes): GameName {
  return GAME_NAMES.find((name) => name === toGame(game)) ?? DEFAULT_GAME;
}

export function themeOf({ theme = "" }: Attributes): Theme {
  return THEMES.find((name) => name === plain(theme)) ?? "auto";
}

export function isDealt({ piles = "" }: Attributes): boolean {
  return plain(piles) === "random";
}
