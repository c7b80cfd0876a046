/** Where the pins stand. Each row of the start has a lane, which snakes if it is long, so that neighbours touch. */
import { indexes, largest } from "../../src/core/piles.js";
import type { Room } from "../common/fit.js";
import type { Box } from "./layout.js";
import { fitShelves, SHELF_GAP, type Shelving } from "./shelving.js";

/** In cells: a pin with its number, and its line, which has room for a tag above. */
const PIN_HEIGHT = 2.1;
const LINE_HEIGHT = 2.8;
const NARROWEST_PIN = 0.7;
/** A straight row is easier to read, so one snakes only until a finger can hit its pins: so many times the smallest type. */
const WIDEST_SNAKING_PIN = 2.41;

export interface Alley {
  cell: number;
  /** From the top of the board to the foot of the lowest pin. */
  height: number;
  pins: Box[];
  /** By pin, the piece of lane that joins it to the pin before. */
  lanes: Box[];
}

/** The rows of the start, from the top of the room. */
export function alleyOf(rows: number[], room: Room): Alley {
  const options = { lineHeight: LINE_HEIGHT, wrapsUpTo: WIDEST_SNAKING_PIN * room.smallestType };
  return placePins(rows, fitShelves(rows, { ...room, least: NARROWEST_PIN }, options), room.width);
}

function placePins(rows: number[], shelving: Shelving, width: number): Alley {
  const { cell, abreast } = shelving;
  const across = Math.min(shelving.across, largest(rows));
  const alley: Alley = { cell, height: 0, pins: [], lanes: [] };
  let top = 0;
  rows.forEach((size, row) => {
    if (row % abreast === 0) top = alley.height;
    const left = (width + SHELF_GAP) / 2 + ((row % abreast) - abreast / 2) * (across * cell + SHELF_GAP);
    const pins = indexes(size).map((pin): Box => {
      const line = Math.floor(pin / across);
      const goesBack = line % 2 === 1;
      const x = left + (goesBack ? across - 1 - (pin % across) : pin % across) * cell;
      const y = top + ((line + 1) * LINE_HEIGHT - PIN_HEIGHT) * cell;
      return { x, y, width: cell, height: PIN_HEIGHT * cell };
    });
    alley.pins.push(...pins);
    alley.lanes.push(...pins.map((pin, i) => laneBetween(pins[i - 1] ?? pin, pin)));
    alley.height = Math.max(alley.height, ...pins.map((pin) => pin.y + pin.height));
  });
  return alley;
}

/** The box around a pin and the next, which is beside it or under it. */
function laneBetween(pin: Box, next: Box): Box {
  const width = Math.abs(next.x - pin.x) + next.width;
  return { x: Math.min(pin.x, next.x), y: pin.y, width, height: next.y - pin.y + next.height };
}
