/** The piles as steps that rise to the right. */
import { largest, sum } from "../../src/core/piles.js";
import type { Move } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board } from "./board.js";
import { stepAmount, stepPile } from "./choosing.js";
import { cellFor, em } from "./layout.js";
import { piecesView, pileView } from "./pile.js";

const MAX_STEPS = 10;

export const stairs: Board = {
  // All the stones may come to stand on one step.
  fits: ({ piles }) => piles.length <= MAX_STEPS && sum(piles) <= MAX_DRAWN,

  view(scene): Described {
    const { start, room } = scene;
    const count = start.piles.length;
    const height = Math.min(room.height, 5 * room.most);
    const width = Math.min(room.width / count, 2.5 * room.most);
    const scale = Math.min(width / 3.6, 1);
    const rise = Math.min((0.36 * height) / count, room.most / 2);
    const stepHeight = (pile: number): number => 2.4 * scale + pile * rise;
    const cell = cellFor(largest(start.piles), width, height - stepHeight(count - 1), 0.9 * room.most);
    const steps = start.piles.map((_, pile) =>
      pileView(
        scene,
        pile,
        { "--step": em(stepHeight(pile) / scale) },
        piecesView(scene, pile, width, height - stepHeight(pile), cell),
      ),
    );
    return h("div.stairs", { "--scale": scale, "--from": `${em(width)} ${em(-rise)}` }, ...steps);
  },

  step({ position }, draft, key): Move {
    if (key === "Left" || key === "Right") return stepPile(position, draft.pile, key === "Left" ? -1 : 1);
    // Stones go from the top, so the down arrow takes more.
    return stepAmount(position, draft, key === "Down" || key === "+" ? 1 : -1);
  },
};
