/** The plan of an explanation's picture: each pile falls into groups on trays, and into blocks in columns. */
import type { Picture } from "../../src/core/explanation.js";
import { indexes, largest, sum } from "../../src/core/piles.js";
import { isOver } from "../../src/games/referee.js";
import { h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import { blockSizes, columnView, HEAD, LAMP, NARROWEST } from "./columns.js";
import { moveFields } from "./fields.js";
import { boxProps, HEADING, NAME, SHRINK, SWITCH, spot } from "./layout.js";
import type { Plan, Shelf } from "./plan.js";
import { winnersTurns } from "./trail.js";

/** In cells: between trays, and the longest line that a group is worth shrinking the pieces for. */
const GAP = 0.45;
const LONGEST = 13;

/** Pieces that stand together. Its place is in cells, and its last line may be short. */
interface Tray {
  kind: "pinned" | "group" | "rest" | "block";
  size: number;
  across: number;
  x: number;
  y: number;
}

/** A pile as a picture splits it. */
interface Split {
  pinned: number;
  groups: number[];
  rest: number;
}

function split({ pinned = 0, round, parts = [] }: Picture, size: number): Split {
  const groups: number[] = [];
  let rest = Math.max(size - pinned, 0);
  for (const part of round ? [round] : parts) for (; rest >= part; rest -= part) groups.push(part);
  return { pinned: Math.min(pinned, size), groups, rest };
}

/** `undefined` where the pieces need not move. */
export function regroup(scene: Scene, height: number): Plan | undefined {
  const { picture, start, position } = scene;
  if (picture && (picture.pinned || picture.round || picture.parts || picture.columns || picture.values))
    return planOf(scene, height, picture, (size) => split(picture, size));
  if (position.piles.length > 1 || start.piles[0] > MAX_DRAWN || !isOver(position)) return undefined;

  // The trail of a finished game falls into rounds, each of which the winner closed.
  const cuts = [start.piles[0], ...winnersTurns(scene).map(({ piles }) => piles[0]), 0].reverse();
  const groups = cuts.map((cut, i) => cut - cuts[i - 1]).filter(Boolean);
  const plan = planOf(scene, height, {}, () => ({ pinned: 0, groups, rest: 0 }));
  const [shelf] = plan.shelves;
  const all = shelf.spots(0);
  return { ...plan, shelves: [{ ...shelf, places: all.length, spots: (size) => all.slice(0, size) }] };
}

const linesOf = ({ size, across }: Tray): number => Math.ceil(size / across);
const rightOf = (trays: Tray[]): number => largest(trays.map((tray) => tray.x + tray.across + GAP));
const bottomOf = (trays: Tray[]): number => largest(trays.map((tray) => tray.y + linesOf(tray)));

/** Trays in lines of `width` cells. The rest keeps a whole round's room, so that taking moves no piece. */
function flow({ groups, rest }: Split, width: number, { round = 0, parts }: Picture): Tray[] {
  const trays: Tray[] = [];
  let [x, y] = [0, 0];
  [...groups, rest].forEach((size, i) => {
    if (x > 0 && (parts || x + Math.max(size, round) > width)) [x, y] = [0, bottomOf(trays) + GAP];
    const across = Math.max(Math.min(size, Math.floor(width)), 1);
    if (size > 0) trays.push({ kind: i < groups.length ? "group" : "rest", size, across, x, y });
    x += across + GAP;
  });
  return trays;
}

/** A row for each pile: the pinned pieces, then the groups, then the columns, with the largest cells that fit. */
function planOf(scene: Scene, height: number, picture: Picture, splitOf: (size: number) => Split): Plan {
  const { position, left, latest, room } = scene;
  const { columns, values, lamps, ignored = [], aside = [] } = picture;
  const count = position.piles.length;
  const top = (count === 1 ? HEADING : 0) + (columns ? HEAD : 0);
  const bottom = lamps ? LAMP : 0;
  const row = Math.min((height - top - bottom) / count, count > 1 ? 2 * room.most : height);
  const scale = Math.min(Math.max(row / 2.4, 0.55), 1);
  const name = count > 1 ? NAME * scale : 0;
  const beside = name + (moveFields(scene, "pile", "flag").length > 0 ? SWITCH * scale : 0);

  // The layout suits every size that a piece is followed through.
  const stages = [position.piles, left, latest?.position.piles ?? []];
  const sizesOf = (pile: number): number[] => stages.map((piles) => Math.min(piles[pile] ?? 0, MAX_DRAWN));
  const sizes = indexes(count).flatMap(sizesOf);
  const worthOf = (size: number): number => values?.[size] ?? splitOf(size).rest;
  const blocks = columns ? blockSizes(sizes.map(worthOf)) : [];
  const hasPieceBlocks = columns && !values;
  const longest = largest(sizes.flatMap((size) => splitOf(size).groups));

  for (let cell = room.most; ; cell *= SHRINK) {
    const narrowest = columns ? NARROWEST / cell : 0;
    const tall = 2 ** Math.max(Math.floor(Math.log2(row / cell - GAP)), 0);
    const widths = blocks.map((block) => Math.max(values ? 0 : Math.ceil(block / tall) + GAP, narrowest));
    const lead = picture.pinned ? Math.max(Math.min(picture.pinned, MAX_DRAWN) + GAP, narrowest) : 0;
    const space = (room.width - beside) / cell - lead - sum(widths) - GAP;
    const flowOf = (size: number): Tray[] =>
      flow({ ...splitOf(size), ...(hasPieceBlocks && { rest: 0 }) }, space, picture);
    const flows = sizes.map(flowOf);
    const used = largest(flows.map(rightOf));
    const lines = Math.max(largest(flows.map(bottomOf)), 1);
    const fits =
      used <= space + GAP && space >= Math.min(longest, LONGEST) - GAP / 2 && lines + GAP <= row / cell;
    if (!fits && cell > 0.2) continue;

    const width = beside + (lead + used + sum(widths)) * cell;
    const x = (room.width - width) / 2;
    const y = (height - bottom + top - row * count) / 2;
    const lefts = widths.map((_, i) => lead + used + sum(widths.slice(0, i)));

    const shelves = indexes(count).map((pile): Shelf => {
      const rise = -Math.max(largest(sizesOf(pile).map((size) => bottomOf(flowOf(size)))), 1) / 2;
      /** From the middle of the row's left edge. */
      function traysOf(size: number): Tray[] {
        const { pinned, rest } = splitOf(size);
        const apart: Tray = { kind: "pinned", size: pinned, across: pinned, x: (lead - pinned) / 2, y: rise };
        const inColumns = blocks.map((block, i): Tray => {
          const across = Math.ceil(block / tall);
          const x = lefts[i] + (widths[i] - across) / 2;
          return {
            kind: "block",
            size: hasPieceBlocks ? rest & block : 0,
            across,
            x,
            y: -block / across / 2,
          };
        });
        const flowed = flowOf(size).map((tray) => ({
          ...tray,
          x: lead + GAP / 2 + tray.x,
          y: rise + tray.y,
        }));
        return [apart, ...flowed, ...inColumns].filter((tray) => tray.size > 0);
      }
      const at = (tray: Tray): { x: number; y: number } => ({
        x: x + name + tray.x * cell,
        y: y + (pile + 0.5) * row + tray.y * cell,
      });
      const spots = (tray: Tray): string[] =>
        indexes(tray.size).map((i) =>
          spot(at(tray).x + (i % tray.across) * cell, at(tray).y + Math.floor(i / tray.across) * cell),
        );
      const trays = traysOf(Math.min(left[pile], MAX_DRAWN)).map((tray) => {
        const box = boxProps({ ...at(tray), width: tray.across * cell, height: linesOf(tray) * cell });
        const caption = !columns && !values && tray.kind !== "pinned" && tray.size;
        return h(`i.box.tray.${tray.kind}`, { ...box, "data-size": caption });
      });
      const heading = count > 1 ? 0 : top;
      return {
        box: { x, y: y + pile * row - heading, width, height: row + heading },
        cell,
        places: position.piles[pile],
        spots: (size) => traysOf(size).flatMap(spots),
        trays,
      };
    });

    const counted = left.map((size, pile) => ([...ignored, ...aside].includes(pile) ? 0 : size));
    const band = (from: number, across: number): object => ({
      ...boxProps({
        x: x + name + from * cell,
        y: y - HEAD,
        width: across * cell,
        height: HEAD + row * count + bottom,
      }),
    });
    const marks = [
      lamps &&
        lead > 0 &&
        columnView(
          scene,
          0,
          counted.map((size) => splitOf(size).pinned),
          band(0, lead),
        ),
      ...blocks.map((block, i) =>
        columnView(
          scene,
          block,
          counted.map((size) => worthOf(size) & block),
          band(lefts[i], widths[i]),
        ),
      ),
    ];
    return { height, scale, shelves, marks, props: { "data-regrouped": true, "data-columns": !!columns } };
  }
}
