/**
 * Input as people type it, for queries, bodies and attributes alike. Each function gives the clean form of
 * what it recognises and hands anything else back, for a check to refuse. None guesses or rounds.
 * Regular expressions spell characters as escapes, since the widget's file must be ASCII.
 */

import { LEVELS, type LevelName } from "../core/levels.js";
import { isEmoji } from "../core/pieces.js";
import { plain } from "../core/plain.js";
import { describeGame } from "../games/describe.js";
import { GAME_NAMES, type OwnFields, RULES } from "../games/rules.js";

const DECIMAL = /^(\d|\d?\.\d+)(e-\d+)?$/;
const PERCENT = /^(\d+(?:\.\d+)?) ?%$/;
/** A language tag (`zh-CN`), or a locale as Unix (`zh_CN.UTF-8`) or Windows (`Chinese_China.936`) names it. */
const LOCALE = /^([a-z]+)(?: \(\w+\))?(?:[-_.][\w .@-]+)?$/;

const OTHER_GAME_NAMES = Object.fromEntries(
  GAME_NAMES.flatMap((game) =>
    [describeGame(game).zh, ...Object.keys(RULES[game].aliases ?? {})].map((name) => [name, game]),
  ),
);
const ALIASES = new Map(GAME_NAMES.flatMap((game) => Object.entries(RULES[game].aliases ?? {})));
const ENDING_NAMES = { normal: "wins", misere: "loses", misère: "loses" };
const WINNING = /^(win(s|ner|ning)?|won|[\u8d62\u80dc])$/;
const LOSING = /^(los(e|es|s|t|er|ing)|[\u8f93\u8d1f])$/;
const FLAGS = { true: true, 1: true, on: true, false: false, 0: false };
const LANGUAGE_NAMES = { english: "en", c: "en", posix: "en", chinese: "zh" };

export function toName(value: unknown): unknown {
  return typeof value === "string" ? plain(value) : value;
}

/** What a name stands for, if it is one of these. */
function lookUp(names: Record<string, unknown>, value: unknown): unknown {
  const name = toName(value) as string;
  return typeof name !== "object" && Object.hasOwn(names, name) ? names[name] : name;
}

/** A game, by its own name or its Chinese one. */
export function toGame(value: unknown): unknown {
  return lookUp(OTHER_GAME_NAMES, value);
}

/** The defaults that the name of a game states: 抢三十 is the race to 30. */
export function fieldsStatedBy(game: unknown): OwnFields | undefined {
  return ALIASES.get(toName(game) as string);
}

/** Any form of "win" or "lose", as the one that a field uses. */
function toOutcome(name: unknown, won: string, lost: string): unknown {
  if (typeof name !== "string") return name;
  return WINNING.test(name) ? won : LOSING.test(name) ? lost : name;
}

export function toEnding(value: unknown): unknown {
  return toOutcome(lookUp(ENDING_NAMES, value), "wins", "loses");
}

export function toVerdict(value: unknown): unknown {
  return toOutcome(toName(value), "win", "loss");
}

/** An emoji is kept as it is, since lower case would change some. */
export function toPiece(value: unknown): unknown {
  return typeof value === "string" && isEmoji(value.trim()) ? value.trim() : toName(value);
}

export function toFlag(value: unknown): unknown {
  return lookUp(FLAGS, value);
}

/** A level, by name, number or percentage, as its chance. */
export function toChance(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = plain(value);
  if (Object.hasOwn(LEVELS, text)) return LEVELS[text as LevelName];
  if (PERCENT.test(text)) return +text.replace(PERCENT, "$1e-2");
  return DECIMAL.test(text) ? +text : text;
}

export function toLanguage(value: unknown): unknown {
  return typeof value === "string" ? lookUp(LANGUAGE_NAMES, plain(value).replace(LOCALE, "$1")) : value;
}
