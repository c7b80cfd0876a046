/** The argument common to the games that `NimSum` solves: each pile's value as blocks, column by column. */
import { bitsOf, digit, powersOfTwo, xor } from "../arithmetic.js";
import type { Group, Picture } from "../explanation.js";
import { largest, sum } from "../piles.js";
import type { BaseMove, Ending } from "../rules.js";
import type { Win } from "../solver.js";
import type { Text } from "../text.js";
import type { COLUMN_WORDS } from "./column-words.js";
import { type Cell, type Fact, type FactOf, HEADINGS, PILES_SHOWN, type Sheet, type Shows } from "./facts.js";

type ColumnFact = FactOf<typeof COLUMN_WORDS>;

export interface Valued {
  piles: number[];
  /** By pile. */
  values: number[];
  /** The piles that have a row. */
  counted: number[];
  pileName(pile: number): Text;
  /** What the piles are called, if not piles. */
  heading?: Text;
  /** What the values are called, if they are not the sizes. */
  valueHeading?: Text;
  /** What is split into blocks: "each pile". */
  what: Text;
  /** What makes a board show these values. A board that is too large has none. */
  picture: Picture | undefined;
  /** Where the blocks begin among each pile's groups, if they are there. */
  firstGroup?: number;
}

/** A pile, and the value that it must have. */
interface NewValue {
  pile: number;
  to: number;
}

/** What the winning move does. */
export interface Change extends Win, NewValue {
  /** Why that takes this move. */
  how: Fact;
  /** The piles that it leaves, if they are not told as the non-empty ones in order. */
  left?: number[];
}

/** The `how` of a move that lowers a value by what it takes. */
export function fewer({ take }: BaseMove): ColumnFact {
  return { kind: "fewer", by: take };
}

/** A number as distinct powers of two, largest first. */
export function binaryGroups(n: number): Group[] {
  return bitsOf(n).map((size) => ({ size, count: 1 }));
}

/** A table of values in binary, and the facts that point into it. */
export class Columns {
  readonly total: number;
  /** The columns with an odd number of blocks, largest first. */
  readonly odd: number[];
  /** The piles that have a row to themselves. The others share one, so that the columns still add up. */
  readonly shown: number[];
  private readonly valued: Valued;
  private readonly id: string;
  private readonly powers: number[];
  private readonly headings: Text[];

  constructor(valued: Valued, id = "binary") {
    const { values, counted, heading = HEADINGS.pile, valueHeading } = valued;
    this.valued = valued;
    this.id = id;
    this.total = values.reduce(xor, 0);
    this.odd = bitsOf(this.total);
    this.shown = counted.slice(0, PILES_SHOWN);
    this.powers = powersOfTwo(largest(values));
    this.headings = [heading, HEADINGS.size, ...(valueHeading ? [valueHeading] : [])];
  }

  sheet(): Sheet {
    const { piles, values, counted, pileName, valueHeading } = this.valued;
    const row = (
      name: Text,
      size: number | string,
      value: number,
      marked: number[] = [],
    ): Sheet["rows"][0] => ({
      cells: [
        name,
        ...(valueHeading ? [size] : []),
        value,
        ...this.powers.map((power) => digit(value, power)),
      ],
      marked,
    });
    const rows = this.shown.map((pile) => row(pileName(pile), piles[pile], values[pile]));
    const rest = counted.slice(PILES_SHOWN).map((pile) => values[pile]);
    if (rest.length > 0)
      rows.push(row({ en: `${rest.length} more`, zh: `其余 ${rest.length} 个` }, "", rest.reduce(xor)));
    const odd = this.odd.map((power) => this.columnOf(power));
    return {
      id: this.id,
      caption: { en: "The blocks in each column", zh: "每一列的块数" },
      columns: [...this.headings, ...this.powers.map(String)],
      rows: [...rows, row({ en: "Unpaired", zh: "落单的" }, "", this.total, odd)],
      key: { en: "A column with an odd number of blocks", zh: "块数是单数的列" },
    };
  }

  /** The blocks that some piles have in some columns. */
  blocksOf(piles: number[], powers: number[]): Required<Pick<Shows, "groups" | "cells">> {
    const { values, firstGroup } = this.valued;
    const found = piles
      .filter((pile) => this.shown.includes(pile))
      .flatMap((pile) => bitsOf(values[pile]).map((power, index) => ({ pile, power, index })))
      .filter(({ power }) => powers.includes(power));
    const grouped = firstGroup === undefined ? [] : found.filter(({ pile }) => pile < PILES_SHOWN);
    return {
      groups: grouped.map(({ pile, index }) => ({ pile, group: (firstGroup ?? 0) + index })),
      cells: found.map(({ pile, power }) => this.cell(this.shown.indexOf(pile), power)),
    };
  }

  /** The last row's cells in some columns, by default all. */
  totals(powers = this.powers): Cell[] {
    return powers.map((power) => this.cell(Math.min(this.valued.counted.length, PILES_SHOWN + 1), power));
  }

  /** The board with its blocks in columns. */
  picture(more?: Picture): Picture | undefined {
    return this.valued.picture && { ...this.valued.picture, columns: true, ...more };
  }

  blocks(): ColumnFact {
    return { kind: "blocks", stage: "blocks", what: this.valued.what, shows: { picture: this.picture() } };
  }

  lamps(): ColumnFact {
    const { odd } = this;
    const cells = this.totals(odd.length > 0 ? odd : undefined);
    return { kind: "lamps", stage: "lamps", odd, shows: { cells, picture: this.picture({ lamps: true }) } };
  }

  /** The blocks that a pile must lose and gain to have another value. */
  mend(pile: number, to: number): ColumnFact {
    const from = this.valued.values[pile];
    const only = (value: number, other: number): number[] =>
      bitsOf(value).filter((power) => !digit(other, power));
    const [drop, gain] = [only(from, to), only(to, from)];
    const shows = { piles: [pile], ...this.blocksOf([pile], drop) };
    return { kind: "mend", stage: "mend", pile, name: this.valued.pileName(pile), drop, gain, shows };
  }

  /** The whole argument, for a lost position or else for the change that wins. */
  argue(last: Ending, change?: Change): Fact[] {
    const { values } = this.valued;
    const result = values.map((value, each) => (each === change?.pile ? change.to : value));
    const making = change ? [{ ...change.how, shows: { piles: [change.pile], move: change.move } }] : [];
    const lost = {
      left: change?.left ?? change?.next.piles.filter(Boolean),
      shows: { position: change?.next },
    };

    if (last === "loses" && largest(result) <= 1) {
      const closing: ColumnFact = { kind: "oddOnes", ...lost };
      return [...this.toOddOnes(change, sum(result)), ...making, closing];
    }
    if (largest(values) === 0) return [{ kind: "zeros" } satisfies ColumnFact];
    const closing: ColumnFact = { kind: "even", endsOdd: last === "loses", ...lost };
    return [...this.toEvenColumns(last, change), ...making, closing];
  }

  /** The aim in the endgame, and the change that leaves `count` 1s. */
  private toOddOnes(change: NewValue | undefined, count: number): ColumnFact[] {
    const { values, pileName, picture } = this.valued;
    const ones = this.shown.filter((pile) => values[pile] === 1);
    const shows = { piles: ones, ...this.blocksOf(ones, [1]), picture };
    const aim: ColumnFact = { kind: "ones", stage: "exception", shows };
    if (!change) return [aim];
    const { pile, to } = change;
    const turned = { pile, name: pileName(pile), from: values[pile], to, count };
    return [aim, { kind: "toOnes", stage: "mend", ...turned, shows: { piles: [pile] } }];
  }

  /** The usual aim, and the change that meets it. */
  private toEvenColumns(last: Ending, change: NewValue | undefined): ColumnFact[] {
    const { values, pileName } = this.valued;
    const facts = [this.blocks(), this.lamps()];
    // With one value above 1, the obvious move is in that pile. If the last move loses, it is a trap.
    const isLarge = (value: number): boolean => value > 1;
    const pile = values.findIndex(isLarge);
    if (last === "loses" && pile === values.findLastIndex(isLarge))
      facts.push({
        kind: "exception",
        stage: "exception",
        pile,
        name: pileName(pile),
        shows: { piles: [pile] },
      });
    if (change) facts.push(this.mend(change.pile, change.to));
    return facts;
  }

  private columnOf(power: number): number {
    return this.headings.length + this.powers.indexOf(power);
  }

  private cell(row: number, power: number): Cell {
    return { table: this.id, row, column: this.columnOf(power) };
  }
}
