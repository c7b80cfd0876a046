/** The lines of a formula: arithmetic, which is the same in every language, and then perhaps a remark on it. */
import type { Text } from "../text.js";

export type Line = Text;

/** A sum with more terms than this is shortened to its first few and its last. */
export const TERMS_SHOWN = 6;
const FIRST_TERMS = 3;

/** Expressions that are equal, "S = 3 ⊕ 4 = 7". One that only repeats the one before it is left out. */
export function equation(...sides: (string | number)[]): Line {
  const maths = sides
    .map(String)
    .filter((side, i, all) => side !== all[i - 1])
    .join(" = ");
  return { en: maths, zh: maths };
}

/** "7 − 4 = 3, the gap" */
export function remarked(line: Line, remark: Text): Line {
  return { en: `${line.en}, ${remark.en}`, zh: `${line.zh}，${remark.zh}` };
}

/** "3 ⊕ 4 ⊕ 5" or, for many items, "3 ⊕ 4 ⊕ 5 ⊕ … ⊕ 9". `write` gives an item's term. */
export function joined(
  items: number[],
  sign: string,
  write: (item: number) => string | number = String,
): string {
  const isLong = items.length > TERMS_SHOWN;
  const terms = isLong
    ? [...items.slice(0, FIRST_TERMS).map(write), "…", write(items[items.length - 1])]
    : items.map(write);
  return terms.join(sign);
}
