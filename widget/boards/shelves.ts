/** The plan of piles in play: a shelf for each, with its pieces in lines, or a box to type in if they are too many. */
import { indexes, largest, sum } from "../../src/core/piles.js";
import type { Room } from "../common/fit.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import { moveFields } from "./fields.js";
import { LABEL_HEIGHT, labelsOf, widthOf } from "./labels.js";
import { HEADING_HEIGHT } from "./layout.js";
import { inLines, mostHeld, type Plan, type Shelf } from "./plan.js";
import { fitShelves, SHELF_GAP, SHELF_PADDING, type Shelving } from "./shelving.js";

/** The height of a typed pile among others. One that is alone may have twice that. */
const TYPED_HEIGHT = 5;

/** What the piles need, whatever the size of their cells. */
interface Needs {
  /** By pile, how many pieces its shelf must hold, or `undefined` if it is typed. */
  capacities: (number | undefined)[];
  /** The capacities of the piles that are drawn. */
  drawn: number[];
  typedCount: number;
  typedHeight: number;
  /** Whether one pile can be poured into another, so that any may become the largest. */
  mayGrow: boolean;
  headingHeight: number;
}

export function shelvesPlan(scene: Scene, sizes: number[], room: Room): Plan {
  const needs = measurePiles(scene, sizes, room);
  return placePiles(scene, needs, fitPiles(scene, needs, room), room);
}

function measurePiles(scene: Scene, sizes: number[], room: Room): Needs {
  const isAlone = sizes.length === 1;
  const mayGrow = moveFields(scene, "pile").length > 0;
  const longest = Math.max(largest(sizes.filter((size) => size <= MAX_DRAWN)), 1);
  const capacities = sizes.map((size) => {
    if (size > MAX_DRAWN) return undefined;
    return mayGrow ? longest : size;
  });
  const drawn = capacities.filter((capacity) => capacity !== undefined);
  const headingHeight = isAlone ? HEADING_HEIGHT : 0;
  const share = room.height / sizes.length - headingHeight - SHELF_PADDING;
  return {
    capacities,
    drawn,
    typedCount: sizes.length - drawn.length,
    typedHeight: Math.max(Math.min(share, isAlone ? 2 * TYPED_HEIGHT : TYPED_HEIGHT), LABEL_HEIGHT),
    mayGrow,
    headingHeight,
  };
}

/** The drawn piles get the height that the typed ones leave. */
function fitPiles(scene: Scene, needs: Needs, room: Room): Shelving {
  const { capacities, drawn, typedCount, typedHeight, headingHeight } = needs;
  const height = room.height - headingHeight - typedCount * (typedHeight + SHELF_PADDING);
  const mostAbreast = typedCount > 0 ? 1 : undefined;
  const labelsFor = capacities.length > 1 ? labelsOf(scene) : undefined;
  return fitShelves(drawn, { ...room, height }, { labelsFor, mostAbreast });
}

/** The shelves stand in tiers, in the middle of the room. A tier is those that are abreast. */
function placePiles(scene: Scene, needs: Needs, shelving: Shelving, room: Room): Plan {
  const { capacities, drawn, typedCount, mayGrow, headingHeight } = needs;
  const { cell, abreast, across, labels } = shelving;
  const isAlone = capacities.length === 1;
  const longest = Math.max(largest(drawn), 1);
  const piecesWidth = cell * (mayGrow || typedCount > 0 ? across : Math.min(across, longest));
  const shelfWidth = typedCount > 0 ? room.width : piecesWidth + widthOf(labels);

  const needed = tierHeights(needs, shelving);
  const height = Math.max(sum(needed), room.sure);
  // Spare height is room for a pile to grow in, up to one more line.
  const spare = isAlone ? 0 : Math.min((height - sum(needed)) / needed.length, cell);
  const tiers = needed.map((tier) => tier + spare);

  const shelves = capacities.map((_, pile): Shelf => {
    const tier = Math.floor(pile / abreast);
    const x = (room.width + SHELF_GAP) / 2 + ((pile % abreast) - abreast / 2) * (shelfWidth + SHELF_GAP);
    const y = (height - sum(tiers)) / 2 + sum(tiers.slice(0, tier));
    const box = { x, y, width: shelfWidth, height: tiers[tier] };
    const area = {
      x: x + labels.nameWidth,
      y: y + headingHeight,
      width: piecesWidth,
      height: box.height - headingHeight,
    };
    return { box, ...inLines(mostHeld(scene, pile), area, cell) };
  });
  return { height, labels, shelves };
}

function tierHeights(needs: Needs, { cell, abreast, across, labels }: Shelving): number[] {
  const labelHeight = labels.nameWidth > 0 ? LABEL_HEIGHT * labels.scale : 0;
  const heights = needs.capacities.map((capacity) =>
    capacity === undefined ? needs.typedHeight : Math.max(Math.ceil(capacity / across) * cell, labelHeight),
  );
  return indexes(Math.ceil(heights.length / abreast)).map((tier) => {
    const tallest = largest(heights.slice(tier * abreast, (tier + 1) * abreast));
    return tallest + needs.headingHeight + SHELF_PADDING * labels.scale;
  });
}
