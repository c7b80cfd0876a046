/**
 * An explanation regroups each pile into trays. A tray is an outlined rectangle of pieces that belong together,
 * such as one round of four. Each pile has a row of trays, and all rows have the same three parts, so that like
 * stands under like. Most pictures use only one or two of the parts.
 *
 *              pinned | flow                  | columns
 *                     |                       |   2     1
 *     Pile 1     (o)  | [o o o o] [o o o o]   | [o o]  [o]
 *     Pile 2     (o)  | [o o o o]             |        [o]
 *
 * Pinned pieces are those that the argument sets aside, such as the last bean when whoever takes it loses.
 * The flow has the pile's groups, and wraps like text. The pieces that are left over are the rest. If the picture
 * has columns the rest stands there, as blocks of 1, 2, 4 and so on; if not, it is the last tray of the flow.
 *
 * `measureRow` gives the parts their widths, `fitRow` finds the largest cell at which they fit, and `placeTrays`
 * puts one pile into them. Sizes here are in cells, unless a comment says em.
 */
import type { Picture } from "../../src/core/explanation.js";
import { largest, sum } from "../../src/core/piles.js";
import { blockSizes, LAMP_WIDTH } from "./columns.js";
import { largestCell, type Point, type Size, SLACK } from "./layout.js";

const TRAY_GAP = 0.45;
/** Cells shrink to keep a group on one line, unless it has more pieces than this. */
const LONGEST_LINE = 13;
/** In em. A row that does not fit even with this cell overflows. */
const LEAST_CELL = 0.2;
/** Columns are widened for their lamps only up to this share of the row. */
const COLUMNS_SHARE = 0.85;

/** How many pieces of a pile are pinned, in each group, and left over. */
export interface Portions {
  pinned: number;
  groups: number[];
  rest: number;
}

/** A picture, and what it makes of a pile of any size. */
export interface Grouping {
  picture: Picture;
  portionsOf(size: number): Portions;
}

/** By its top left corner. It has `across` pieces to a line, and its last line may be short. */
export interface Tray extends Point {
  kind: "pinned" | "group" | "rest" | "block";
  size: number;
  across: number;
}

/** The place in every row for the block of one size. */
interface Column {
  block: number;
  /** Pieces to a line of the block. */
  across: number;
  x: number;
  width: number;
}

/** What the rows of all the piles share. */
export interface RowLayout {
  /** In em. */
  cell: number;
  width: number;
  pinnedWidth: number;
  /** The width at which the flow wraps. */
  flowSpace: number;
  columns: Column[];
  fits: boolean;
}

export function groupingOf(picture: Picture): Grouping {
  const { pinned = 0, round, parts = [] } = picture;
  function portionsOf(size: number): Portions {
    const groups: number[] = [];
    let rest = Math.max(size - pinned, 0);
    for (const group of round ? [round] : parts) {
      while (rest >= group) {
        groups.push(group);
        rest -= group;
      }
    }
    return { pinned: Math.min(pinned, size), groups, rest };
  }
  return { picture, portionsOf };
}

/** The number that a pile has in the columns. */
export function worthOf({ picture, portionsOf }: Grouping, size: number): number {
  return picture.values?.[size] ?? portionsOf(size).rest;
}

export function linesOf({ size, across }: Tray): number {
  return Math.ceil(size / across);
}

/** The layout with the largest cell, up to `mostCell`, at which a pile of any of `sizes` fits its row. All are in em. */
export function fitRow(
  grouping: Grouping,
  sizes: number[],
  rowFor: (cell: number) => Size,
  mostCell: number,
): RowLayout {
  const measured = (cell: number): RowLayout => measureRow(grouping, sizes, rowFor(cell), cell);
  return measured(largestCell(mostCell, LEAST_CELL, (cell) => measured(cell).fits));
}

/** The pinned pieces and the columns take what they need, and the flow wraps in what is left. */
function measureRow(grouping: Grouping, sizes: number[], row: Size, cell: number): RowLayout {
  const { picture, portionsOf } = grouping;
  const blocks = picture.columns ? blockSizes(sizes.map((size) => worthOf(grouping, size))) : [];
  const lampCount = blocks.length + (picture.pinned ? 1 : 0);
  const lampWidth = picture.columns ? Math.min(LAMP_WIDTH, (COLUMNS_SHARE * row.width) / lampCount) : 0;
  const widthFor = (across: number): number => Math.max(across + TRAY_GAP, lampWidth / cell);

  // A block is a full rectangle if its lines are a power of two. A value is only a number, and has no pieces.
  const blockLines = powerOfTwoUpTo(row.height / cell - TRAY_GAP);
  const acrossOf = (block: number): number => (picture.values ? 0 : Math.ceil(block / blockLines));
  const columnWidths = blocks.map((block) => widthFor(acrossOf(block)));
  const pinnedWidth = picture.pinned ? widthFor(picture.pinned) : 0;

  const flowSpace = row.width / cell - pinnedWidth - sum(columnWidths) - TRAY_GAP;
  const flowed = sizes.flatMap((size) => flowTrays(grouping, size, flowSpace));
  const flowWidth = largest(flowed.map(({ x, across }) => x + across + TRAY_GAP / 2));
  const longestGroup = Math.min(largest(sizes.flatMap((size) => portionsOf(size).groups)), LONGEST_LINE);
  const isWideEnough = flowSpace >= Math.max(flowWidth - TRAY_GAP - SLACK, longestGroup);
  const isTallEnough = flowHeight(flowed) + TRAY_GAP <= row.height / cell;

  const columns = blocks.map((block, i) => ({
    block,
    across: acrossOf(block),
    x: pinnedWidth + flowWidth + sum(columnWidths.slice(0, i)),
    width: columnWidths[i],
  }));
  const width = pinnedWidth + flowWidth + sum(columnWidths);
  return { cell, width, pinnedWidth, flowSpace, columns, fits: isWideEnough && isTallEnough };
}

/** The largest that is not above `most`, or else 1. */
function powerOfTwoUpTo(most: number): number {
  return 2 ** Math.max(Math.floor(Math.log2(most)), 0);
}

/**
 * The trays of a pile of this size, measured from the middle of its row's left edge. `sizesShown` are all the sizes
 * that the pile is shown going through. The flow is centred for the tallest, so that a move shifts no tray.
 */
export function placeTrays(
  grouping: Grouping,
  layout: RowLayout,
  size: number,
  sizesShown: number[],
): Tray[] {
  const { pinnedWidth, flowSpace, columns } = layout;
  const { pinned, rest } = grouping.portionsOf(size);
  const top = -flowHeight(sizesShown.flatMap((shown) => flowTrays(grouping, shown, flowSpace))) / 2;

  const trays: Tray[] = [];
  if (pinned > 0)
    trays.push({ kind: "pinned", size: pinned, across: pinned, x: (pinnedWidth - pinned) / 2, y: top });
  for (const tray of flowTrays(grouping, size, flowSpace))
    trays.push({ ...tray, x: pinnedWidth + tray.x, y: top + tray.y });
  for (const { block, across, x, width } of columns) {
    // The rest has a block for each 1 among its binary digits.
    const hasBlock = across > 0 && (rest & block) > 0;
    if (hasBlock)
      trays.push({ kind: "block", size: block, across, x: x + (width - across) / 2, y: -block / across / 2 });
  }
  return trays;
}

/** The flow of a pile of this size, measured from its own top left corner. */
function flowTrays({ picture, portionsOf }: Grouping, size: number, space: number): Tray[] {
  const { groups, rest } = portionsOf(size);
  const trays: Tray[] = [];
  let x = 0;
  let y = 0;
  function add(kind: Tray["kind"], pieces: number): void {
    // The rest keeps the room of a whole round, so that a round does not change lines when it is broken into.
    const needed = Math.max(pieces, picture.round ?? 0);
    // Parts are compared by their lengths, so each has a line of its own.
    if (x > 0 && (picture.parts || x + needed > space)) {
      x = 0;
      y = flowHeight(trays) + TRAY_GAP;
    }
    const across = Math.max(Math.min(pieces, Math.floor(space)), 1);
    trays.push({ kind, size: pieces, across, x: x + TRAY_GAP / 2, y });
    x += across + TRAY_GAP;
  }
  for (const group of groups) add("group", group);
  const isRestInColumns = picture.columns && !picture.values;
  if (rest > 0 && !isRestInColumns) add("rest", rest);
  return trays;
}

/** An empty flow is still one line tall. */
function flowHeight(trays: Tray[]): number {
  return Math.max(largest(trays.map((tray) => tray.y + linesOf(tray))), 1);
}
