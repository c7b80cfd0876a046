/**
 * Fits shelves into a room. A shelf holds one pile, one row of pins or the number line, in lines of cells.
 * Shelves stand one under another, or several abreast if that allows larger cells.
 */
import { largest } from "../../src/core/piles.js";
import type { Room } from "../common/fit.js";
import { LEAST_SCALE, largestCell } from "./layout.js";

/** Between shelves that stand abreast. */
export const SHELF_GAP = 0.5;
/** Above and below a shelf's cells, together. */
export const SHELF_PADDING = 0.3;
export const LABEL_HEIGHT = 2.2;

/** Lines that wrap are easier to count in fives. */
const WRAP_IN = 5;
/** A cell larger than this is easy to tap, and had better shrink than wrap if so much of the pile fits a line. */
const ROOMY_CELL = 2.5;
const NEARLY_ALL = 0.8;
/** Labels have their full size when each shelf has this height, or the cells this side. */
const FULL_LABELS = { height: 2.5, cell: 2 };

export interface ShelfOptions {
  /** The width of the labels beside each shelf. */
  labelWidth?: number;
  /** The height of a line, in cells. */
  lineHeight?: number;
  mayWrap?: boolean;
  mostAbreast?: number;
}

export interface Shelving {
  cell: number;
  /** How many shelves stand side by side. */
  abreast: number;
  /** Cells to a line. */
  across: number;
  /** Of the labels, which shrink with small cells. */
  scale: number;
  /** Whether the room holds it all. If not, the board grows or scrolls. */
  fits: boolean;
}

/** A shelf for each of `sizes`, with the largest cells that fit. */
export function fitShelves(sizes: number[], room: Room, options: ShelfOptions = {}): Shelving {
  const { mostAbreast = sizes.length } = options;
  function fewestAbreast(cell: number): Shelving | undefined {
    for (let abreast = 1; abreast <= mostAbreast; abreast++) {
      const shelving = measureShelves(sizes, room, cell, abreast, options);
      if (shelving.fits) return shelving;
    }
    return undefined;
  }
  const cell = largestCell(room.most, room.least, (each) => !!fewestAbreast(each));
  return fewestAbreast(cell) ?? measureShelves(sizes, room, cell, 1, options);
}

function measureShelves(
  sizes: number[],
  room: Room,
  cell: number,
  abreast: number,
  { labelWidth = 0, lineHeight = 1, mayWrap = true }: ShelfOptions,
): Shelving {
  const share = room.height / Math.max(sizes.length, 1);
  const roominess = Math.max(share / FULL_LABELS.height, cell / FULL_LABELS.cell);
  const scale = Math.min(Math.max(roominess, LEAST_SCALE), 1);
  const shelfWidth = (room.width + SHELF_GAP) / abreast - SHELF_GAP;
  const space = Math.floor((shelfWidth - labelWidth * scale) / cell);
  const across = lineLength(largest(sizes), space, cell, mayWrap);

  const labelHeight = labelWidth > 0 ? LABEL_HEIGHT * scale : 0;
  let height = 0;
  for (let first = 0; first < sizes.length; first += abreast) {
    const lines = Math.ceil(largest(sizes.slice(first, first + abreast)) / across);
    height += Math.max(lines * cell * lineHeight, labelHeight) + SHELF_PADDING * scale;
  }
  const fits = across > 0 && height <= room.height;
  // What cannot fit uses all the width that there is.
  return { cell, abreast, across: fits ? across : Math.max(space, 1), scale, fits };
}

/** How many of the `space` cells in a line to use, or 0 if the longest shelf needs smaller cells. */
function lineLength(longest: number, space: number, cell: number, mayWrap: boolean): number {
  if (longest <= space) return space;
  const shouldShrink = cell > ROOMY_CELL && space >= NEARLY_ALL * longest;
  return mayWrap && !shouldShrink ? space - (space % WRAP_IN) : 0;
}
