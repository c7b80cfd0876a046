/** An explanation as a reply gives it. */
import type { BaseMove, BasePosition } from "./rules.js";
import type { Stage } from "./stages.js";

export interface Explanation<P = BasePosition, M = BaseMove> {
  /** A few plain sentences. Like the tables, they count piles from 1. */
  text: string;
  tables: Table[];
  /** How to split each pile to see the argument; empty where no picture helps. */
  groups: Group[][];
  /** The same text a step at a time. */
  steps?: Step<P, M>[];
  /** The same argument in a textbook's terms. */
  formula?: Formula;
}

/** Plain Unicode, with no TeX. */
export interface Formula {
  /** The theorem: which positions are lost, under these rules and this ending. */
  rule: string;
  /** The theorem worked on this position. The last line gives the winning move, or says that there is none. */
  lines: string[];
}

export interface Step<P = BasePosition, M = BaseMove> {
  text: string;
  /** The stage of the argument that it belongs to. Unlike the words, these names never change. */
  stage?: Stage;
  /** The indexes of the piles that it speaks of. */
  piles: number[];
  /** The groups that it speaks of: each is `groups[pile][group]`. */
  groups: { pile: number; group: number }[];
  /** The cells that it speaks of: each is `tables[table].rows[row].cells[column]`. */
  cells: { table: number; row: number; column: number }[];
  /** A move to show as chosen, at this step alone. */
  move?: M;
  /** The position to show from this step on: the one that an earlier step's `move` leaves. */
  position?: P;
  /** How to lay the board out from this step on. */
  picture?: Picture;
}

/**
 * A way to look at a position, and at any that a move leaves, so that a board can follow a reader's own tries.
 * A pile is split in the order of these fields.
 */
export interface Picture {
  /** So many pieces of each pile, the last to be taken, stand apart. */
  pinned?: number;
  /** The others fall into rounds of so many, and a remainder. */
  round?: number;
  /** Or they fall into parts of these sizes, each time the largest that fits. The sizes fall. */
  parts?: number[];
  /** By size, what a pile is worth. Without it, a pile is worth the pieces that are not pinned or in a round. */
  values?: number[];
  /** What each pile is worth falls into blocks of 1, 2, 4 and so on, which stand in columns. */
  columns?: true;
  /** A lamp under each column tells whether its blocks, or the pinned pieces, are odd or even in number. */
  lamps?: true;
  /** The indexes of the piles that never count. */
  ignored?: number[];
  /** The indexes of the piles that the argument leaves out for the moment. */
  aside?: number[];
  /** Positions to flag as lost for the player to move. Each has a size for every pile, even an empty one. */
  lost?: number[][];
  /** Piles that mirror each other, two by two. A pile alone is its own mirror. */
  mirror?: number[][];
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
