/** The sums that fit pieces into a room. All sizes are in em. */
import { largest } from "../../src/core/piles.js";
import type { Props } from "../common/dom.js";
import type { Room } from "../common/fit.js";

export const SHRINK = 0.97;
/** A cell that a thumb cannot miss. */
const ROOMY = 2.5;
/** Between shelves that stand side by side, around a shelf, and the height of its label. */
export const GAP = 0.5;
export const PADDING = 0.3;
export const LABEL = 2.2;
/** The widths of a pile's name and of its switch, and the height of a lone pile's size. */
export const NAME = 3.2;
export const SWITCH = 3.4;
export const HEADING = 2;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The largest cell, up to `most`, at which `count` of them fit in a box. */
export function cellFor(count: number, width: number, height: number, most: number): number {
  let cell = most;
  while (Math.floor(width / cell) * Math.floor(height / cell) < count && cell > 0.1) cell *= SHRINK;
  return cell;
}

interface Shelves {
  cell: number;
  /** How many shelves stand side by side. */
  lanes: number;
  /** Cells to a line. */
  columns: number;
  /** Of the labels, which shrink with small cells. */
  scale: number;
}

interface Shelving {
  /** The width of a shelf's labels. */
  beside?: number;
  /** A cell's height over its width. */
  tall?: number;
  mayWrap?: boolean;
  mostLanes?: number;
}

/** A shelf for each of `sizes`, with the largest cells that fit. */
export function shelve(sizes: number[], room: Room, shelving: Shelving = {}): Shelves {
  const { beside = 0, tall = 1, mayWrap = true, mostLanes = sizes.length } = shelving;
  const longest = largest(sizes);
  for (let cell = room.most; ; cell *= SHRINK) {
    const scale = Math.min(Math.max(room.height / sizes.length / 2.5, cell / 2, 0.55), 1);
    for (let lanes = 1; lanes <= mostLanes; lanes++) {
      const space = Math.floor(((room.width + GAP) / lanes - GAP - beside * scale) / cell);
      // Lines that wrap are easier to count in fives. Large cells had better shrink a little than wrap.
      const isNearly = cell > ROOMY && space >= 0.8 * longest;
      const wrapped = mayWrap && !isNearly ? space - (space % 5) : 0;
      const columns = space >= longest ? space : wrapped;
      let height = 0;
      for (let first = 0; first < sizes.length; first += lanes) {
        const lines = Math.ceil(largest(sizes.slice(first, first + lanes)) / columns);
        height += Math.max(lines * cell * tall, beside && LABEL * scale) + PADDING * scale;
      }
      if (columns > 0 && height <= room.height) return { cell, lanes, columns, scale };
      if (cell < room.least) return { cell, lanes, columns: Math.max(space, 1), scale };
    }
  }
}

export function em(size: number): string {
  return `${+size.toFixed(3)}em`;
}

/** A place on the board, as CSS has it. */
export function spot({ x, y }: Pick<Box, "x" | "y">): string {
  return `${em(x)} ${em(y)}`;
}

export function boxProps(box: Box): Props {
  return { "--at": spot(box), "--width": em(box.width), "--height": em(box.height) };
}
