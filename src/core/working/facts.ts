/** An explanation before it is worded: claims that a test can check, and the tables that they point into. */
import type { Group, Step } from "../explanation.js";
import type { Stage } from "../stages.js";
import type { Text } from "../text.js";

/** An explanation shows this many piles one by one. */
export const PILES_SHOWN = 24;

/** A picture's lists go up to these sizes, past which no board draws piece by piece. */
export const DRAWN = { pile: 120, line: 200, grid: 25 };

/** For each kind of fact, its sentence. The parameter's type is the declaration of that kind. */
export type Vocabulary = Record<string, (claim: never) => Text>;

/** One step of the argument. */
export interface Fact {
  kind: string;
  /** The stage that it opens. Without one, it carries on the stage before. */
  stage?: Stage;
  /** Whether it says that the loser's only moves end the game, which the engine otherwise says for every game. */
  tellsLastMove?: true;
  shows?: Shows;
}

/** The facts that a vocabulary can word. */
export type FactOf<Words extends Vocabulary> = {
  [Kind in keyof Words]: Fact & { kind: Kind } & Parameters<Words[Kind]>[0];
}[keyof Words];

/** What the board and the tables show of a fact. A `move` is also said, after the fact's own words. */
export interface Shows extends Partial<Omit<Step, "text" | "stage" | "cells">> {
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

export interface Working {
  facts: Fact[];
  sheets: Sheet[];
  /** How to split each pile, where a picture helps. */
  groups?: Group[][];
}

export const HEADINGS = {
  pile: { en: "Pile", zh: "堆" },
  size: { en: "Size", zh: "数目" },
  value: { en: "Value", zh: "值" },
  remainder: { en: "Remainder", zh: "余数" },
};
