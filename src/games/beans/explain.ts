import { quotient, remainder } from "../../core/arithmetic.js";
import { MAX_STONES } from "../../core/limits.js";
import { indexes, nonEmpty } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { Columns } from "../../core/working/columns.js";
import {
  type FactOf,
  HEADINGS,
  type Marks,
  PILES_SHOWN,
  type Sheet,
  type Working,
} from "../../core/working/facts.js";
import { type Beans, beans } from "./rules.js";
import type { WORDS } from "./words.js";

const GROUPS_COLUMN = 2;
const REMAINDER_COLUMN = 3;

export function explain({ piles, limit, last }: Beans, { win }: Found<Beans, BaseMove>): Working<BaseMove> {
  const group = limit + 1;
  const values = piles.map((size) => remainder(size, group));
  const shown = indexes(Math.min(piles.length, PILES_SHOWN));
  const full = shown.map((pile) => quotient(piles[pile], group));
  const groups = shown.map((pile) =>
    [
      { size: group, count: full[pile] },
      { size: values[pile], count: 1 },
    ].filter((part) => part.size * part.count > 0),
  );
  const remainders: Sheet = {
    id: "remainders",
    caption: { en: `In groups of ${group}`, zh: `每 ${group} 个一组` },
    columns: [HEADINGS.pile, HEADINGS.size, { en: "Groups", zh: "组数" }, { en: "Remainder", zh: "余数" }],
    rows: shown.map((pile) => ({
      cells: [beans.pileName(pile), piles[pile], full[pile], values[pile]],
      marked: [REMAINDER_COLUMN],
    })),
    key: { en: "What is left over, which alone decides the game", zh: "余数，胜负只看它" },
  };
  const mark = (column: number, counts: number[], groupOf: (pile: number) => number): Marks => ({
    piles: shown,
    groups: shown.filter((pile) => counts[pile] > 0).map((pile) => ({ pile, group: groupOf(pile) })),
    cells: shown.map((row) => ({ table: remainders.id, row, column })),
  });
  const inGroups = mark(GROUPS_COLUMN, full, () => 0);
  const leftOver = mark(REMAINDER_COLUMN, values, (pile) => groups[pile].length - 1);

  const facts: FactOf<typeof WORDS>[] = [{ kind: "rounds", group, marks: inGroups }];
  if (piles.length === 1) {
    const left = last === "loses" ? 1 : 0;
    const sizes = [0, 1, 2].map((i) => left + i * group).filter((size) => size <= MAX_STONES);
    facts.push(
      { kind: "lostSizes", group, left, sizes },
      { kind: "division", size: piles[0], group, left: values[0], marks: leftOver },
    );
    return { facts, sheets: [remainders], groups };
  }
  const columns = new Columns({ piles, values, counted: nonEmpty(piles), pileName: beans.pileName });
  const change = win && { pile: win.move.pile, to: remainder(win.next.piles[win.move.pile], group) };
  facts.push({ kind: "remainders", group, marks: leftOver }, ...columns.argue(last, change));
  if (change && change.to > values[change.pile])
    facts.push({ kind: "breakGroup", ...change, marks: { piles: [change.pile] } });
  return { facts, sheets: [remainders, columns.sheet()], groups };
}
