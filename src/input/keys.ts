/**
 * From keys in any spelling to an object with each field under its own name. A key may give one part of a field,
 * as HTTP libraries write it: `play.take`, `play[take]`, `piles[]`, `piles[0]`, `moves[0][take]`.
 */
import { fieldError } from "../core/error.js";
import { plain } from "../core/plain.js";
import { clip } from "../core/quote.js";
import { MOVE_FIELD_NAMES } from "../games/rules.js";
import type { Pair } from "./pairs.js";

/** The keys of one kind of object. */
export interface Keys {
  /** Each field's name, by that name in lower case. */
  names: Map<string, string>;
  /** Keys that are passed over, and not refused. */
  ignored: RegExp;
}

/** Keys that are no part of a request: `_` is added to get past a cache, and the others as a link is shared. */
const TRACKING =
  /^(_|utm_\w+|(g|d|fb|y|tt|tw)clid|msclkid|[gw]braid|gad_\w+|srsltid|_ga|_gl|_hs(enc|mi)|mc_[ce]id|mkt_tok|igsh(id)?|li_fat_id|spm|vd_source|share_source)$/;

export function isTracking(key: string): boolean {
  return TRACKING.test(plain(key));
}

export function keysOf(names: string[], ignored = TRACKING): Keys {
  return { names: new Map(names.map((name) => [name.toLowerCase(), name])), ignored };
}

/** A reply's move can be sent back whole, so what a reply adds to a move is ignored. */
export const MOVE_KEYS = keysOf(
  ["pile", "take", ...MOVE_FIELD_NAMES],
  /^(_|verdict|plies|next|over|text|record)$/,
);

const ENDS_IN_INDEX = /[.[]\d*]?$/;
const MOVE_PATH = /^(play|moves\[\d+])$/;
const LIST_PATH = /^(\w+|positions\[\d+])$/;

/** A key's first step, and the rest of it: `moves[0][take]` gives `moves` and `[0][take]`, and that gives `0`. */
function firstStep(key: string): [step: string, rest: string] {
  const [whole, step] = /^[.[]?([^.[\]]*)]?/.exec(key) as RegExpExecArray;
  return [step, key.slice(whole.length)];
}

/** The field that a key gives, or gives a part of. */
export function fieldNamed(key: string, keys: Keys): string | undefined {
  return keys.names.get(firstStep(plain(key))[0]);
}

/** Each field under its own name, with blank ones left out. `prefix` says where the object is in the request: `play.` */
export function collect(pairs: Pair[], keys: Keys, prefix = ""): Record<string, unknown> {
  const partsByName: Record<string, Pair[]> = {};
  for (const [key, value] of pairs) {
    const [step, rest] = keys.names.has(key) ? [key, ""] : firstStep(plain(key));
    const name = keys.names.get(step);
    if (!name && keys.ignored.test(step)) continue;
    if (!name) throw unknownKey(prefix + clip(prefix ? step : key.trim()), keys, prefix);
    // A blank item of a list is a gap, which must be refused later.
    if (isBlank(value) && !ENDS_IN_INDEX.test(rest)) continue;
    partsByName[name] ??= [];
    partsByName[name].push([rest, value]);
  }
  const fields: Record<string, unknown> = {};
  for (const name in partsByName) fields[name] = assemble(prefix + name, partsByName[name]);
  return fields;
}

/** The value at a path of the request. Each part has what is left of its key, which is nothing if it came whole. */
function assemble(path: string, parts: Pair[]): unknown {
  if (parts.some(([rest]) => rest === "")) {
    if (parts.length > 1) throw wrong(path, "is given twice.");
    return parts[0][1];
  }
  if (MOVE_PATH.test(path)) return collect(parts, MOVE_KEYS, `${path}.`);
  if (!LIST_PATH.test(path)) throw wrong(path, "must be one value.");
  const items = partsByItem(path, parts).map((item, i) => assemble(`${path}[${i}]`, item));
  // `piles[]=3,4,5` is how some libraries mark a list that they have joined.
  return items.length === 1 && typeof items[0] === "string" ? items[0] : items;
}

/** With no indexes, as in `moves[][take]` or `moves[take]`, a new item begins whenever the first key comes again. */
function partsByItem(path: string, parts: Pair[]): Pair[][] {
  const items: Pair[][] = [];
  const [[firstKey]] = parts;
  const hasIndex = (key: string): boolean => /^[.[]\d/.test(key);
  for (const [key, value] of parts) {
    const [index, rest] = path === "moves" && /^[.[][a-z]/.test(key) ? ["", key] : firstStep(key);
    if (/\D/.test(index)) throw wrong(path, "must be a list.");
    if (hasIndex(key) !== hasIndex(firstKey))
      throw wrong(path, "must have an index on every item, or on none.");
    const nextOrLast = key === firstKey ? items.length : items.length - 1;
    // An index past the number of parts leaves a gap anyway, and must not make a huge list.
    const place = index ? Math.min(+index, parts.length) : nextOrLast;
    items[place] ??= [];
    items[place].push([rest, value]);
  }
  const gap = items.findIndex((item) => !item);
  if (gap >= 0) throw wrong(`${path}[${gap}]`, "is missing.");
  return items;
}

function wrong(path: string, says: string): Error {
  return fieldError("invalid_input", path, `${path} ${says}`);
}

function unknownKey(field: string, { names }: Keys, prefix: string): Error {
  const known = prefix + [...new Set(names.values())].join(`, ${prefix}`);
  return fieldError("invalid_input", field, `"${field}" is not a field. The fields are ${known}.`);
}

export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}
