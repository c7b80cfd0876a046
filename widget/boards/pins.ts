/** Rows of pins, which keep their places as gaps open between them. */
import { indexes, largest } from "../../src/core/piles.js";
import { asOneRow, MAX_PINS_IN_ROW } from "../../src/games/boards.js";
import { amountAt, amountIndex, choices } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import { run } from "../../src/words/lists.js";
import { type Phrase, phrase } from "../../src/words/words.js";
import { type Described, h } from "../common/dom.js";
import { type Shape, shapeView } from "../common/piece.js";
import { alleyOf } from "./alley.js";
import type { Board, Key, Made, Scene } from "./board.js";
import { choiceView, directionOf } from "./choosing.js";
import { type Box, boxProps, em, numeral } from "./layout.js";
import { tagViews, tallyViews } from "./pin-marks.js";
import { SHELF_GAP } from "./shelving.js";
import { inPinOrder, type Stretch, standing, stretchAt, stretchesOf } from "./stretches.js";
import { sideOf } from "./trail.js";

/** The share of the board's height that the pins keep when a picture's tally is under them. */
const SHARE_OVER_TALLY = 0.4;

const PIN: Shape = [
  "M16 39c-7-14 1-19 1-26 0-3-2-4-2-7a5 5 0 0 1 10 0c0 3-2 4-2 7 0 7 8 12 1 26z",
  "M17 12h6v2h-6m-.4 2h6.8l.6 2h-8",
  "",
];

export const pins: Board = {
  fits: ({ piles }) => largest(piles) <= MAX_PINS_IN_ROW,
  view,
  step,
  pileOrder: ({ start, turns }) => inPinOrder(stretchesOf(start, turns)).map(({ pile }) => pile),
  restate,
  state,
  wording: { idle: () => "button.knock", reached: undefined },
};

function view(scene: Scene): Described {
  const { start, turns, position, move, picture, room } = scene;
  const inPlay = alleyOf(start.piles, room);
  const height = Math.max(inPlay.height, room.sure);
  const alleyHeight = picture?.columns ? SHARE_OVER_TALLY * height : height;
  const alley = picture?.columns ? alleyOf(start.piles, { ...room, height: alleyHeight }) : inPlay;
  const centred = (box: Box): Box => ({ ...box, y: box.y + Math.max(alleyHeight - alley.height, 0) / 2 });
  const boxes = alley.pins.map(centred);
  const left = standing(start, move ? [...turns, { position, move }] : turns);
  const tallyTop = Math.max(alleyHeight, alley.height) + SHELF_GAP;
  return h(
    "div.plan",
    { "--cell": em(alley.cell), "--height": em(height) },
    h("div", {}, ...alley.lanes.map((box) => h("i.box.lane", boxProps(centred(box))))),
    h("div", {}, ...pinViews(scene, boxes, left)),
    ...(picture ? tagViews(scene, left, boxes) : []),
    ...(picture?.columns ? tallyViews(scene, left, tallyTop, height) : []),
  );
}

/** `left` is what the draft would leave standing. */
function pinViews(scene: Scene, boxes: Box[], left: Stretch[]): Described[] {
  const { start, turns, draft } = scene;
  const stretches = stretchesOf(start, turns);
  const felled = turns.map(({ move }, turn) => restate(scene, move, turn).move);
  return boxes.map((box, index) => {
    const stretch = stretchAt(stretches, index);
    const inStretch = stretch && index - stretch.first;
    const tapped = stretch && tapping(scene, stretch.pile, index - stretch.first);
    const felledOn = felled.findIndex(({ at = 0, take }) => index >= at && index < at + take);
    const props = {
      ...boxProps(box),
      "data-state": stretch ? !stretchAt(left, index) && "taken" : "gone",
      "data-side": sideOf(scene, felledOn),
      "data-pile": stretch?.pile,
      "data-pin": inStretch,
    };
    // Each stretch is one stop for Tab: its first pin, or the first that is chosen.
    const tabStop = draft && draft.pile === stretch?.pile ? draft.at : 0;
    return h(
      "span.box.stand",
      props,
      shapeView("pin", PIN),
      h("small", { "aria-hidden": true }, numeral(index + 1, box.width, scene.room)),
      tapped && choiceView(scene, tapped, tapped === draft, { tabindex: inStretch === tabStop ? 0 : -1 }),
    );
  });
}

/** So many pins from `at` on, or the last so many if the pile ends too soon. */
function knocking({ piles }: Position, pile: number, take: number, at: number): Move {
  return { pile, take, at: Math.max(Math.min(at, piles[pile] - take), 0) };
}

/** A tap widens the draft to a pin if some amount reaches it, and otherwise starts afresh there. */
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

/** Sideways the choice slides along, and over a gap; up and down it goes round from stretch to stretch. */
function step({ start, turns, position }: Scene, draft: Move, key: Key): Move {
  const { pile, take, at = 0 } = draft;
  const by = directionOf(key, "Right", "Down");
  if (key === "+" || key === "-")
    return knocking(position, pile, amountAt(position, amountIndex(position, draft) + by), at);
  const slid = knocking(position, pile, take, at + by);
  const isSideways = key === "Left" || key === "Right";
  if (isSideways && slid.at !== at) return slid;

  const playable = standing(start, turns).filter((stretch) => choices(position, stretch.pile) > 0);
  const index = playable.findIndex((stretch) => stretch.pile === pile) + by;
  const next = isSideways ? playable[index] : playable.at(index % playable.length);
  return next ? knocking(position, next.pile, amountAt(position, 0), key === "Left" ? next.size : 0) : draft;
}

function restate({ start, turns }: Scene, move: Move, turn: number): Made {
  return asOneRow(start, move, stretchesOf(start, turns.slice(0, turn))[move.pile].first);
}

function state({ start, turns }: Scene): Phrase {
  const runs = standing(start, turns).map(({ first, size }) => run(first + 1, first + size));
  // A run may have an "and" of its own, so they are not joined as a list.
  return phrase("status.standing", { pins: (words) => runs.map((each) => words.say(each)).join("; ") });
}
