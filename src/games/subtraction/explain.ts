import { largest, nonEmpty } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import type { Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { Columns } from "../../core/working/columns.js";
import type { FactOf, Working } from "../../core/working/facts.js";
import { periodFacts, sizesToShow, VALUE_WORDS, valueCells, valuesSheet } from "../../core/working/values.js";
import { grundyFor } from "./grundy.js";
import { subtraction } from "./rules.js";

/** Amounts up to this always have their period found within the budget. */
const ALWAYS_PERIODIC = 24;

export const WORDS = {
  ...COLUMN_WORDS,
  ...VALUE_WORDS,
  sizeValues: (_: object): Text => ({
    en: "Give each size a value, working up from 0. List the values of the sizes that one move can leave: the first of 0, 1, 2 and so on that is missing from the list is its own value.",
    zh: "从 0 开始，给每个数目定一个值。先列出走一步能到的各个数目的值，0、1、2……中第一个没出现的数，就是它自己的值。",
  }),
};

export function explain(
  { piles, takes, last }: WithTakes,
  { win, work }: Found<WithTakes, BaseMove>,
): Working<BaseMove> {
  const grundy = grundyFor(takes, largest(takes) <= ALWAYS_PERIODIC ? Infinity : largest(piles), work);
  const lostValue = last === "loses" ? 1 : 0;
  const isLost = (size: number): boolean => grundy.at(size) === lostValue;
  const [first] = piles;
  const left = piles.length === 1 ? takes.filter((take) => take <= first).map((take) => first - take) : [];
  const sizes = sizesToShow(piles, win ? [win.next.piles[win.move.pile], ...left] : left, grundy);
  const sheet = valuesSheet(sizes, grundy, isLost);
  const facts: FactOf<typeof WORDS>[] = [{ kind: "sizeValues" }, ...periodFacts(sizes, grundy)];

  if (piles.length === 1) {
    const reached = [...new Set(left.map((size) => grundy.at(size)))].sort((a, b) => a - b);
    const cells = valueCells(sizes, (size) => size === first || left.includes(size));
    facts.push(
      { kind: "value", size: first, value: grundy.at(first), reached, marks: { piles: [0], cells } },
      { kind: "lostValue", value: lostValue, marks: { cells: valueCells(sizes, isLost) } },
    );
    return { facts, sheets: [sheet] };
  }
  const values = piles.map((size) => grundy.at(size));
  const columns = new Columns({ piles, values, counted: nonEmpty(piles), pileName: subtraction.pileName });
  facts.push(
    ...columns.argue(last, win && { pile: win.move.pile, to: grundy.at(win.next.piles[win.move.pile]) }),
  );
  return { facts, sheets: [sheet, columns.sheet()] };
}
