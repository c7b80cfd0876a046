/** The table of key numbers: the totals that win for whoever reaches them. */
import type { Text } from "../../core/text.js";
import type { Cell, Sheet } from "../../core/working/facts.js";

export const KEYS_SHOWN = 10;

/** `ahead` are the next few, in rising order, and `verb` is how a player gets to one. */
export function keysSheet(ahead: number[], verb: Text): Sheet {
  return {
    id: "keys",
    caption: { en: "The key numbers to come", zh: "后面的关键数" },
    columns: [{ en: "In order", zh: "次序" }, ...ahead.map((_, i) => `${i + 1}`)],
    rows: [{ cells: [verb, ...ahead], marked: [1] }],
    key: { en: "The next key number", zh: "下一个关键数" },
  };
}

export function keyCell(index: number): Cell {
  return { table: "keys", row: 0, column: index + 1 };
}
