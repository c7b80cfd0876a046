/** The piles as steps that rise to the right. */
import { largest, sum } from "../../src/core/piles.js";
import type { Move } from "../../src/types.js";
import type { Described } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board, Key, Scene } from "./board.js";
import { directionOf, stepAmount, stepPile } from "./choosing.js";
import { planView } from "./pile.js";
import { piles } from "./piles.js";
import { cellFor, inLines, mostHeld, type Plan, type Shelf } from "./plan.js";
import { regroup } from "./regroup.js";

const MAX_STEPS = 10;

/** The most that each may be, as a multiple of the room's largest cell. */
const MOST = { height: 5, stepWidth: 2.5, rise: 0.5, cell: 0.9 };
/** The share of the height that all the rises take together. */
const RISES_SHARE = 0.36;
/** The size of a step's label, which is on its face. On a narrower step its type shrinks. */
const STEP_LABEL = { width: 3.6, height: 2.4 };

export const stairs: Board = {
  // All the stones may come to stand on one step.
  fits: ({ piles }) => piles.length <= MAX_STEPS && sum(piles) <= MAX_DRAWN,
  view(scene): Described {
    const height = Math.min(scene.room.height, MOST.height * scene.room.most);
    const pictured = scene.picture && regroup(scene, height);
    return planView(scene, pictured ?? stepsPlan(scene, height));
  },
  step,
  canPicture: piles.canPicture,
  wording: { reached: "left" },
};

function stepsPlan(scene: Scene, height: number): Plan {
  const { start, position, room } = scene;
  const count = position.piles.length;
  const width = Math.min(room.width / count, MOST.stepWidth * room.most);
  const scale = Math.min(width / STEP_LABEL.width, 1);
  const rise = Math.min((RISES_SHARE * height) / count, MOST.rise * room.most);
  const treadOf = (pile: number): number => height - STEP_LABEL.height - pile * rise;

  // The largest pile must fit over the top step, which has the least room.
  const cell = cellFor(largest(start.piles), { width, height: treadOf(count - 1) }, MOST.cell * room.most);

  const shelves = position.piles.map((_, pile): Shelf => {
    const x = room.width / 2 + (pile - count / 2) * width;
    const y = treadOf(pile);
    const stones = inLines(mostHeld(scene, pile), { x, y: 0, width, height: y }, cell, true);
    return { box: { x, y, width, height: height - y }, ...stones };
  });
  const labels = { scale, nameWidth: width, switchWidth: 0 };
  return { height, labels, shelves, props: { "data-stairs": true } };
}

function step(scene: Scene, draft: Move, key: Key): Move {
  const { position, picture } = scene;
  // A picture's columns turn the steps into rows.
  if (picture?.columns) return piles.step(scene, draft, key);
  if (key === "Left" || key === "Right") return stepPile(position, draft.pile, directionOf(key, "Right"));
  // Stones go from the top, so the down arrow takes more.
  return stepAmount(position, draft, directionOf(key, "Down"));
}
