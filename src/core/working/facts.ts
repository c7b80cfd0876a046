/** An explanation before it is worded: claims that a test can check, and the tables that they point into. */
import type { Group } from "../explanation.js";
import type { Text } from "../text.js";

/** An explanation shows this many piles one by one. */
export const PILES_SHOWN = 24;

/** For each kind of fact, its sentence. The parameter's type is the declaration of that kind. */
export type Vocabulary = Record<string, (claim: never) => Text>;

export interface Fact {
  kind: string;
  marks?: Marks;
}

/** The facts that a vocabulary can word. */
export type FactOf<Words extends Vocabulary> = {
  [Kind in keyof Words]: Fact & { kind: Kind } & Parameters<Words[Kind]>[0];
}[keyof Words];

/** What a fact speaks of. */
export interface Marks {
  piles?: number[];
  groups?: { pile: number; group: number }[];
  cells?: Cell[];
}

export interface Cell {
  /** The table's `id`. */
  table: string;
  row: number;
  column: number;
}

/** A table, in every language at once. */
export interface Sheet {
  id: string;
  caption: Text;
  columns: (Text | string)[];
  rows: { cells: (Text | string | number)[]; marked: number[] }[];
  /** What a marked cell means. */
  key: Text;
}

export interface Working<M> {
  facts: Fact[];
  sheets: Sheet[];
  /** How to split each pile, where a picture helps. */
  groups?: Group[][];
  /** The winning move that the facts arrive at, if it need not be the best. */
  move?: M;
}

export const HEADINGS = {
  pile: { en: "Pile", zh: "堆" },
  size: { en: "Size", zh: "数目" },
  value: { en: "Value", zh: "值" },
};
