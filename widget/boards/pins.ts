/** Rows of pins, each on a lane. A row too long for one line snakes, so that neighbours stay neighbours. */
import { indexes, largest, sum } from "../../src/core/piles.js";
import { runOf, type Text } from "../../src/core/text.js";
import { amountAt, amountIndex, choices } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import { type Child, type Described, h } from "../common/dom.js";
import { type Shape, shapeView } from "../common/piece.js";
import type { Board, Made, Scene } from "./board.js";
import { choiceView } from "./choosing.js";
import { blockSizes, columnView, HEAD, LAMP, NARROWEST, valueText } from "./columns.js";
import { type Box, boxProps, em, GAP, shelve } from "./layout.js";
import { type Run, runAt, runsOf, standing } from "./runs.js";

const MAX_PINS = 200;
/** In cells: the height of a pin with its number, and of its line, which has room for a tag above. */
const TALL = 2.1;
const LINE = 2.8;
/** In em: a row snakes only if its pins would be narrower than this. */
const NARROWEST_PIN = 0.8;

const PIN: Shape = [
  "M16 39c-7-14 1-19 1-26 0-3-2-4-2-7a5 5 0 0 1 10 0c0 3-2 4-2 7 0 7 8 12 1 26z",
  "M17 12h6v2h-6m-.4 2h6.8l.6 2h-8",
  "",
];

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

interface Alley {
  cell: number;
  height: number;
  /** Of each pin, and of the straights and bends of the lanes. */
  pins: Box[];
  lanes: Box[];
}

/** The rows of the start, in the middle of the room's height. */
function alleyOf({ start, room }: Scene, height = room.height): Alley {
  const longest = largest(start.piles);
  const mayWrap = room.width / longest < NARROWEST_PIN;
  const within = { ...room, height, least: NARROWEST_PIN, most: mayWrap ? 1.6 : room.most };
  const { cell, lanes: abreast, columns } = shelve(start.piles, within, { tall: LINE, mayWrap });
  const across = Math.min(columns, longest);
  const alley: Alley = { cell, height: 0, pins: [], lanes: [] };
  let top = 0;
  start.piles.forEach((size, row) => {
    if (row % abreast === 0) top = alley.height;
    const left = (room.width + GAP) / 2 + ((row % abreast) - abreast / 2) * (across * cell + GAP);
    for (const i of indexes(size)) {
      const line = Math.floor(i / across);
      const x = left + (line % 2 ? across - 1 - (i % across) : i % across) * cell;
      const pin = { x, y: top + ((line + 1) * LINE - TALL) * cell, width: cell, height: TALL * cell };
      const { x: lastX, y: lastY } = i > 0 ? alley.pins[alley.pins.length - 1] : pin;
      const width = Math.abs(x - lastX) + cell;
      alley.lanes.push({ x: Math.min(x, lastX), y: lastY, width, height: pin.y - lastY + pin.height });
      alley.height = Math.max(alley.height, pin.y + pin.height);
      alley.pins.push(pin);
    }
  });
  return alley;
}

export const pins: Board = {
  fits: ({ piles }) => largest(piles) <= MAX_PINS,

  view(scene): Described {
    const { start, turns, position, draft, move, picture, room } = scene;
    const plain = alleyOf(scene);
    const height = Math.max(plain.height, room.sure);
    // A picture's columns take the lower part.
    const upper = picture?.columns ? 0.45 * height : height;
    const alley = picture?.columns ? alleyOf(scene, upper) : plain;
    const lowered = (box: Box): Box => ({ ...box, y: box.y + Math.max(upper - alley.height, 0) / 2 });
    const runs = runsOf(start, turns);
    const left = standing(move ? runsOf(start, [...turns, { position, move }]) : runs);
    const felled = turns.map((_, turn) => restate(scene, turns[turn].move, turn).move);

    const place = (box: Box, i: number): Described => {
      const run = runAt(runs, i);
      const pin = run && i - run.first;
      const chosen = run && tapping(scene, run.pile, i - run.first);
      const turn = felled.findIndex(({ at = 0, take }) => i >= at && i < at + take);
      const props = {
        ...boxProps(lowered(box)),
        "data-state": run ? !runAt(left, i) && "taken" : "gone",
        "data-side": turn >= 0 && (turn + scene.firstSide) % 2,
        "data-pile": run?.pile,
        "data-pin": pin,
      };
      const tabindex = pin === (draft && draft.pile === run?.pile ? draft.at : 0) ? 0 : -1;
      const isNumbered = alley.cell >= NARROWEST_PIN || i % 5 === 4;
      return h(
        "span.box.stand",
        props,
        shapeView("pin", PIN),
        h("small", { "aria-hidden": true }, isNumbered && `${i + 1}`),
        chosen && choiceView(scene, chosen, chosen === draft, { tabindex }),
      );
    };
    return h(
      "div.plan",
      { "--cell": em(alley.cell), "--height": em(height) },
      h("div", {}, ...alley.lanes.map((box) => h("i.box.lane", boxProps(lowered(box))))),
      h("div", {}, ...alley.pins.map(place)),
      ...(picture ? left.map((run) => tagView(scene, run, left, alley.pins.map(lowered))) : []),
      ...(picture?.columns ? tallyViews(scene, left, Math.max(upper, alley.height) + GAP, height) : []),
    );
  },

  /** Sideways the choice slides along, and over a gap; up and down it goes from run to run. */
  step({ start, turns, position }, draft, key): Move {
    const { pile, take, at = 0 } = draft;
    const by = /Right|Down|\+/.test(key) ? 1 : -1;
    if (key === "+" || key === "-")
      return knocking(position, pile, amountAt(position, amountIndex(position, draft) + by), at);
    const slid = knocking(position, pile, take, at + by);
    const isSideways = key === "Left" || key === "Right";
    if (isSideways && slid.at !== at) return slid;
    const open = standing(runsOf(start, turns)).filter((run) => choices(position, run.pile) > 0);
    const index = open.findIndex((run) => run.pile === pile) + by;
    const next = isSideways ? open[index] : open.at(index % open.length);
    return next
      ? knocking(position, next.pile, amountAt(position, 0), key === "Left" ? next.size : 0)
      : draft;
  },

  pileOrder: ({ start, turns }) =>
    runsOf(start, turns)
      .sort((a, b) => a.first - b.first)
      .map(({ pile }) => pile),

  restate,

  state({ start, turns }): Text {
    const runs = standing(runsOf(start, turns)).map(({ first, size }) => runOf(first + 1, first + size));
    const [en, zh] = [runs.map((run) => run.en).join("; "), runs.map((run) => run.zh).join("；")];
    return { en: `Standing: ${en}.`, zh: `还立着第 ${zh} 个。` };
  },

  words: { idle: { en: "Knock down…", zh: "击倒…" }, reached: undefined },
};

/** As if all the pins were one row, so that the words name no row. */
function restate({ start, turns }: Scene, { pile, take, at = 0 }: Move, turn: number): Made {
  const { first } = runsOf(start, turns.slice(0, turn))[pile];
  return { position: { ...start, piles: [sum(start.piles)] }, move: { pile: 0, take, at: first + at } };
}

/** Over a run: its size, and whether another mirrors it. One that is alone is cut by its own mirror. */
function tagView({ picture, lit, lang }: Scene, { pile, first, size }: Run, runs: Run[], pins: Box[]): Child {
  const ends = [first + (size - 1) / 2].flatMap((middle) => [Math.floor(middle), Math.ceil(middle)]);
  const [a, b] = ends.map((pin) => pins[pin]);
  const twins = runs.filter((run) => run.size === size).length;
  const props = {
    ...boxProps({ ...a, x: (a.x + b.x) / 2 }),
    "aria-hidden": true,
    "data-lit": lit.includes(pile) || (!!picture?.mirror && twins % 2 === 0),
    "data-mirror": !!picture?.mirror && runs.length === 1,
  };
  const value = picture?.values?.[size];
  return h(
    "span.box.tag",
    props,
    h("b", {}, picture?.columns || value === undefined ? `${size}` : valueText(value)[lang]),
  );
}

/** A line for each run that is worth something: its size, and its value as blocks in the columns. */
function tallyViews(scene: Scene, runs: Run[], y: number, bottom: number): Described[] {
  const worthOf = ({ size }: Run): number => scene.picture?.values?.[size] ?? 0;
  const counted = runs.filter(worthOf);
  const blocks = blockSizes(counted.map(worthOf));
  const width = 1.2 * NARROWEST;
  const height = Math.min(bottom - y, HEAD + LAMP + 2 * counted.length);
  const box = (column: number): Box => ({
    x: scene.room.width / 2 + (column - (blocks.length + 1) / 2) * width,
    y,
    width,
    height,
  });
  const names = counted.map((run) => h("span", {}, `${run.size}: ${valueText(worthOf(run))[scene.lang]}`));
  return [
    h(
      "div.box.column.names",
      { ...boxProps(box(0)), "aria-hidden": true },
      h("small"),
      ...names,
      h("small.lamp"),
    ),
    ...blocks.map((block, i) =>
      columnView(
        scene,
        block,
        counted.map((run) => worthOf(run) & block),
        box(i + 1),
      ),
    ),
  ];
}
