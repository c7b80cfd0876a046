/**
 * Fits shelves into a room. A shelf holds one pile, one row of pins or the number line, in lines of cells.
 * Shelves stand one under another or several abreast, and keep to one line or wrap: whichever allows the largest
 * cells. Whatever fits a room fits any larger one, so a larger room never has smaller cells.
 */
import { largest } from "../../src/core/piles.js";
import type { Room } from "../common/fit.js";
import { LABEL_HEIGHT, type Labels, NO_LABELS, widthOf } from "./labels.js";
import { largestCell } from "./layout.js";

/** Between shelves that stand abreast. */
export const SHELF_GAP = 0.5;
/** Above and below a shelf's cells, together. */
export const SHELF_PADDING = 0.3;

/** Lines that wrap are easier to count in fives. */
const WRAP_IN = 5;

export interface ShelfOptions {
  /** The labels beside a shelf of some height. */
  labelsFor?(height: number): Labels;
  /** The height of a line, in cells. */
  lineHeight?: number;
  /** Cells that are larger than this must keep to one line. */
  wrapsUpTo?: number;
  mostAbreast?: number;
}

export interface Shelving {
  cell: number;
  /** How many shelves stand side by side. */
  abreast: number;
  /** Cells to a line. */
  across: number;
  labels: Labels;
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
  { labelsFor, lineHeight = 1, wrapsUpTo = room.most }: ShelfOptions,
): Shelving {
  // A board whose piles are all typed or empty still has labels.
  const longest = Math.max(largest(sizes), 1);
  const shelfWidth = (room.width + SHELF_GAP) / abreast - SHELF_GAP;
  const fewestLines = Math.ceil((longest * cell) / shelfWidth);
  const labels = labelsFor?.(fewestLines * cell) ?? NO_LABELS;
  const space = Math.floor((shelfWidth - widthOf(labels)) / cell);
  const wrapped = cell <= wrapsUpTo ? space - (space % WRAP_IN) : 0;
  const across = longest <= space ? space : wrapped;

  const labelHeight = labelsFor ? LABEL_HEIGHT * labels.scale : 0;
  let height = 0;
  for (let first = 0; first < sizes.length; first += abreast) {
    const lines = Math.ceil(largest(sizes.slice(first, first + abreast)) / across);
    height += Math.max(lines * cell * lineHeight, labelHeight) + SHELF_PADDING * labels.scale;
  }
  const fits = across > 0 && height <= room.height;
  // What cannot fit uses all the width that there is.
  return { cell, abreast, across: fits ? across : Math.max(space, 1), labels, fits };
}
