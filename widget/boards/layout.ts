/**
 * What the geometry of all boards shares. A cell is the square that one piece takes up. A board is laid out in
 * three steps: measure what it needs with cells of some size, fit the largest cell to the room, and place
 * everything. Sizes are in em, unless a comment says that they are in cells.
 */
import type { Props } from "../common/dom.js";
import type { Room } from "../common/fit.js";

/** Each cell that is tried is this much smaller than the last. */
export const SHRINK = 0.98;
/** Added before a length is compared or divided, so that rounding never loses a cell that fits exactly. */
export const SLACK = 0.01;

/** A pile that is alone has its size above it. */
export const HEADING_HEIGHT = 2;

/** The width of a digit, as a share of the size of its type. */
const DIGIT_WIDTH = 0.6;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By its top left corner. */
export interface Box extends Point, Size {}

/** Tries ever smaller cells from `most`, until one fits or it has reached `least`. */
export function largestCell(most: number, least: number, fits: (cell: number) => boolean): number {
  let cell = most;
  while (cell > least && !fits(cell)) cell *= SHRINK;
  return cell;
}

/** The number to write in a cell. Where cells are too narrow for theirs, only every fifth has one. */
export function numeral(number: number, cell: number, { smallestType }: Room): string | false {
  // The next fifth may be longer, and must not run into this one.
  const digits = `${Math.ceil(number / 5) * 5}`.length;
  const needed = Math.max(digits * DIGIT_WIDTH, 1) * smallestType;
  return (needed <= cell || number % 5 === 0) && `${number}`;
}

export function em(size: number): string {
  return `${Number(size.toFixed(3))}em`;
}

/** A point on the board, as CSS has it. */
export function spot({ x, y }: Point): string {
  return `${em(x)} ${em(y)}`;
}

export function boxProps(box: Box): Props {
  return { "--at": spot(box), "--width": em(box.width), "--height": em(box.height) };
}
