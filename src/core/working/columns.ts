/** The working common to the games that `NimSum` solves: values in binary, column by column. */
import { bitsOf, digit, powersOfTwo, xor } from "../arithmetic.js";
import type { Group } from "../explanation.js";
import { largest, sum } from "../piles.js";
import type { Ending } from "../rules.js";
import type { Text } from "../text.js";
import type { COLUMN_WORDS } from "./column-words.js";
import { type Cell, type FactOf, HEADINGS, type Marks, PILES_SHOWN, type Sheet } from "./facts.js";

type ColumnFact = FactOf<typeof COLUMN_WORDS>;

/** The table's columns are the pile, its size, its value, and then the binary digits. */
const VALUE_COLUMN = 2;

export interface Valued {
  piles: number[];
  /** By pile. */
  values: number[];
  /** The piles that have a row. */
  counted: number[];
  pileName(pile: number): Text;
  /** What the piles are called, if not piles. */
  heading?: Text;
  /** Whether each pile's groups begin with the powers of two in its value. */
  hasGroups?: boolean;
}

/** A number as distinct powers of two, largest first. */
export function binaryGroups(n: number): Group[] {
  return bitsOf(n).map((size) => ({ size, count: 1 }));
}

/** A table of values in binary, and the facts that point into it. */
export class Columns {
  readonly total: number;
  private readonly valued: Valued;
  private readonly id: string;
  private readonly powers: number[];
  /** The piles that have a row to themselves. The others share one, so that the columns still add up. */
  readonly shown: number[];

  constructor(valued: Valued, id = "binary") {
    this.valued = valued;
    this.id = id;
    this.total = valued.values.reduce(xor, 0);
    this.powers = powersOfTwo(largest(valued.values));
    this.shown = valued.counted.slice(0, PILES_SHOWN);
  }

  /** `marked` piles have their values marked, as the odd columns are. */
  sheet(marked: number[] = []): Sheet {
    const { piles, values, counted, pileName, heading = HEADINGS.pile } = this.valued;
    const row = (
      name: Text,
      size: number | string,
      value: number,
      marks: number[] = [],
    ): Sheet["rows"][0] => ({
      cells: [name, size, value, ...this.powers.map((power) => digit(value, power))],
      marked: marks,
    });
    const rows = this.shown.map((pile) =>
      row(pileName(pile), piles[pile], values[pile], marked.includes(pile) ? [VALUE_COLUMN] : []),
    );
    const rest = counted.slice(PILES_SHOWN).map((pile) => values[pile]);
    if (rest.length > 0)
      rows.push(row({ en: `${rest.length} more`, zh: `其余 ${rest.length} 个` }, "", rest.reduce(xor)));
    const odd = bitsOf(this.total).map((power) => this.columnOf(power));
    rows.push(row({ en: "Nim-sum", zh: "异或和" }, "", this.total, odd));
    return {
      id: this.id,
      caption: { en: "The values in binary", zh: "各个值的二进制" },
      columns: [heading, HEADINGS.size, HEADINGS.value, ...this.powers.map(String)],
      rows,
      key: { en: "A column with an odd number of 1s", zh: "有奇数个 1 的列" },
    };
  }

  /** The values of some piles. */
  markValues(piles = this.shown): Marks {
    return { piles, cells: piles.flatMap((pile) => this.cell(pile, VALUE_COLUMN)) };
  }

  /** The 1s, or else the 0s, that some piles have in some columns. */
  markDigits(piles: number[], powers: number[], wanted = 1): Required<Marks> {
    const marks: Required<Marks> = { piles: [], groups: [], cells: [] };
    for (const pile of piles) {
      const value = this.valued.values[pile];
      const found = powers.filter((power) => digit(value, power) === wanted);
      if (found.length > 0) marks.piles.push(pile);
      for (const power of found) marks.cells.push(...this.cell(pile, this.columnOf(power)));
      if (wanted === 0 || !this.valued.hasGroups || pile >= PILES_SHOWN) continue;
      const bits = bitsOf(value);
      for (const power of found) marks.groups.push({ pile, group: bits.indexOf(power) });
    }
    return marks;
  }

  /** The last row's digits in some columns, by default all. */
  markTotal(powers = this.powers): Cell[] {
    const row = Math.min(this.valued.counted.length, PILES_SHOWN + 1);
    return powers.map((power) => ({ table: this.id, row, column: this.columnOf(power) }));
  }

  /** How to read the table, and which columns are odd. */
  read(): ColumnFact[] {
    const { values } = this.valued;
    const example = this.shown.find((pile) => values[pile] < 256 && bitsOf(values[pile]).length > 1);
    const odd = bitsOf(this.total);
    const ones = this.markDigits(this.shown, odd);
    const cells = [...ones.cells, ...this.markTotal(odd.length > 0 ? odd : undefined)];
    return [
      {
        kind: "binary",
        example: example === undefined ? [4, 1] : bitsOf(values[example]),
        marks: example === undefined ? {} : this.markDigits([example], this.powers),
      },
      { kind: "columns", odd, marks: { ...ones, cells } },
    ];
  }

  /** The whole argument. `change` is the value that the winning move gives to a pile, if there is such a move. */
  argue(last: Ending, change?: { pile: number; to: number }): ColumnFact[] {
    const { values, pileName } = this.valued;
    const isWon = change !== undefined;
    const result = values.map((value, pile) => (pile === change?.pile ? change.to : value));
    const isEndgame = last === "loses" && largest(result) <= 1;
    const rule: ColumnFact[] = isEndgame
      ? [{ kind: "ones", isWon, count: sum(result), marks: this.markValues() }]
      : [...this.read(), { kind: "evenColumns", isWon, last, marks: { cells: this.markTotal() } }];
    if (!change) return rule;
    const { pile, to } = change;
    return [
      ...rule,
      {
        kind: "change",
        pile,
        name: pileName(pile),
        from: values[pile],
        to,
        isEndgame,
        marks: this.markValues([pile]),
      },
    ];
  }

  private columnOf(power: number): number {
    return VALUE_COLUMN + 1 + this.powers.indexOf(power);
  }

  private cell(pile: number, column: number): Cell[] {
    const row = this.shown.indexOf(pile);
    return row < 0 ? [] : [{ table: this.id, row, column }];
  }
}
