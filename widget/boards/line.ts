/** The numbers up to the target, each coloured by who said it. */
import { indexes } from "../../src/core/piles.js";
import { figure } from "../../src/core/text.js";
import { type Described, h } from "../common/dom.js";
import type { Board } from "./board.js";
import { choiceView, directionOf, isFlagged, stepAmount } from "./choosing.js";
import { em } from "./layout.js";
import { fitShelves } from "./shelving.js";
import { sideOf } from "./trail.js";

const MAX_NUMBERS = 200;

export const line: Board = {
  fits: ({ piles, target = 0 }) => piles.length === 1 && target <= MAX_NUMBERS,

  view(scene): Described {
    const { position, turns, draft } = scene;
    const { target = 0, piles } = position;
    const { cell, across } = fitShelves([target], scene.room);
    const place = (i: number): Described => {
      const take = i + 1 - piles[0];
      const turn = turns.findLastIndex((each) => each.position.piles[0] <= i);
      const state = take < 1 ? "said" : i < scene.left[0] ? "taken" : undefined;
      return h(
        "span.square",
        {
          "data-state": state,
          "data-side": take < 1 && sideOf(scene, turn),
          "data-lost": isFlagged(scene, [i + 1]),
        },
        h("b", { "aria-hidden": true }, `${i + 1}`),
        choiceView(scene, { pile: 0, take }, take === draft?.take),
      );
    };
    const props = {
      role: "group",
      "aria-label": `${figure(piles[0])} / ${target}`,
      "data-pile": 0,
      "--cell": em(cell),
      "--columns": Math.min(across, target),
    };
    return h("div.squares.line", props, ...indexes(target).map(place));
  },

  step: ({ position }, draft, key) => stepAmount(position, draft, directionOf(key, "Right", "Down")),

  words: { idle: { en: "Say…", zh: "报数…" } },
};
