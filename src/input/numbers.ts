/** Numbers and lists in any spelling, with a short cut for the clean one that nearly every request has. */
import { isWhole, split, toWhole } from "./spelling.js";

const ZERO = 0x30;
const COMMA = 0x2c;

export function toNumber(value: unknown): unknown {
  const clean = typeof value === "string" ? readClean(value) : undefined;
  return clean?.length === 1 ? clean[0] : toWhole(value);
}

/** A new list. The slow spellings stop one past `most`, which is enough to refuse them. */
export function toNumbers(value: unknown, most: number): unknown[] {
  if (typeof value === "string") return readClean(value) ?? split(value, most + 1).map(toNumber);
  const items = Array.isArray(value) ? value.slice(0, most + 1) : [value];
  for (let i = 0; i < items.length; i++) {
    // Of the numbers, only −0 has anything to clean.
    if (typeof items[i] !== "number" || items[i] === 0) items[i] = toNumber(items[i]);
  }
  return items;
}

/** The numbers of `3,4,5`, or `undefined` for any other spelling. */
function readClean(text: string): number[] | undefined {
  const numbers: number[] = [];
  let number = -1;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : COMMA;
    const digit = code - ZERO;
    if (code === COMMA && isWhole(number, 0)) {
      numbers.push(number);
      number = -1;
    } else if (digit >= 0 && digit <= 9 && number !== 0) {
      number = Math.max(number, 0) * 10 + digit;
    } else {
      return undefined;
    }
  }
  return numbers;
}
