/** The working common to the games whose Sprague–Grundy values are found size by size. */
import { remainder } from "../arithmetic.js";
import { indexes, largest, nonEmpty } from "../piles.js";
import { allOf, figure, paragraph, type Text } from "../text.js";
import type { Valued } from "./columns.js";
import { type Cell, type FactOf, HEADINGS, PILES_SHOWN, type Sheet } from "./facts.js";
import { LISTED } from "./phrases.js";

const SIZES_SHOWN = 40;

/** From the size `start` on, the values repeat every `length`. */
export interface Period {
  start: number;
  length: number;
}

/** The size in the first period that has the same value as a later one. */
export function wrap(size: number, period: Period | undefined): number {
  return period ? period.start + remainder(size - period.start, period.length) : size;
}

export interface Values {
  period: Period | undefined;
  at(size: number): number;
}

/** The sizes that the table shows: those that are spoken of, and as many of the first as there is room for. */
export function sizesToShow(piles: number[], left: number[]): number[] {
  const sizes = new Set([...piles.slice(0, PILES_SHOWN), ...left.slice(0, SIZES_SHOWN - PILES_SHOWN)]);
  const most = Math.max(...sizes);
  for (let size = 0; size <= most && sizes.size < SIZES_SHOWN; size++) sizes.add(size);
  return [...sizes].sort((a, b) => a - b);
}

export function valuesSheet(sizes: number[], values: Values, isLost: (size: number) => boolean): Sheet {
  const marked = sizes.flatMap((size, i) => (isLost(size) ? [i + 1] : []));
  return {
    id: "values",
    caption: { en: "The value of each size", zh: "各个数目的值" },
    columns: [HEADINGS.size, ...sizes.map(String)],
    rows: [{ cells: [HEADINGS.value, ...sizes.map((size) => values.at(size))], marked }],
    key: { en: "On its own, this size is lost", zh: "单独面对这个数目必败" },
  };
}

/** The cells of some of the sizes in that table. */
export function valueCells(sizes: number[], wanted: number[]): Cell[] {
  return sizes.flatMap((size, i) =>
    wanted.includes(size) ? [{ table: "values", row: 0, column: i + 1 }] : [],
  );
}

/** The piles' values, for `Columns`. `drawn` is the largest pile that the game's board draws. */
export function valued(piles: number[], values: Values, drawn: number): Omit<Valued, "pileName"> {
  const most = largest(piles);
  return {
    piles,
    values: piles.map((size) => values.at(size)),
    counted: nonEmpty(piles),
    valueHeading: HEADINGS.value,
    what: { en: "each value", zh: "每个值" },
    picture: most <= drawn ? { values: indexes(most + 1).map((size) => values.at(size)) } : undefined,
  };
}

/** What the piles are worth and, where they are too large to work up to, how that is known. */
export function valueFacts(
  { piles, values, counted, picture }: Omit<Valued, "pileName">,
  sizes: number[],
  { period }: Values,
): FactOf<typeof VALUE_WORDS>[] {
  const worth = counted.length > LISTED ? [] : counted.map((pile) => values[pile]);
  const cells = valueCells(sizes, piles.slice(0, PILES_SHOWN));
  const facts: FactOf<typeof VALUE_WORDS>[] = [
    { kind: "values", stage: "values", worth, shows: { cells, picture } },
  ];
  if (period && !picture) facts.push({ kind: "period", ...period, upTo: largest(piles) });
  return facts;
}

export const VALUE_WORDS = {
  /** `worth` has the value of each pile, or of none if they are many. */
  values({ worth }: { worth: number[] }): Text {
    const rule = {
      en: "Each size has a value: the first of 0, 1, 2… that is not a value one move away.",
      zh: "每个数目都有一个值：0、1、2……中，第一个走一步得不到的值。",
    };
    const { en, zh } = allOf(worth);
    return worth.length > 0 ? paragraph([rule, { en: `Here: ${en}.`, zh: `这里是 ${zh}。` }]) : rule;
  },

  /** It speaks only of the sizes in play: a set such as the squares has more amounts beyond them. */
  period: ({ start, length, upTo }: Period & { upTo: number }): Text => ({
    en: `From ${figure(start)} up to ${figure(upTo)}, the pattern repeats every ${figure(length)}.`,
    zh: `从 ${figure(start)} 到 ${figure(upTo)}，这个规律每 ${figure(length)} 个数重复一次。`,
  }),
};
