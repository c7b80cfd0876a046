import { largest, nonEmpty } from "../../core/piles.js";
import type { Found } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { Columns } from "../../core/working/columns.js";
import type { FactOf, Working } from "../../core/working/facts.js";
import { periodFacts, sizesToShow, valueCells, valuesSheet } from "../../core/working/values.js";
import { isException } from "./exceptions.js";
import { type RowValues, rowValuesFor } from "./row-values.js";
import { type KaylesMove, kayles } from "./rules.js";
import type { WORDS } from "./words.js";

/** The values that the moves from one row lead to, in rising order. */
function reachedFrom(size: number, takes: number[], values: RowValues): number[] {
  const short = values.shorten(size);
  const reached = new Set<number>();
  for (const take of takes) {
    for (let at = 0; 2 * at <= short - take; at++) reached.add(values.at(at) ^ values.at(short - take - at));
  }
  return [...reached].sort((a, b) => a - b);
}

/** One row needs no values if its middle can be knocked out. */
function mirror(row: number, take: number): Working<KaylesMove> {
  const half = (row - take) / 2;
  const marks = { piles: [0], groups: [{ pile: 0, group: 1 }] };
  const facts: FactOf<typeof WORDS>[] = [{ kind: "mirror", take, half, marks }];
  const groups = [[half, take, half].map((size) => ({ size, count: 1 }))];
  return { facts, sheets: [], groups, move: { pile: 0, take, at: half } };
}

export function explain(
  { piles, takes, last }: WithTakes,
  { win, work }: Found<WithTakes, KaylesMove>,
): Working<KaylesMove> {
  const [row] = piles;
  const middle = takes.findLast((take) => take < row && (row - take) % 2 === 0);
  if (piles.length === 1 && last === "wins" && middle) return mirror(row, middle);

  const values = rowValuesFor(takes, largest(piles), work);
  const totalOf = (rows: number[]): number => rows.reduce((total, size) => total ^ values.at(size), 0);
  const partsOf = ({ pile, take, at = 0 }: KaylesMove): number[] => [at, piles[pile] - take - at];
  const parts = win ? partsOf(win.move) : [];
  const sizes = sizesToShow(piles, parts, values);
  const cellsOf = (rows: number[]): ReturnType<typeof valueCells> =>
    valueCells(sizes, (size) => rows.includes(size));
  const sheet = valuesSheet(
    sizes,
    values,
    (size) => (values.at(size) === 0) !== (last === "loses" && isException([size])),
  );
  const counted = nonEmpty(piles);
  const columns = new Columns({
    piles,
    values: piles.map((size) => values.at(size)),
    counted,
    pileName: kayles.pileName,
    heading: { en: "Row", zh: "排" },
  });
  const sheets = piles.length === 1 ? [sheet] : [sheet, columns.sheet()];

  const facts: FactOf<typeof WORDS>[] = [{ kind: "rowValues" }, ...periodFacts(sizes, values)];
  if (piles.length === 1) {
    const reached = reachedFrom(row, takes, values);
    facts.push({
      kind: "value",
      size: row,
      value: values.at(row),
      reached,
      marks: { piles: [0], cells: cellsOf(piles) },
    });
  }
  if (last === "loses") {
    const rows = (win?.next.piles ?? piles).filter(Boolean);
    if (piles.length > 1) facts.push(...columns.read());
    facts.push(
      { kind: "exceptions" },
      { kind: "ending", move: win?.move, rows, total: totalOf(rows), isException: isException(rows) },
    );
    return { facts, sheets };
  }

  const change = win && { pile: win.move.pile, to: totalOf(parts) };
  facts.push(
    ...(piles.length === 1 ? [{ kind: "lostValue" as const, value: 0 }] : columns.argue(last, change)),
  );
  if (change) {
    const left = parts.filter(Boolean);
    const marks = { piles: [change.pile], cells: cellsOf(left) };
    facts.push({
      kind: "split",
      pile: change.pile,
      sizes: left,
      values: left.map((size) => values.at(size)),
      marks,
    });
  }
  return { facts, sheets };
}
