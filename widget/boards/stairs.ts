/** The piles as steps that rise to the right. */
import { largest, sum } from "../../src/core/piles.js";
import type { Move } from "../../src/types.js";
import type { Described } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board } from "./board.js";
import { stepAmount, stepPile } from "./choosing.js";
import { cellFor } from "./layout.js";
import { planView } from "./pile.js";
import { piles } from "./piles.js";
import { inLines, mostHeld } from "./plan.js";
import { regroup } from "./regroup.js";

const MAX_STEPS = 10;

export const stairs: Board = {
  // All the stones may come to stand on one step.
  fits: ({ piles }) => piles.length <= MAX_STEPS && sum(piles) <= MAX_DRAWN,

  view(scene): Described {
    const { start, position, room } = scene;
    const count = position.piles.length;
    const height = Math.min(room.height, 5 * room.most);
    const width = Math.min(room.width / count, 2.5 * room.most);
    const scale = Math.min(width / 3.6, 1);
    const rise = Math.min((0.36 * height) / count, room.most / 2);
    const floorOf = (pile: number): number => height - 2.4 * scale - pile * rise;
    const cell = cellFor(largest(start.piles), width, floorOf(count - 1), 0.9 * room.most);
    const shelves = position.piles.map((_, pile) => {
      const [x, y] = [room.width / 2 + (pile - count / 2) * width, floorOf(pile)];
      const stones = inLines(mostHeld(scene, pile), { x, y: 0, width, height: y }, cell, true);
      return { box: { x, y, width, height: height - y }, ...stones };
    });
    const plan = { height, scale, shelves, props: { "data-stairs": true } };
    return planView(scene, (scene.picture && regroup(scene, height)) ?? plan);
  },

  step(scene, draft, key): Move {
    const { position, picture } = scene;
    if (picture?.columns) return piles.step(scene, draft, key);
    if (key === "Left" || key === "Right") return stepPile(position, draft.pile, key === "Left" ? -1 : 1);
    // Stones go from the top, so the down arrow takes more.
    return stepAmount(position, draft, key === "Down" || key === "+" ? 1 : -1);
  },

  canPicture: piles.canPicture,
  words: { reached: piles.words?.reached },
};
