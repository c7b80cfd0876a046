import type { Explanation, Table } from "../../types.js";
import { binaryTable, nimSumReason } from "../common/binary-working.js";
import type { Lesson, WithTakes } from "../game.js";
import { grundyFor } from "./grundy.js";

const SIZES_SHOWN = 40;
/** Amounts up to this always have their period found within the budget. */
const ALWAYS_PERIODIC = 24;

export function explain(position: WithTakes, lesson: Lesson): Explanation {
  const { piles, takes, last } = position;
  const { words, work } = lesson;
  const largest = piles.reduce((a, b) => Math.max(a, b));
  const grundy = grundyFor(takes, [Math.max(...takes) <= ALWAYS_PERIODIC ? Infinity : largest], work);
  const valueAt = (size: number): number => grundy.at(size);
  const { period } = grundy;

  // A pile on its own is lost at this value.
  const lostValue = last === "loses" ? 1 : 0;
  const known = period ? period.start + period.length : largest + 1;
  const sizes = Array.from({ length: Math.min(known, SIZES_SHOWN) }, (_, size) => size);
  const values: Table = {
    id: "values",
    caption: words.subtraction.caption,
    columns: [words.sizeColumn, ...sizes.map(String)],
    rows: [
      {
        cells: [words.valueColumn, ...sizes.map(valueAt)],
        marked: sizes.filter((size) => valueAt(size) === lostValue).map((size) => size + 1),
      },
    ],
  };

  const isOnePile = piles.length === 1;
  const text = words.join([
    words.subtraction.values,
    ...(period ? [words.subtraction.period(period.start, period.length)] : []),
    isOnePile
      ? words.subtraction.onePile(largest, valueAt(largest), lostValue)
      : nimSumReason(position, lesson, valueAt),
  ]);
  return { text, tables: isOnePile ? [values] : [values, binaryTable(piles, words, valueAt)], groups: [] };
}
