/** Whole numbers, and lists of them, as people type them. Like the spellings of names, these never refuse. */
import { SET_NAMES, type SetName } from "../core/amount-sets.js";
import { MAX_STONES } from "../core/limits.js";
import { plain } from "../core/plain.js";

const WHOLE = /^(0|[1-9]\d*)(\.0+)?$/;
const GROUPED = /^[1-9]\d{0,2}(_\d{3})+$/;
const SCIENTIFIC = /^[1-9]\d*(?:\.(\d+))?e\+?(\d+)$/;
const POWER = /^([1-9]\d*)\^(\d\d?)$/;
/** Reads as 1 in London and as 1000 in Berlin. */
export const DOTTED_THOUSAND = /^[1-9]\d{0,2}\.000$/;

const IN_BRACKETS = /^(\[.*]|\{.*}|\(.*\)|\u3010.*\u3011)$/s;
/** The Chinese list comma comes in three widths, and the comma has a small form. */
const SEPARATOR = /\s*[,;\u3001\uff64\ufe50\ufe51]\s*|\s+/;
const LAST_SEPARATOR = /[,;\u3001\uff64\ufe50\ufe51]$/;
const COMMA = /[,\uff0c]/;
const THOUSANDS_TAIL = /^0\d\d$/;
const DASH = /[-\u2013]/;
/** `2-4`, `2..4` or `2 to 4`, with any dash, tilde or ellipsis, or the Chinese for "to". */
export const RANGE = /^(\d+)(?:[-~\u2013\u2014\u2026\u301c\u5230\u81f3]|\.\.\.?|to)(\d+)$/;
const SPACED_RANGE = / ([-~\u2013\u5230]|\.\.|to) /g;

export function isWhole(value: unknown, least: number): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least;
}

export function toWhole(value: unknown): unknown {
  // Adding 0 turns −0 into 0.
  if (typeof value !== "string") return typeof value === "number" ? value + 0 : value;
  const text = plain(value);
  const number = exactValue(text);
  return Number.isSafeInteger(number) ? number : text;
}

function exactValue(text: string): number | undefined {
  if (WHOLE.test(text)) return DOTTED_THOUSAND.test(text) ? undefined : +text;
  if (GROUPED.test(text)) return +text.replaceAll("_", "");
  const [, decimals = "", zeros] = SCIENTIFIC.exec(text) ?? [];
  if (zeros) return decimals.length <= +zeros ? +text : undefined;
  const [, base, exponent] = POWER.exec(text) ?? [];
  return base ? power(+base, +exponent) : undefined;
}

/** `**` may be a little off, but a product is exact for as long as it is safe. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let left = exponent; left > 0 && product <= MAX_STONES; left--) product *= base;
  return product;
}

/** The items of a typed list, up to `most` of them. */
export function splitList(text: string, most?: number): string[] {
  const list = plain(text);
  const inner = IN_BRACKETS.test(list) ? list.slice(1, -1).trim() : list;
  return inner.replace(SPACED_RANGE, "$1").replace(LAST_SEPARATOR, "").trim().split(SEPARATOR, most);
}

/** The moves of a record, as text. They are joined by dashes, but may be typed like any list. */
export function splitRecord(record: string, most?: number): string[] {
  return record.trim() ? splitList(plain(record).replace(/(\w)\s*-/g, "$1,"), most) : [];
}

/** A new list. It stops one past `most`, which is enough to refuse it. */
function toWholes(value: unknown, most: number): unknown[] {
  if (typeof value !== "string") {
    const items = Array.isArray(value) ? value.slice(0, most + 1) : [value];
    for (let i = 0; i < items.length; i++) if (!isWhole(items[i], 1)) items[i] = toWhole(items[i]);
    return items;
  }
  const items = splitList(value, most + 1);
  const wholes = items.map(toWhole);
  // The tail of 1,000 is no number. It gets its head back, so that the message can name the cause.
  const tail = wholes.findIndex((item) => typeof item === "string" && THOUSANDS_TAIL.test(item));
  if (tail > 0 && COMMA.test(value)) wholes[tail] = `${items[tail - 1]},${items[tail]}`;
  return wholes;
}

/** Piles may also be joined by dashes, `3-4-5`, if there are too many to be a range. */
export function toPiles(value: unknown, most: number): unknown[] {
  const items = toWholes(value, most);
  const dashed = items.length === 1 && typeof items[0] === "string" ? items[0].split(DASH, most + 1) : [];
  return dashed.length > 2 && !dashed.includes("") ? dashed.map(toWhole) : items;
}

/** Amounts may also have ranges, `2-5`, or be a named set. */
export function toAmounts(value: unknown, most: number): unknown[] | SetName {
  const items = toWholes(value, most);
  const name = SET_NAMES.find((set) => items.length === 1 && items[0] === set);
  if (name) return name;
  const amounts: unknown[] = [];
  for (const item of items) {
    const [, first, last] = (typeof item === "string" && RANGE.exec(item)?.map(toWhole)) || [];
    if (!isWhole(first, 0) || !isWhole(last, first)) amounts.push(item);
    else for (let amount = first; amount <= last && amounts.length <= most; amount++) amounts.push(amount);
  }
  return amounts;
}
