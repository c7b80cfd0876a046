/**
 * Input as people type it, for queries, bodies and widget attributes alike. Each function gives the clean
 * form of what it recognises and hands anything else back, for a check to refuse. None guesses or rounds.
 */
import { LEVELS, type LevelName } from "../levels.js";

// Regular expressions spell characters as escapes, since the widget's file must be ASCII.
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const SEPARATOR = /\s*[,;\u3001]\s*|\s+/;
const LAST_SEPARATOR = /[,;\u3001]$/;

const WHOLE = /^(0|[1-9]\d*)(\.0+)?$/;
const DECIMAL = /^(\d|\d?\.\d+)(e-\d+)?$/;

/** Reads as 1 in London and as 1000 in Berlin. */
export const DOTTED_THOUSAND = /^[1-9]\d{0,2}\.000$/;

/** Plain lower-case text. Unicode's own normalisation would go too far, and read 3² as 32. */
export function plain(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .trim()
    .toLowerCase();
}

export function toName(value: unknown): unknown {
  return typeof value === "string" ? plain(value) : value;
}

export function toWhole(value: unknown): unknown {
  // Adding 0 turns −0 into 0.
  if (typeof value !== "string") return typeof value === "number" ? value + 0 : value;

  const text = plain(value);
  return WHOLE.test(text) && !DOTTED_THOUSAND.test(text) && Number.isSafeInteger(+text) ? +text : text;
}

export function isWhole(value: unknown, least: number): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least;
}

/** The items of a typed list, up to `most` of them. */
export function split(text: string, most?: number): string[] {
  const inner = plain(text).replace(/^\[([^[]*)]$/, "$1");
  return inner.trim().replace(LAST_SEPARATOR, "").trim().split(SEPARATOR, most);
}

/** A level, by name or by number, as its chance. */
export function toChance(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = plain(value);
  if (Object.hasOwn(LEVELS, text)) return LEVELS[text as LevelName];
  return DECIMAL.test(text) ? +text : text;
}

export function toFlag(value: unknown): unknown {
  const name = toName(value);
  return name === "true" || name === "false" ? name === "true" : name;
}

/** The language of a tag: `zh` from `zh-CN`. */
export function toLanguage(value: unknown): unknown {
  return typeof value === "string" ? plain(value).replace(/^([a-z]+)[-_][\w-]+$/, "$1") : value;
}
