/** The explanation common to the games that `NimSum` solves: values in binary, column by column. */
import type { Group, Position, Row, Table } from "../../types.js";
import type { Reasons } from "../../words/index.js";
import type { Lesson } from "../game.js";
import { digit, powersOfTwo, xor } from "./arithmetic.js";
import { countStones, nonEmpty } from "./piles.js";

/** An explanation shows this many piles one by one. */
export const PILES_SHOWN = 24;

type ValueAt = (size: number) => number;

/** Says what the nim-sum is and what follows from it. */
export function nimSumReason(position: Position, { words, goal }: Lesson, valueAt: ValueAt): string {
  const values = position.piles.map(valueAt);
  const isEndgame = ({ piles, last }: Position): boolean =>
    last === "loses" && piles.every((size) => valueAt(size) <= 1);
  if (isEndgame(position)) return words.endgame(countStones(values));
  if (!goal) return words.balanced;
  return isEndgame(goal) ? words.enterEndgame : words.unbalanced(values.reduce(xor));
}

/** A row for each non-empty pile with its value in binary, and a last row for the nim-sum. */
export function binaryTable(piles: number[], words: Reasons, valueAt: ValueAt): Table {
  const live = nonEmpty(piles);
  const values = live.map((pile) => valueAt(piles[pile]));
  const total = values.reduce(xor, 0);
  const powers = powersOfTwo(values.reduce((a, b) => Math.max(a, b), 0));
  const row = (name: string, size: number | string, value: number): Row => ({
    cells: [name, size, value, ...powers.map((power) => digit(value, power))],
    marked: [],
  });

  const rows = live.slice(0, PILES_SHOWN).map((pile, i) => row(words.pile(pile), piles[pile], values[i]));
  const rest = values.slice(PILES_SHOWN);
  if (rest.length > 0) rows.push(row(words.otherPiles(rest.length), "", rest.reduce(xor)));
  const oddColumns = powers.flatMap((power, i) => (digit(total, power) ? [i + 3] : []));
  rows.push({ ...row(words.nimSum, "", total), marked: oddColumns });

  const columns = [words.pileColumn, words.sizeColumn, words.valueColumn, ...powers.map(String)];
  return { id: "binary", caption: words.binaryCaption, columns, rows };
}

/** A number as distinct powers of two, largest first. */
export function binaryGroups(n: number): Group[] {
  return powersOfTwo(n)
    .filter((power) => digit(n, power))
    .map((size) => ({ size, count: 1 }));
}
