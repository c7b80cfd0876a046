/** Piles are drawn from a plan, which says where everything stands. When the plan changes, the pieces slide. */
import { indexes } from "../../src/core/piles.js";
import type { Child, Props } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import { type Box, cellFor, spot } from "./layout.js";

export interface Plan {
  height: number;
  /** Of the labels, which shrink with small cells. */
  scale: number;
  /** One for each pile. */
  shelves: Shelf[];
  /** What stands behind them all. */
  marks?: Child[];
  props?: Props;
}

export interface Shelf {
  /** For the pile's label and its controls. */
  box: Box;
  cell: number;
  /** How many places it has, counting those that pieces have left. */
  places: number;
  /** Where the pieces of a pile of this size stand. Those that are taken first come last. */
  spots(size: number): string[];
  trays?: Child[];
}

/** The most that a pile has held or is about to hold, while it was small enough to draw. */
export function mostHeld({ turns, position, left }: Scene, pile: number): number {
  const sizes = [...turns.map((turn) => turn.position.piles), position.piles, left].map(
    (piles) => piles[pile],
  );
  return sizes.reduce((most, size) => (size > most && size <= MAX_DRAWN ? size : most), 0);
}

/**
 * Pieces in lines, from the middle of `area` or up from its floor. The area keeps its size, so a pile that
 * outgrows it has smaller pieces.
 */
export function inLines(places: number, area: Box, most: number, rises = false): Omit<Shelf, "box"> {
  const width = area.width + 0.01;
  const cell = cellFor(places, width, area.height + 0.01, most);
  const across = Math.floor(width / cell);
  const x = area.x + (rises ? (width - across * cell) / 2 : 0);
  const y = area.y + (rises ? area.height - cell : (area.height - Math.ceil(places / across) * cell) / 2);
  const spotOf = (i: number): string =>
    spot({ x: x + (i % across) * cell, y: y + Math.floor(i / across) * (rises ? -cell : cell) });
  return { cell, places, spots: (size) => indexes(size).map(spotOf) };
}
