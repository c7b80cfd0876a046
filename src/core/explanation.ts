/** An explanation as a reply gives it. */

export interface Explanation {
  /** A few plain sentences. Like the tables, they count piles from 1. */
  text: string;
  tables: Table[];
  /** How to split each pile to see the argument; empty where no picture helps. */
  groups: Group[][];
  /** The same text a step at a time. */
  steps?: Step[];
}

export interface Step {
  text: string;
  /** The indexes of the piles that it speaks of. */
  piles: number[];
  /** The groups that it speaks of: each is `groups[pile][group]`. */
  groups: { pile: number; group: number }[];
  /** The cells that it speaks of: each is `tables[table].rows[row].cells[column]`. */
  cells: { table: number; row: number; column: number }[];
}

export interface Table {
  /** What the table holds, the same in every language. */
  id: string;
  caption: string;
  columns: string[];
  rows: Row[];
  /** What a marked cell means. A table with none marked has no key. */
  key?: string;
}

export interface Row {
  /** One for each column. The first names the row. */
  cells: (string | number)[];
  /** The indexes of the cells that the argument turns on. */
  marked: number[];
}

/** `count` groups of `size` stones each. */
export interface Group {
  size: number;
  count: number;
}
