/** The sums that fit pieces into a room. All sizes are in em. */
import { largest } from "../../src/core/piles.js";
import type { Room } from "./board.js";

const SHRINK = 0.97;

/** The largest cell, up to `most`, at which `count` of them fit in a box. */
export function cellFor(count: number, width: number, height: number, most: number): number {
  let cell = most;
  while (Math.floor(width / cell) * Math.floor(height / cell) < count && cell > 0.1) cell *= SHRINK;
  return cell;
}

export interface Shelves {
  cell: number;
  /** How many shelves stand side by side. */
  lanes: number;
  /** Cells to a line. */
  columns: number;
  /** Of the labels, which shrink with small cells. */
  scale: number;
}

/**
 * A shelf for each of `sizes`, with the largest cells that fit. `beside` is the width of a shelf's labels, and
 * `tall` a cell's height over its width.
 */
export function shelve(sizes: number[], room: Room, beside: number, tall = 1): Shelves {
  const longest = largest(sizes);
  for (let cell = room.most; ; cell *= SHRINK) {
    const scale = Math.min(Math.max(cell / 2, 0.6), 1);
    for (let lanes = 1; lanes <= sizes.length; lanes++) {
      const space = Math.floor((room.width / lanes - beside * scale - (lanes > 1 ? 0.5 : 0)) / cell);
      // Lines that wrap are easier to count in fives.
      const columns = space < longest ? space - (space % 5) : space;
      if (columns < 1 && (lanes > 1 || cell > room.least)) break;
      let height = 0;
      for (let first = 0; first < sizes.length; first += lanes) {
        const lines = Math.ceil(largest(sizes.slice(first, first + lanes)) / columns);
        height += Math.max(lines * cell * tall, beside && 2.2 * scale) + 0.3 * scale;
      }
      if (height <= room.height || cell * SHRINK < room.least)
        return { cell, lanes, columns: Math.max(columns, 1), scale };
    }
  }
}

export function em(size: number): string {
  return `${size}em`;
}
