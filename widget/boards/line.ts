/**
 * The numbers up to the target. Players who count say every number on their way, and each is coloured by who said
 * it. Players who add jump over numbers, and only those that they land on are coloured.
 */
import { indexes } from "../../src/core/piles.js";
import { type Described, h } from "../common/dom.js";
import type { Board, Scene } from "./board.js";
import { choiceView, directionOf, isFlagged, stepAmount } from "./choosing.js";
import { em, numeral } from "./layout.js";
import { fitShelves } from "./shelving.js";
import { courseOf, sideOf } from "./trail.js";

const MAX_NUMBERS = 200;

export const line: Board = {
  fits: ({ piles, target = 0 }) => piles.length === 1 && target <= MAX_NUMBERS,
  view,
  step: ({ position }, draft, key) => stepAmount(position, draft, directionOf(key, "Right", "Down")),
  wording: { idle: ({ takes }) => (takes ? "button.add" : "button.say") },
};

function view(scene: Scene): Described {
  const { target = 0, piles } = scene.position;
  const { cell, across } = fitShelves([target], scene.room);
  const props = {
    role: "group",
    "aria-label": `${piles[0]} / ${target}`,
    "data-pile": 0,
    "--cell": em(cell),
    "--columns": Math.min(across, target),
  };
  const totals = courseOf(scene).map(([total]) => total);
  return h("div.squares.line", props, ...indexes(target).map((i) => numberView(scene, i + 1, totals, cell)));
}

/** `totals` are those before each turn, and then the present one. */
function numberView(scene: Scene, number: number, totals: number[], cell: number): Described {
  const { position, draft, left, room } = scene;
  const take = number - position.piles[0];
  const isPast = take < 1;
  const isJumped = !!position.takes && ![...totals, left[0]].includes(number);
  const isDrafted = number <= left[0] && !isJumped;
  const turn = totals.findLastIndex((total) => total < number);
  const props = {
    "data-state": isPast ? "said" : isDrafted && "taken",
    "data-side": !isJumped && sideOf(scene, turn),
    "data-lost": isFlagged(scene, [number]),
  };
  return h(
    "span.square",
    props,
    h("b", { "aria-hidden": true }, numeral(number, cell, room)),
    choiceView(scene, { pile: 0, take }, take === draft?.take),
  );
}
