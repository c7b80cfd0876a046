/** From keys and values in any spelling to fields that a schema has passed. */
import * as v from "valibot";
import { BeanstoneError, clip, fault, quote } from "../error.js";
import type { ObjectSchema } from "./schemas.js";
import { plain } from "./spelling.js";

export type Entry = [key: string, value: unknown];
type Fields = Record<string, unknown>;

/** Added by jQuery and others to get past caches. */
export const CACHE_BUSTER = "_";

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function entriesOf(request: unknown): Entry[] {
  if (isRecord(request)) return Object.entries(request);
  throw fault("invalid_input", "piles", `Send an object such as {"piles":[3,4,5]}, not ${quote(request)}.`);
}

export function readFields<T>(entries: Iterable<Entry>, schema: ObjectSchema<T>): T {
  const fields: Fields = {};
  for (const entry of entries) file(fields, entry, schema.entries, "");
  const result = v.safeParse(schema, fields, { abortPipeEarly: true });
  if (result.success) return result.output;
  const errors = result.issues.map((issue) => {
    const steps = issue.path?.map(({ key }) => (/^\d/.test(`${key}`) ? `[${key}]` : `.${key}`));
    const field = steps?.join("").slice(1) ?? "";
    return { field, message: `${field} ${issue.message}` };
  });
  const code = result.issues.every((issue) => issue.type === "max_length")
    ? "limit_exceeded"
    : "invalid_input";
  throw new BeanstoneError(code, errors.map((error) => error.message).join(" "), errors);
}

/** Files a value under its field's own name. `play.take` and `play: { take }` come to the same. */
function file(fields: Fields, [key, value]: Entry, shape: v.ObjectEntries, prefix: string): void {
  const [name, innerKey] = resolve(key, shape, prefix);
  if (name === CACHE_BUSTER || isBlank(value)) return;
  const field = prefix + name;
  const inner = innerShape(shape, name);
  if (!inner) {
    if (name in fields) throw fault("invalid_input", field, `${field} is given twice.`);
    fields[name] = value;
    return;
  }
  if (innerKey === undefined && !isRecord(value)) {
    const message = `${field} must be an object with ${listed(inner, `${field}.`)}, not ${quote(value)}.`;
    throw fault("invalid_input", field, message);
  }
  fields[name] ??= {};
  const entries: Entry[] = innerKey === undefined ? entriesOf(value) : [[innerKey, value]];
  for (const entry of entries) file(fields[name] as Fields, entry, inner, `${field}.`);
}

/** The field that a key means, and what follows the dot if it has one. */
function resolve(key: string, shape: v.ObjectEntries, prefix: string): [name: string, innerKey?: string] {
  if (Object.hasOwn(shape, key)) return [key];
  const typed = plain(key);
  if (typed === CACHE_BUSTER) return [typed];
  for (const name in shape) {
    if (typed === name.toLowerCase()) return [name];
    if (typed.startsWith(`${name}.`) && innerShape(shape, name)) return [name, typed.slice(name.length + 1)];
  }
  const field = prefix + clip(key.trim());
  throw fault("invalid_input", field, `"${field}" is not a field. The fields are ${listed(shape, prefix)}.`);
}

function listed(shape: v.ObjectEntries, prefix: string): string {
  return prefix + Object.keys(shape).join(`, ${prefix}`);
}

function innerShape(shape: v.ObjectEntries, name: string): v.ObjectEntries | undefined {
  return (shape[name] as { wrapped?: { entries?: v.ObjectEntries } }).wrapped?.entries;
}

function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}
