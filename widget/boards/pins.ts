/** Rows of pins that keep their places. A row that has been split is several piles, each with its number. */
import { indexes, largest } from "../../src/core/piles.js";
import { amountAt, amountIndex, choices } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { type Shape, shapeView } from "../common/piece.js";
import type { Board, Scene } from "./board.js";
import { choiceView, stepPile } from "./choosing.js";
import { em, shelve } from "./layout.js";

const MAX_PINS = 200;
/** A pin's place is this much taller than it is wide. */
const TALL = 1.9;

export const PIN: Shape = [
  "M16 39c-7-14 1-19 1-26 0-3-2-4-2-7a5 5 0 0 1 10 0c0 3-2 4-2 7 0 7 8 12 1 26z",
  "M17 12h6v2h-6m-.4 2h6.8l.6 2h-8",
  "",
];

/** Where each pile stands: in which of the first rows, and how far along it. */
function locate({ start, turns }: Scene): { row: number; offset: number }[] {
  const spots = start.piles.map((_, row) => ({ row, offset: 0 }));
  for (const { position, move } of turns) {
    const { pile, take, at = 0 } = move;
    const right = { row: spots[pile].row, offset: spots[pile].offset + at + take };
    if (at === 0) spots[pile] = right;
    else if (at + take < position.piles[pile]) spots.push(right);
  }
  return spots;
}

/** So many pins from `at` on, or the last so many if the pile ends too soon. */
function knocking({ piles }: Position, pile: number, take: number, at: number): Move {
  return { pile, take, at: Math.max(Math.min(at, piles[pile] - take), 0) };
}

/** A tap stretches the draft to a pin if some amount reaches it, and otherwise starts afresh there. */
function tapping({ position, draft }: Scene, pile: number, pin: number): Move {
  if (draft?.pile === pile) {
    const { take, at = 0 } = draft;
    const first = Math.min(at, pin);
    const span = Math.max(at + take, pin + 1) - first;
    if (span === take) return draft;
    const amounts = indexes(choices(position, pile)).map((index) => amountAt(position, index));
    const reach = amounts.find((amount) => amount >= span);
    if (reach) return knocking(position, pile, reach, first);
  }
  return knocking(position, pile, amountAt(position, 0), pin);
}

export const pins: Board = {
  fits: ({ piles }) => largest(piles) <= MAX_PINS,

  view(scene): Described {
    const { start, position, draft, room } = scene;
    const spots = locate(scene);
    // Neighbours are hard to see round the end of a line, so a row wraps only when its pins would be tiny.
    const longest = largest(start.piles);
    const mayWrap = room.width / longest < Math.max(room.least, 1.2);
    const { cell, lanes, columns } = shelve(start.piles, mayWrap ? { ...room, most: 1.6 } : room, {
      tall: TALL,
      mayWrap,
    });

    const place = (row: number, i: number): Described => {
      const pile = spots.findIndex(
        (spot, each) => spot.row === row && i >= spot.offset && i < spot.offset + position.piles[each],
      );
      const picture = shapeView("pin", PIN);
      if (pile < 0) return h("span", { class: "place gone" }, picture);
      const pin = i - spots[pile].offset;
      const move = tapping(scene, pile, pin);
      const isChosen = move === draft;
      const tabindex = pin === (draft?.pile === pile ? draft.at : 0) ? 0 : -1;
      return h(
        "span",
        { class: `place ${isChosen ? "taken" : ""}`, "data-pile": pile, "data-pin": pin },
        picture,
        pin === 0 && spots.length > 1 && h("small", { "aria-hidden": true }, `${pile + 1}`),
        choiceView(scene, move, isChosen, { tabindex }),
      );
    };
    const rows = start.piles.map((size, row) =>
      h("div.cells", {}, ...indexes(size).map((i) => place(row, i))),
    );
    const across = Math.min(columns, longest);
    const props = { "--cell": em(cell), "--lanes": lanes, "--lane": em(cell * across), "--columns": across };
    return h("div.shelves.pins", props, ...rows);
  },

  step({ position }, draft, key): Move {
    const { pile, take, at = 0 } = draft;
    const by = /Right|Down|\+/.test(key) ? 1 : -1;
    if (key === "Up" || key === "Down") return stepPile(position, pile, by);
    if (key === "Left" || key === "Right") return knocking(position, pile, take, at + by);
    return knocking(position, pile, amountAt(position, amountIndex(position, draft) + by), at);
  },

  words: { idle: { en: "Knock down…", zh: "击倒…" } },
};
