/** The working common to the games whose Sprague–Grundy values are found size by size. */
import { remainder } from "../arithmetic.js";
import { indexes } from "../piles.js";
import { allOf, figure, type Text } from "../text.js";
import { type Cell, type FactOf, HEADINGS, PILES_SHOWN, type Sheet } from "./facts.js";

const SIZES_SHOWN = 40;
/** A longer list of values, or of the sizes that moves leave, is not spelt out. */
export const LISTED = 12;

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
export function sizesToShow(piles: number[], left: number[], { period }: Values): number[] {
  const sizes = new Set([...piles.slice(0, PILES_SHOWN), ...left.slice(0, LISTED)]);
  const known = Math.max(period ? period.start + period.length - 1 : 0, ...sizes);
  for (let size = 0; size <= known && sizes.size < SIZES_SHOWN; size++) sizes.add(size);
  return [...sizes].sort((a, b) => a - b);
}

export function valuesSheet(sizes: number[], values: Values, isLost: (size: number) => boolean): Sheet {
  const marked = indexes(sizes.length).filter((i) => isLost(sizes[i]));
  return {
    id: "values",
    caption: { en: "The value of each size", zh: "各个数目的值" },
    columns: [HEADINGS.size, ...sizes.map(String)],
    rows: [
      { cells: [HEADINGS.value, ...sizes.map((size) => values.at(size))], marked: marked.map((i) => i + 1) },
    ],
    key: { en: "On its own, this size is lost", zh: "单独面对这个数目必败" },
  };
}

/** The cells of some of the sizes in that table. */
export function valueCells(sizes: number[], wanted: (size: number) => boolean): Cell[] {
  return sizes.flatMap((size, i) => (wanted(size) ? [{ table: "values", row: 0, column: i + 1 }] : []));
}

export function periodFacts(sizes: number[], { period }: Values): FactOf<typeof VALUE_WORDS>[] {
  if (!period) return [];
  const cells = valueCells(sizes, (size) => size >= period.start && size < period.start + period.length);
  return [{ kind: "period", ...period, marks: { cells } }];
}

export const VALUE_WORDS = {
  /** `reached` holds the values that moves lead to, in rising order. */
  value({ size, value, reached }: { size: number; value: number; reached: number[] }): Text {
    const [n, list] = [figure(size), allOf(reached)];
    if (reached.length > LISTED)
      return { en: `That gives ${n} the value ${value}.`, zh: `这样算出 ${n} 的值是 ${value}。` };
    return {
      en: `The moves from ${n} lead to the value${reached.length > 1 ? "s" : ""} ${list.en}. The first number missing is ${value}, so that is its value.`,
      zh: `从 ${n} 走一步能到的值有 ${list.zh}。第一个缺少的数是 ${value}，这就是它的值。`,
    };
  },

  period: ({ start, length }: Period): Text => ({
    en: `From size ${figure(start)} on, the values repeat every ${figure(length)}.`,
    zh: `从 ${figure(start)} 起，这些值每 ${figure(length)} 个循环一次。`,
  }),

  lostValue: ({ value }: { value: number }): Text =>
    value === 0
      ? {
          en: "From the value 0 no move leads to another 0, and from any other value some move does. So whoever faces the value 0 loses.",
          zh: "值为 0 时，走不到另一个 0；值不是 0 时，总能走到 0。所以面对值 0 的一方必败。",
        }
      : {
          en: "The last move loses, so it is whoever faces the value 1 who loses: no move leads from 1 to 1, and from any other value some move, if there is one, leads to 1.",
          zh: "走最后一步的人输，所以面对值 1 的一方必败：从 1 走不到另一个 1，而别的值只要还能走，就总能走到 1。",
        },
};
