/** How a picture splits piles into trays of pieces, and where those stand in a pile's row. Sizes are in cells. */
import type { Picture } from "../../src/core/explanation.js";
import { largest, sum } from "../../src/core/piles.js";
import { blockSizes, NARROWEST } from "./columns.js";
import { SHRINK } from "./layout.js";

/** Between trays, and the longest line that a group is worth shrinking the pieces for. */
const GAP = 0.45;
const LONGEST = 13;

export interface Split {
  pinned: number;
  groups: number[];
  rest: number;
}

/** Pieces that stand together. Its last line may be short. */
export interface Tray {
  kind: "pinned" | "group" | "rest" | "block";
  size: number;
  across: number;
  x: number;
  y: number;
}

/** What the rows of all the piles share: the pinned pieces, then the groups, then the columns. */
interface Arrangement {
  /** In em. */
  cell: number;
  width: number;
  /** The one of block 0 holds the pinned pieces. */
  columns: { block: number; x: number; width: number }[];
  /** From the middle of the row's left edge. They stay in line for all the `sizes` that the pile goes through. */
  traysOf(size: number, sizes: number[]): Tray[];
}

export function split({ pinned = 0, round, parts = [] }: Picture, size: number): Split {
  const groups: number[] = [];
  let rest = Math.max(size - pinned, 0);
  for (const part of round ? [round] : parts) for (; rest >= part; rest -= part) groups.push(part);
  return { pinned: Math.min(pinned, size), groups, rest };
}

export function worthOf(picture: Picture, size: number): number {
  return picture.values?.[size] ?? split(picture, size).rest;
}

export const linesOf = ({ size, across }: Tray): number => Math.ceil(size / across);
const rightOf = (trays: Tray[]): number => largest(trays.map((tray) => tray.x + tray.across + GAP / 2));
const bottomOf = (trays: Tray[]): number => largest(trays.map((tray) => tray.y + linesOf(tray)));

/** Trays in lines of `width` cells. The rest keeps a whole round's room, so that taking moves no piece. */
function flow(
  { groups, rest }: Split,
  width: number,
  { round = 0, parts, columns, values }: Picture,
): Tray[] {
  const trays: Tray[] = [];
  let [x, y] = [0, 0];
  [...groups, columns && !values ? 0 : rest].forEach((size, i) => {
    if (x > 0 && (parts || x + Math.max(size, round) > width)) [x, y] = [0, bottomOf(trays) + GAP];
    const across = Math.max(Math.min(size, Math.floor(width)), 1);
    if (size > 0) trays.push({ kind: i < groups.length ? "group" : "rest", size, across, x: x + GAP / 2, y });
    x += across + GAP;
  });
  return trays;
}

/** With the largest cells, up to `most`, at which piles of all these sizes fit a row. The row is in em. */
export function arrange(
  picture: Picture,
  splitOf: (size: number) => Split,
  sizes: number[],
  row: { width: number; height: number; most: number },
): Arrangement {
  const { pinned = 0, values } = picture;
  const blocks = picture.columns ? blockSizes(sizes.map((size) => worthOf(picture, size))) : [];
  const longest = Math.min(largest(sizes.flatMap((size) => splitOf(size).groups)), LONGEST);
  const narrowest = picture.columns ? Math.min(NARROWEST, (0.6 * row.width) / (blocks.length + 1)) : 0;

  for (let cell = row.most; ; cell *= SHRINK) {
    const tall = 2 ** Math.max(Math.floor(Math.log2(row.height / cell - GAP)), 0);
    const acrossOf = (block: number): number => (values ? 0 : Math.ceil(block / tall));
    const widthOf = (across: number): number => Math.max(across + GAP, narrowest / cell);
    const lead = pinned && widthOf(pinned);
    const widths = blocks.map((block) => widthOf(acrossOf(block)));
    const space = row.width / cell - lead - sum(widths) - GAP;
    const flowOf = (size: number): Tray[] => flow(splitOf(size), space, picture);
    const heightOf = (sizes: number[]): number => Math.max(largest(sizes.map(flowOf).map(bottomOf)), 1);
    const used = largest(sizes.map(flowOf).map(rightOf));
    const fits = space >= Math.max(used - GAP - 0.01, longest) && heightOf(sizes) + GAP <= row.height / cell;
    if (!fits && cell > 0.2) continue;

    const columns = blocks.map((block, i) => ({
      block,
      x: lead + used + sum(widths.slice(0, i)),
      width: widths[i],
    }));
    function traysOf(size: number, sizes: number[]): Tray[] {
      const { pinned, rest } = splitOf(size);
      const rise = -heightOf(sizes) / 2;
      const trays: Tray[] = [
        { kind: "pinned", size: pinned, across: pinned, x: (lead - pinned) / 2, y: rise },
        ...flowOf(size).map((tray) => ({ ...tray, x: lead + tray.x, y: rise + tray.y })),
        ...columns.map(({ block, x, width }): Tray => {
          const across = acrossOf(block);
          return {
            kind: "block",
            size: rest & block,
            across,
            x: x + (width - across) / 2,
            y: -block / across / 2,
          };
        }),
      ];
      return trays.filter(({ size, across }) => size && across);
    }
    const counted = picture.lamps && lead ? [{ block: 0, x: 0, width: lead }] : [];
    return { cell, width: lead + used + sum(widths), columns: [...counted, ...columns], traysOf };
  }
}
