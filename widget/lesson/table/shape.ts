/** How a table's cells are set out, and how much room they ask for. */
import { indexes } from "../../../src/core/piles.js";
import type { Room } from "../../common/fit.js";
import type { Chart } from "./chart.js";

/** The lengths of row that a strip may take by itself. A narrow room has no space for the longest. */
export const WRAP = { least: 4, narrow: 10, most: 12 };
/** In em. */
const NARROW_ROOM = 23;
/** A strip takes longer rows if short ones would be more than this many. */
const USUAL_ROWS = 8;
/** In em, the side of a cell where the table may be as tall as it likes. */
const CELL = { least: 1.5, most: 2.8 };

export interface Shape {
  /** The cells in a row. */
  across: number;
  /** These count a grid's axes too. */
  columns: number;
  rows: number;
}

/** In a grid the first pile counts across, and the second up. A strip has `wrap` cells to a row. */
export function shapeOf({ isGrid, length, marks }: Chart, wrap: number): Shape {
  if (isGrid) return { across: marks.length / length, columns: marks.length / length + 1, rows: length + 1 };
  const across = Math.min(wrap, length);
  return { across, columns: across, rows: Math.ceil(length / across) };
}

/** A length of row at which a strip's pattern stands in columns, if a short one repeats. */
export function naturalWrap({ marks }: Chart, room: Room): number {
  // A pattern may take a while to settle, so the first quarter is left out.
  const settled = marks.slice(Math.floor(marks.length / 4));
  const repeats = (period: number): boolean =>
    period < settled.length - 1 && settled.slice(period).every((mark, i) => mark === settled[i]);
  const periods = indexes(WRAP.most + 1).filter((wrap) => wrap >= WRAP.least && repeats(wrap));
  const fitting = periods.filter((wrap) => wrap <= WRAP.narrow || room.width >= NARROW_ROOM);
  const shortest = fitting.find((wrap) => wrap * USUAL_ROWS >= marks.length);
  return shortest ?? fitting.at(-1) ?? periods[0] ?? Math.min(marks.length, WRAP.narrow);
}

/**
 * In em, the height that the cells ask for. It is the same before the marks have come and whatever row length the
 * reader chooses, so that nothing jumps. `wrap` is the author's.
 */
export function usualHeight(chart: Chart, wrap: number | undefined, room: Room): number {
  const { columns, rows } = shapeOf(chart, wrap ?? WRAP.least);
  const cell = Math.max(Math.min(room.width / columns, CELL.most), CELL.least);
  // A grid has one more row, for the names of its axes.
  return cell * (chart.isGrid ? rows + 1 : Math.min(rows, USUAL_ROWS));
}
