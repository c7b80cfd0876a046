/**
 * One field as a value, or `undefined` if it is absent. The spellings and the complaints are those of a request
 * to the service; only its schema library is left out, which is too large for a page.
 */
import type { SetName } from "../core/amount-sets.js";
import { Fault } from "../core/fault.js";
import { MAX_BOARD_PILES, MAX_STONES, MAX_TAKES } from "../core/limits.js";
import { notOneOf, notWhole, tooLong } from "../input/complaints.js";
import { isWhole, splitList, toAmounts, toPiles, toWhole } from "../input/numbers.js";
import { toName } from "../input/spelling.js";

/** Attributes, or the fields of a reply that has yet to be believed. */
export type Unchecked = Readonly<Record<string, unknown>>;

export function wholeIn(
  source: Unchecked,
  field: string,
  least: number,
  most = MAX_STONES,
): number | undefined {
  if (source[field] === undefined) return undefined;
  const value = toWhole(source[field]);
  if (isWhole(value, least) && value <= most) return value;
  throw new Fault(field, notWhole(value, least, most));
}

/** `clean` turns the other spellings of a name into the one that is listed. */
export function nameIn<Name extends string>(
  source: Unchecked,
  field: string,
  names: readonly Name[],
  clean = toName,
): Name | undefined {
  if (source[field] === undefined) return undefined;
  const name = clean(source[field]) as Name;
  if (names.includes(name)) return name;
  throw new Fault(field, notOneOf(source[field], names));
}

export function namesIn<Name extends string>(
  source: Unchecked,
  field: string,
  names: readonly Name[],
): Name[] | undefined {
  if (source[field] === undefined) return undefined;
  return splitList(`${source[field]}`).map((item) => nameIn({ [field]: item }, field, names) as Name);
}

export function pilesIn({ piles }: Unchecked): number[] | undefined {
  if (piles === undefined) return undefined;
  return checkList("piles", toPiles(piles, MAX_BOARD_PILES), 0, MAX_BOARD_PILES);
}

export function amountsIn(source: Unchecked, field: string): number[] | SetName | undefined {
  if (source[field] === undefined) return undefined;
  const amounts = toAmounts(source[field], MAX_TAKES);
  return typeof amounts === "string" ? amounts : checkList(field, amounts, 1, MAX_TAKES);
}

function checkList(field: string, items: unknown[], least: number, longest: number): number[] {
  for (const item of items)
    if (!isWhole(item, least)) throw new Fault(field, notWhole(item, least, MAX_STONES));
  if (items.length > longest) throw new Fault(field, tooLong(longest));
  return items as number[];
}
