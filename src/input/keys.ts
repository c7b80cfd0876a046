/** From keys in any spelling to an object with each field under its own name. */
import { fieldError } from "../core/error.js";
import { MAX_KEYS } from "../core/limits.js";
import { plain } from "../core/plain.js";
import { clip, quote } from "../core/quote.js";
import { MOVE_FIELD_NAMES } from "../games/rules.js";

export type Entry = [key: string, value: unknown];
type Fields = Record<string, unknown>;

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
const MOVE_KEYS = keysOf(["pile", "take", ...MOVE_FIELD_NAMES], /^(_|verdict|plies|next|over|text|record)$/);

/** More than even a reply's move has. */
const KEYS_IN_MOVE = 16;

/** The first part of a key, and the rest: `a.b`, `a[b]`, `a[]`, `a[0][b]`. */
const PARTS = /^([^.[]*)(?:\.(.*)|\[([^\]]*)](.*))$/s;
const INDEX = /^\d*$/;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function refuseManyKeys(count: number, field: string): void {
  if (count > MAX_KEYS)
    throw fieldError("limit_exceeded", field, `A request may have at most ${MAX_KEYS} keys.`);
}

export function entriesOf(request: unknown, keys?: Keys): Entry[] {
  if (isRecord(request)) {
    refuseManyKeys(Object.keys(request).length, "body");
    const entries = fieldsOf(request, keys);
    // A promise or a date has no fields, but was never meant as a request with none.
    if (entries.length > 0 || isPairs(request) || kindOf(request) === "Object") return entries;
  }
  const sent = isRecord(request) ? `this ${kindOf(request)}` : quote(request);
  throw fieldError("invalid_input", "piles", `Send an object such as {"piles":[3,4,5]}, not ${sent}.`);
}

function isPairs(object: object): object is Iterable<[unknown, unknown]> {
  return ["URLSearchParams", "FormData", "Map"].includes(kindOf(object));
}

function kindOf(object: object): string {
  return Object.prototype.toString.call(object).slice("[object ".length, -1);
}

/** JSON gives only plain objects, but a program may keep its fields in pairs, in a prototype or behind getters. */
function fieldsOf(object: Fields, keys?: Keys): Entry[] {
  if (Object.getPrototypeOf(object) === Object.prototype) return Object.entries(object);
  if (isPairs(object)) return joinRepeats([...object].map(([key, value]) => [`${key}`, value]));
  const names = new Set(keys?.names.values());
  for (const name in object) names.add(name);
  return [...names].flatMap((name): Entry[] => {
    const value = object[name];
    return value === undefined || typeof value === "function" ? [] : [[name, value]];
  });
}

/** The pairs of a query or a form. The values of a repeated key become one list, unless the key has parts. */
export function joinRepeats(pairs: Iterable<Entry>): Entry[] {
  const entries: Entry[] = [];
  const lists = new Map<string, unknown[]>();
  for (const [typed, value] of pairs) {
    const key = plain(typed);
    if (PARTS.test(key)) entries.push([key, value]);
    else if (lists.has(key)) lists.get(key)?.push(value);
    else lists.set(key, [value]);
  }
  for (const [key, list] of lists) entries.push([key, list.length > 1 ? list : list[0]]);
  return entries;
}

function splitKey(key: string): [head: string, rest?: string] {
  const [, head, dotted, bracketed, tail] = PARTS.exec(key) ?? [];
  return head === undefined ? [key] : [head, dotted ?? bracketed + tail];
}

/** The field that a key gives, or gives a part of. */
export function fieldNamed(key: string, keys: Keys): string | undefined {
  return keys.names.get(splitKey(plain(key))[0]);
}

/** Each field under its own name, with blank ones left out. `prefix` says where the object is in the request: `play.` */
export function collect(entries: Entry[], keys: Keys, prefix = ""): Fields {
  const fields: Fields = {};
  const inParts: Record<string, Entry[]> = {};
  for (const [key, value] of entries) {
    const [head, rest] = keys.names.has(key) ? [key] : splitKey(plain(key));
    const name = keys.names.get(head);
    if (!name && keys.ignored.test(head)) continue;
    if (!name) throw unknownKey(prefix + clip(key.trim()), keys, prefix);
    // A blank item of a list is a gap, which must be refused later.
    const isItem = rest !== undefined && INDEX.test(rest);
    if (isBlank(value) && !isItem) continue;

    const parts = partsOf(name, rest, value);
    if (parts) {
      inParts[name] ??= [];
      inParts[name].push(...parts);
    } else put(fields, name, value, prefix);
  }
  for (const name in inParts) put(fields, name, assemble(prefix + name, inParts[name]), prefix);
  return fields;
}

/** The parts of a field that an entry gives: one for `play.take=2`, and several for a whole `play` object. */
function partsOf(name: string, rest: string | undefined, value: unknown): Entry[] | undefined {
  if (rest !== undefined) return [[rest, value]];
  return name === "play" && isRecord(value) ? entriesOfMove(value, name) : undefined;
}

export function entriesOfMove(move: unknown, path: string): Entry[] {
  if (isRecord(move) && Object.keys(move).length <= KEYS_IN_MOVE) return fieldsOf(move, MOVE_KEYS);
  const message = isRecord(move)
    ? `${path} has more keys than any move.`
    : `${path} must be an object with ${path}.pile and ${path}.take, not ${quote(move)}.`;
  throw fieldError("invalid_input", path, message);
}

export function collectMove(entries: Entry[], path: string): Fields {
  return collect(entries, MOVE_KEYS, `${path}.`);
}

/** A field that came in parts: the move in `play`, or a list. Only `moves` and `positions` have items with parts. */
function assemble(field: string, parts: Entry[]): unknown {
  if (field === "play") return collectMove(parts, field);
  const items = itemsOf(field, parts);
  const values = items.map((item, i) => {
    if (item.length === 1 && item[0][0] === "") return item[0][1];
    if (field === "moves" && item.every(([key]) => key !== "")) return collectMove(item, `moves[${i}]`);
    if (field === "positions") return assemble(`positions[${i}]`, item);
    throw fieldError("invalid_input", field, `${field} must be a list, with each item given once.`);
  });
  // `piles[]=3,4,5` is how some libraries mark a list that they have joined.
  return values.length === 1 && typeof values[0] === "string" ? values[0] : values;
}

/** The parts of each item of a list. With no indexes, a new item begins whenever the first key recurs. */
function itemsOf(field: string, parts: Entry[]): Entry[][] {
  const items: Entry[][] = [];
  const [[firstKey]] = parts;
  const areIndexed = /^\d/.test(firstKey);
  for (const [key, value] of parts) {
    const [head, rest = ""] = splitKey(key);
    const [index, inner] = INDEX.test(head) ? [head, rest] : ["", key];
    const isIndexed = index !== "";
    if (isIndexed !== areIndexed) {
      throw fieldError("invalid_input", field, `${field} must have an index on every item, or on none.`);
    }
    const unindexedPlace = key === firstKey ? items.length : items.length - 1;
    // An index past the number of parts leaves a gap anyway, and must not make a huge list.
    const place = isIndexed ? Math.min(+index, parts.length) : unindexedPlace;
    items[place] ??= [];
    items[place].push([inner, value]);
  }
  const gap = items.findIndex((item) => !item);
  if (gap >= 0) throw fieldError("invalid_input", `${field}[${gap}]`, `${field}[${gap}] is missing.`);
  return items;
}

function put(fields: Fields, name: string, value: unknown, prefix: string): void {
  if (name in fields) throw fieldError("invalid_input", prefix + name, `${prefix}${name} is given twice.`);
  fields[name] = value;
}

function unknownKey(field: string, { names }: Keys, prefix: string): Error {
  const known = prefix + [...new Set(names.values())].join(`, ${prefix}`);
  return fieldError("invalid_input", field, `"${field}" is not a field. The fields are ${known}.`);
}

function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}
