/** Piles on shelves, each drawn if it is small enough and typed at if it is not. */
import { indexes, largest, sum } from "../../src/core/piles.js";
import type { Move, Position } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import type { Room } from "../common/fit.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board, Key, Scene } from "./board.js";
import { stepAmount, stepPile } from "./choosing.js";
import { fieldsView, moveFields } from "./fields.js";
import { grid } from "./grid.js";
import { boxProps, em, GAP, HEADING, LABEL, NAME, PADDING, SWITCH, shelve } from "./layout.js";
import { groupView, planView, sizeView } from "./pile.js";
import { inLines, mostHeld, type Plan } from "./plan.js";
import { regroup } from "./regroup.js";

/** The height of a typed pile. */
const TYPED = 5;
/** One of several piles keeps to one line down to this cell, lest its lines be read as piles. */
const SNUG = 1.7;

/** With more piles or pieces than these, an explanation's picture is too small to see. */
const MOST_PICTURED = { piles: 8, pieces: 200 };

function canPicture({ piles }: Position): boolean {
  const sizes = piles.filter(Boolean);
  return (
    sizes.length <= MOST_PICTURED.piles && largest(sizes) <= MAX_DRAWN && sum(sizes) <= MOST_PICTURED.pieces
  );
}

/** Pieces go from the right, so the left arrow takes more. */
function step({ position }: Scene, draft: Move, key: Key): Move {
  if (key === "Up" || key === "Down") return stepPile(position, draft.pile, key === "Up" ? -1 : 1);
  return stepAmount(position, draft, key === "Left" || key === "+" ? 1 : -1);
}

export const piles: Board = {
  fits: () => true,
  view(scene): Described {
    const { start, position, room } = scene;
    const plan = shelves(scene, start.piles, room);
    const { height } = plan;
    // A pile that a move has added gets the room of the largest, and the others make way.
    const sizes = position.piles.map((_, pile) => start.piles[pile] ?? largest(start.piles));
    const again = (height: number): Plan =>
      shelves(scene, sizes, { ...room, height, sure: height, least: 0.2 });
    const plain = sizes.length > start.piles.length ? again(height) : plan;
    return planView(scene, overGrid(scene, height, again) ?? regroup(scene, height) ?? plain);
  },
  step,
  canPicture,
  words: {
    idle: { en: "Take…", zh: "拿走…" },
    fewer: { en: "Take fewer", zh: "少拿" },
    more: { en: "Take more", zh: "多拿" },
    reached: { en: "left", zh: "依次留下" },
  },
};

/** For a game that no board can draw. It scrolls if the piles grow in number. */
export const numbers: Board = {
  fits: () => true,
  view(scene): Described {
    const rows = scene.position.piles.map((_, pile) => {
      const fields = fieldsView(scene, pile, { en: "How many", zh: "数目" });
      return groupView(scene, pile, {}, h("div", { "data-typed": true }, sizeView(scene, pile), fields));
    });
    const { width, height } = scene.room;
    return h("div.numbers", { "--width": em(width), "--height": em(Math.min(height, 12)) }, ...rows);
  },
  step,
  canPicture: () => false,
};

/** A shelf for each of `sizes`, side by side if they are many. */
function shelves(scene: Scene, sizes: number[], room: Room): Plan {
  const isAlone = sizes.length === 1;
  const mayGrow = moveFields(scene, "pile").length > 0;
  const drawn = sizes.filter((size) => size <= MAX_DRAWN);
  const typedCount = sizes.length - drawn.length;
  const heading = isAlone ? HEADING : 0;
  const share = room.height / sizes.length - heading - PADDING;
  const typedHeight = Math.max(Math.min(share, isAlone ? 2 * TYPED : TYPED), LABEL);
  const longest = Math.max(largest(drawn), 1);
  const beside = isAlone ? 0 : NAME + (moveFields(scene, "pile", "flag").length > 0 ? SWITCH : 0);
  const { cell, lanes, columns, scale } = shelve(
    // Where one pile can be poured into another, any may become the largest.
    drawn.map((size) => (mayGrow ? longest : size)),
    { ...room, height: room.height - heading - typedCount * (typedHeight + PADDING) },
    {
      beside,
      mayWrap: isAlone || longest * SNUG > room.width - beside,
      mostLanes: typedCount > 0 ? 1 : undefined,
    },
  );
  const width = cell * (mayGrow || typedCount > 0 ? columns : Math.min(columns, longest));
  const lane = typedCount > 0 ? room.width : width + beside * scale;
  const heightOf = (size: number): number =>
    size > MAX_DRAWN
      ? typedHeight
      : Math.max(Math.ceil((mayGrow ? longest : size) / columns) * cell, LABEL * scale);
  const needed = indexes(Math.ceil(sizes.length / lanes)).map(
    (row) => largest(sizes.slice(row * lanes, (row + 1) * lanes).map(heightOf)) + heading + PADDING * scale,
  );
  const height = Math.max(sum(needed), room.sure);
  // Spare height is room for a pile to grow in.
  const rows = needed.map(
    (row) => row + Math.min((height - sum(needed)) / needed.length, isAlone ? 0 : cell),
  );

  const shelves = sizes.map((_, pile) => {
    const row = Math.floor(pile / lanes);
    const x = (room.width + GAP) / 2 + ((pile % lanes) - lanes / 2) * (lane + GAP);
    const y = (height - sum(rows)) / 2 + sum(rows.slice(0, row));
    const area = { x: x + (beside && NAME * scale), y: y + heading, width, height: rows[row] - heading };
    return { box: { x, y, width: lane, height: rows[row] }, ...inLines(mostHeld(scene, pile), area, cell) };
  });
  return { height, scale, shelves };
}

/** Lost pairs are squares, so the two piles make way for a small grid. */
function overGrid(scene: Scene, height: number, shelve: (height: number) => Plan): Plan | undefined {
  const { picture, room } = scene;
  const start = scene.latest?.position ?? scene.position;
  if (!picture?.lost || !grid.fits(start)) return undefined;
  const box = { x: 0, y: 0.3 * height, width: room.width, height: 0.7 * height };
  const small = grid.view({ ...scene, start, isOpen: false, room: { ...room, height: box.height } });
  return { ...shelve(box.y), height, marks: [h("div.box", boxProps(box), small)] };
}
