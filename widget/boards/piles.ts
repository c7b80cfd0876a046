/** Piles on shelves, each drawn if it is small enough and typed at if it is not. */
import { largest, sum } from "../../src/core/piles.js";
import type { Move, Position } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board, Key, Scene } from "./board.js";
import { directionOf, stepAmount, stepPile } from "./choosing.js";
import { fieldsView } from "./fields.js";
import { chartView, grid } from "./grid.js";
import { em } from "./layout.js";
import { groupView, planView, sizeView } from "./pile.js";
import type { Plan } from "./plan.js";
import { regroup } from "./regroup.js";
import { shelvesPlan } from "./shelves.js";

/** Shelves that must share a height that is already set may shrink their cells to this. */
const SQUEEZED_CELL = 0.2;
const MOST_NUMBERS_HEIGHT = 12;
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
  if (key === "Up" || key === "Down") return stepPile(position, draft.pile, directionOf(key, "Down"));
  return stepAmount(position, draft, directionOf(key, "Left"));
}

export const piles: Board = {
  fits: () => true,
  view(scene): Described {
    const { start, position, room } = scene;
    // The start sets the height, and every later plan keeps to it.
    const first = shelvesPlan(scene, start.piles, room);
    const { height } = first;
    const hasGrown = position.piles.length > start.piles.length;
    const plain = hasGrown ? squeezedPlan(scene, height) : first;
    return pairsView(scene, height) ?? planView(scene, regroup(scene, height) ?? plain);
  },
  step,
  canPicture,
  isTyped: ({ piles }) => piles.every((size) => size === 0 || size > MAX_DRAWN),
  wording: { idle: () => "button.take", fewer: "button.takeFewer", more: "button.takeMore", reached: "left" },
};

/** For a game that no board can draw. It scrolls if the piles grow in number. */
export const numbers: Board = {
  fits: () => true,
  view(scene): Described {
    const rows = scene.position.piles.map((_, pile) => {
      const fields = fieldsView(scene, pile, "board.howMany");
      return groupView(scene, pile, {}, h("div", { "data-typed": true }, sizeView(scene, pile), fields));
    });
    const { width, height } = scene.room;
    return h(
      "div.numbers",
      { "--width": em(width), "--height": em(Math.min(height, MOST_NUMBERS_HEIGHT)) },
      ...rows,
    );
  },
  step,
  canPicture: () => false,
  isTyped: () => true,
};

/** The shelves within this height. A pile that a move has added gets the room of the largest. */
function squeezedPlan(scene: Scene, height: number): Plan {
  const { start, position, room } = scene;
  const sizes = position.piles.map((_, pile) => start.piles[pile] ?? largest(start.piles));
  return shelvesPlan(scene, sizes, { ...room, height, sure: height, least: SQUEEZED_CELL });
}

/** With pieces in two piles, no one piece stands for a lost position. So the piles make way for a chart of the pairs. */
function pairsView(scene: Scene, height: number): Described | undefined {
  const { picture, room } = scene;
  const start = scene.latest?.position ?? scene.position;
  if (!picture?.lost || !grid.fits(start) || start.piles.includes(0)) return undefined;
  return chartView({ ...scene, start, room: { ...room, height } });
}
