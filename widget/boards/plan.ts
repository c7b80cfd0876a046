/** Piles are drawn from a plan, which says where everything stands. When the plan changes, the pieces slide. */
import { indexes, largest } from "../../src/core/piles.js";
import type { Child, Props } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import type { Labels } from "./labels.js";
import { type Box, largestCell, type Size, SLACK, spot } from "./layout.js";
import { courseOf } from "./trail.js";

/** A pile that outgrows its area shrinks its cells down to this. */
const LEAST_CELL = 0.1;

export interface Plan {
  height: number;
  labels: Labels;
  /** One for each pile. */
  shelves: Shelf[];
  /** What stands behind them all. */
  marks?: Child[];
  props?: Props;
}

/** The place of one pile. */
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
export function mostHeld(scene: Scene, pile: number): number {
  const sizes = [...courseOf(scene), scene.left].map((piles) => piles[pile]);
  return largest(sizes.filter((size) => size <= MAX_DRAWN));
}

/** Whether the picture does not count this pile, always or for the moment. */
export function isLeftOut({ picture }: Scene, pile: number): boolean {
  return !!(picture?.ignored?.includes(pile) || picture?.aside?.includes(pile));
}

/** The largest cell, up to `most`, at which `count` of them fit an area. */
export function cellFor(count: number, { width, height }: Size, most: number): number {
  return largestCell(
    most,
    LEAST_CELL,
    (cell) => Math.floor(width / cell) * Math.floor(height / cell) >= count,
  );
}

/**
 * Pieces in lines, which are centred on the height of `area`, or stacked up from its floor. The area keeps its
 * size, so a pile that outgrows it has smaller pieces.
 */
export function inLines(places: number, area: Box, mostCell: number, isStacked = false): Omit<Shelf, "box"> {
  const width = area.width + SLACK;
  const cell = cellFor(places, { width, height: area.height + SLACK }, mostCell);
  const across = Math.floor(width / cell);
  const first = isStacked
    ? { x: area.x + (width - across * cell) / 2, y: area.y + area.height - cell }
    : { x: area.x, y: area.y + (area.height - Math.ceil(places / across) * cell) / 2 };
  const lineStep = isStacked ? -cell : cell;
  const spotOf = (piece: number): string =>
    spot({ x: first.x + (piece % across) * cell, y: first.y + Math.floor(piece / across) * lineStep });
  return { cell, places, spots: (size) => indexes(size).map(spotOf) };
}
