/** The kinds of value that a field may hold, as schemas. Their messages go on from its name: "limit must be …". */
import * as v from "valibot";
import { MAX_STONES } from "../core/limits.js";
import { quote } from "../core/quote.js";
import { notOneOf, notWhole, tooLong } from "./complaints.js";
import { isWhole } from "./numbers.js";

export type Schema<T = unknown> = v.GenericSchema<unknown, T>;
export type Message = (issue: { input: unknown }) => string;

/** A value that may come in several forms. */
export interface Forms {
  /** All of them, as `/openapi.json` describes them. */
  described: Schema;
  /** The schema to run on one value. That of the form which it has is quicker, and its complaint more exact. */
  schemaFor(value: unknown): Schema;
}

export function mustBe(wanted: string): Message {
  return ({ input }) => `must be ${wanted}, not ${quote(input)}.`;
}

export const flag: Schema<boolean> = v.boolean(mustBe("true or false"));

export function whole(
  least: number,
  most = MAX_STONES,
  message: Message = ({ input }) => notWhole(input, least, most).en,
): Schema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function oneOf<const T extends string>(names: readonly T[]): Schema<T> {
  return v.picklist(names, ({ input }) => notOneOf(input, names).en);
}

const ANYTHING = v.any();

/** A list of whole numbers. */
export function wholes(least: number, most: number, message?: Message): Forms {
  const item = whole(least, MAX_STONES, message);
  const described = v.pipe(v.array(item), v.minLength(1), v.maxLength(most, tooLong(most).en));
  // Running a schema on each of a million numbers would cost more than solving them, so a plain scan comes first.
  const isSound = (list: unknown): boolean =>
    Array.isArray(list) && list.length <= most && list.findIndex((each) => !isWhole(each, least)) < 0;
  return { described, schemaFor: (list) => (isSound(list) ? ANYTHING : described) };
}

/** Forms as one schema. The document is made with no value to look at. */
export function anyOf({ described, schemaFor }: Forms): Schema {
  return v.lazy((value) => (value === undefined ? described : schemaFor(value)));
}

/** An optional field: cleaned of its spelling, then checked. `about` is for the document. */
export function field(clean: (value: unknown) => unknown, check: Schema | Forms, about: string): Schema {
  const schema = "described" in check ? anyOf(check) : check;
  return v.optional(v.pipe(v.unknown(), v.transform(clean), schema, v.description(about)));
}

export function object(entries: v.ObjectEntries): v.ObjectSchema<v.ObjectEntries, string> {
  return v.object(entries, "is required.");
}
