/** The plan of an explanation's picture, or of a finished game's rounds: a row of trays for each pile. */
import { indexes } from "../../src/core/piles.js";
import { isOver } from "../../src/games/referee.js";
import { type Described, h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import { blockColumnView, LAMP_HEIGHT, pileColumnView, TITLE_HEIGHT, valueText } from "./columns.js";
import { type Labels, labelsOf, NO_LABELS, widthOf } from "./labels.js";
import { type Box, boxProps, HEADING_HEIGHT, type Point, type Size, spot } from "./layout.js";
import { isLeftOut, type Plan, type Shelf } from "./plan.js";
import { winnersTurns } from "./trail.js";
import {
  fitRow,
  type Grouping,
  groupingOf,
  linesOf,
  placeTrays,
  type RowLayout,
  type Tray,
  worthOf,
} from "./trays.js";

/** One of several rows is no taller than so many of the largest cells. */
const MOST_ROW_CELLS = 2;
/** With its trays and the space around them, a row is about so many cells high. */
const USUAL_ROW_CELLS = 2;
/** A row cannot grow for its labels, as a shelf does, so they are chosen for this share of its height. */
const LABEL_SHARE = 0.8;

/** What stands around the rows, and the height that this leaves for each. */
interface Margins {
  /** Above the rows: the size of a pile that is alone, and the columns' titles. Below them: the lamps. */
  headingHeight: number;
  titleHeight: number;
  lampHeight: number;
  rowHeight: number;
}

/** `undefined` where the pieces can stay on their shelves. */
export function regroup(scene: Scene, height: number): Plan | undefined {
  const { picture, start, position } = scene;
  if (picture && (picture.pinned || picture.round || picture.parts || picture.columns || picture.values))
    return traysPlan(scene, height, groupingOf(picture));
  const hasTrail = position.piles.length === 1 && start.piles[0] <= MAX_DRAWN && isOver(position);
  return hasTrail && !scene.hidesRounds ? trailPlan(scene, height) : undefined;
}

/** The places of a finished game's one pile fall into rounds, each of which the winner closed. */
function trailPlan(scene: Scene, height: number): Plan {
  const [startSize] = scene.start.piles;
  const plan = traysPlan(scene, height, roundsPlayed(scene));
  const [shelf] = plan.shelves;
  // A piece is drawn where it stood in the whole pile, however few are left.
  const wholePile = shelf.spots(startSize);
  const spots = (size: number): string[] => wholePile.slice(0, size);
  return { ...plan, shelves: [{ ...shelf, places: startSize, spots }] };
}

/** From 20, a winner who left 17, 13, 9, 5 and 1 has cut the pile into 1, then 4, 4, 4, 4 and 3. */
function roundsPlayed(scene: Scene): Grouping {
  const leftByWinner = winnersTurns(scene).map(({ piles }) => piles[0]);
  const cuts = [scene.start.piles[0], ...leftByWinner].filter((size) => size > 0).reverse();
  const rounds = cuts.map((cut, i) => cut - (cuts[i - 1] ?? 0));
  // A last piece on its own is set apart, as the explanation has it.
  const pinned = rounds[0] === 1 ? 1 : 0;
  return { picture: { pinned }, portionsOf: () => ({ pinned, groups: rounds.slice(pinned), rest: 0 }) };
}

function traysPlan(scene: Scene, height: number, grouping: Grouping): Plan {
  const { position, left, room } = scene;
  const count = position.piles.length;
  const { headingHeight, titleHeight, lampHeight, rowHeight } = measureMargins(scene, height, grouping);
  const labelsFor = count === 1 ? (): Labels => NO_LABELS : labelsOf(scene);
  // The labels' width goes by the cell alone, or a taller room would leave less for the pieces.
  const labelsBeside = (cell: number): Labels => labelsFor(USUAL_ROW_CELLS * cell);
  const rowFor = (cell: number): Size => ({
    width: room.width - widthOf(labelsBeside(cell)),
    height: rowHeight,
  });

  const sizesShown = indexes(count).map((pile) => sizesShownOf(scene, pile));
  const layout = fitRow(grouping, sizesShown.flat(), rowFor, room.most);
  const { cell } = layout;
  const labels = labelsFor(Math.min(USUAL_ROW_CELLS * cell, LABEL_SHARE * rowHeight));
  const rowWidth = layout.width * cell + widthOf(labels);

  // The rows stand in the middle. This is the top left corner of the first, after its name.
  const x = (room.width - rowWidth) / 2 + labels.nameWidth;
  const y = (height + headingHeight + titleHeight - lampHeight - rowHeight * count) / 2;
  const shelves = sizesShown.map((sizes, pile): Shelf => {
    const top = y + pile * rowHeight;
    const origin = { x, y: top + rowHeight / 2 };
    const traysOf = (size: number): Tray[] => placeTrays(grouping, layout, size, sizes);
    const spotsIn = (tray: Tray): string[] =>
      indexes(tray.size).map((i) => spot(piecePoint(tray, i, origin, cell)));
    return {
      box: {
        x: x - labels.nameWidth,
        y: top - headingHeight,
        width: rowWidth,
        height: rowHeight + headingHeight,
      },
      cell,
      places: position.piles[pile],
      spots: (size) => traysOf(size).flatMap(spotsIn),
      trays: traysOf(Math.min(left[pile], MAX_DRAWN)).map((tray) => trayView(scene, tray, origin, cell)),
    };
  });
  const band = { x, y: y - titleHeight, height: titleHeight + rowHeight * count + lampHeight };
  const marks = columnViews(scene, grouping, layout, band);
  return {
    height,
    labels,
    shelves,
    marks,
    props: { "data-regrouped": true, "data-columns": titleHeight > 0 },
  };
}

function measureMargins(scene: Scene, height: number, { picture }: Grouping): Margins {
  const count = scene.position.piles.length;
  const isAlone = count === 1;
  const headingHeight = isAlone ? HEADING_HEIGHT : 0;
  const titleHeight = picture.columns ? TITLE_HEIGHT : 0;
  const lampHeight = picture.lamps ? LAMP_HEIGHT : 0;
  const share = (height - headingHeight - titleHeight - lampHeight) / count;
  const rowHeight = isAlone ? share : Math.min(share, MOST_ROW_CELLS * scene.room.most);
  return { headingHeight, titleHeight, lampHeight, rowHeight };
}

/** The sizes that a pile is shown going through: before the latest move, now, and after the draft. */
function sizesShownOf({ latest, position, left }: Scene, pile: number): number[] {
  const before = latest?.position.piles[pile] ?? 0;
  return [before, position.piles[pile], left[pile]].map((size) => Math.min(size, MAX_DRAWN));
}

/** The top left corner of a tray's piece on the board. `origin` is the middle of the row's left edge. */
function piecePoint(tray: Tray, piece: number, origin: Point, cell: number): Point {
  return {
    x: origin.x + (tray.x + (piece % tray.across)) * cell,
    y: origin.y + (tray.y + Math.floor(piece / tray.across)) * cell,
  };
}

function trayView(scene: Scene, tray: Tray, origin: Point, cell: number): Described {
  const box = {
    ...piecePoint(tray, 0, origin, cell),
    width: tray.across * cell,
    height: linesOf(tray) * cell,
  };
  return h(`i.box.tray.${tray.kind}`, {
    ...boxProps(box),
    lang: scene.lang,
    "data-caption": captionOf(scene, tray),
  });
}

/** What a tray's pieces are worth; or how many they are, unless the columns' titles or the flags are the numbers to read. */
function captionOf({ picture, lang }: Scene, { kind, size }: Tray): string | number | false {
  if (picture?.values) return valueText(picture.values[size])[lang];
  return !picture?.columns && !picture?.lost && kind !== "pinned" && size;
}

/** The columns lie behind the rows, and count what the draft would leave. `band` has their left edge, top and height. */
function columnViews(
  scene: Scene,
  grouping: Grouping,
  layout: RowLayout,
  band: Omit<Box, "width">,
): Described[] {
  const { cell, pinnedWidth, columns } = layout;
  const boxAt = (x: number, width: number): Box => ({ ...band, x: band.x + x * cell, width: width * cell });
  const sizes = scene.left.map((size, pile) => (isLeftOut(scene, pile) ? 0 : size));
  const worths = sizes.map((size) => worthOf(grouping, size));
  const views = columns.map(({ block, x, width }) => blockColumnView(scene, block, worths, boxAt(x, width)));
  const countsPiles = grouping.picture.lamps && pinnedWidth > 0;
  return countsPiles ? [pileColumnView(scene, sizes, boxAt(0, pinnedWidth)), ...views] : views;
}
