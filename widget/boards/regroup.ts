/** The plan of an explanation's picture, or of a finished game's trail: a row of trays for each pile. */
import type { Picture } from "../../src/core/explanation.js";
import { indexes } from "../../src/core/piles.js";
import { isOver } from "../../src/games/referee.js";
import { type Described, h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import { columnView, HEAD, LAMP, valueText } from "./columns.js";
import { moveFields } from "./fields.js";
import { boxProps, HEADING, NAME, SWITCH, spot } from "./layout.js";
import type { Plan, Shelf } from "./plan.js";
import { winnersTurns } from "./trail.js";
import { arrange, linesOf, type Split, split, type Tray, worthOf } from "./trays.js";

/** `undefined` where the pieces need not move. */
export function regroup(scene: Scene, height: number): Plan | undefined {
  const { picture, start, position } = scene;
  if (picture && (picture.pinned || picture.round || picture.parts || picture.columns || picture.values))
    return planOf(scene, height, picture, (size) => split(picture, size));
  if (position.piles.length > 1 || start.piles[0] > MAX_DRAWN || !isOver(position)) return undefined;

  // The trail of a finished game falls into rounds, each of which the winner closed.
  const cuts = [start.piles[0], ...winnersTurns(scene).map(({ piles }) => piles[0]), 0].reverse();
  const groups = cuts.map((cut, i) => cut - cuts[i - 1]).filter(Boolean);
  const pinned = groups[0] === 1 ? 1 : 0;
  const plan = planOf(scene, height, { pinned }, () => ({ pinned, groups: groups.slice(pinned), rest: 0 }));
  const [shelf] = plan.shelves;
  const all = shelf.spots(0);
  return { ...plan, shelves: [{ ...shelf, places: all.length, spots: (size) => all.slice(0, size) }] };
}

function planOf(scene: Scene, height: number, picture: Picture, splitOf: (size: number) => Split): Plan {
  const { position, left, latest, room, lang } = scene;
  const { values, ignored = [], aside = [] } = picture;
  const count = position.piles.length;
  const heading = count === 1 ? HEADING : 0;
  const [head, foot] = [picture.columns ? HEAD : 0, picture.lamps ? LAMP : 0];
  const row = Math.min((height - heading - head - foot) / count, count > 1 ? 2 * room.most : height);
  const scale = Math.min(Math.max(row / 2.4, 0.55), 1);
  const name = count > 1 ? NAME * scale : 0;
  const beside = name + (moveFields(scene, "pile", "flag").length > 0 ? SWITCH * scale : 0);

  // The rows suit every size that a piece is followed through.
  const stages = [position.piles, left, latest?.position.piles ?? []];
  const sizes = indexes(count).map((pile) => stages.map((piles) => Math.min(piles[pile] ?? 0, MAX_DRAWN)));
  const within = { width: room.width - beside, height: row, most: room.most };
  const { cell, width, columns, traysOf } = arrange(picture, splitOf, sizes.flat(), within);
  const x = (room.width - beside - width * cell) / 2 + name;
  const y = (height + heading + head - foot - row * count) / 2;

  const shelves = sizes.map((stages, pile): Shelf => {
    const top = y + pile * row;
    const at = (tray: Tray, i = 0): { x: number; y: number } => ({
      x: x + (tray.x + (i % tray.across)) * cell,
      y: top + row / 2 + (tray.y + Math.floor(i / tray.across)) * cell,
    });
    const spotsOf = (tray: Tray): string[] => indexes(tray.size).map((i) => spot(at(tray, i)));
    const trayView = (tray: Tray): Described =>
      h(`i.box.tray.${tray.kind}`, {
        ...boxProps({ ...at(tray), width: tray.across * cell, height: linesOf(tray) * cell }),
        "data-caption": values
          ? valueText(values[tray.size])[lang]
          : !head && tray.kind !== "pinned" && tray.size,
      });
    return {
      box: { x: x - name, y: top - heading, width: beside + width * cell, height: row + heading },
      cell,
      places: position.piles[pile],
      spots: (size) => traysOf(size, stages).flatMap(spotsOf),
      trays: traysOf(stages[1], stages).map(trayView),
    };
  });

  const counted = left.map((size, pile) => ([...ignored, ...aside].includes(pile) ? 0 : size));
  const marks = columns.map(({ block, ...band }) => {
    const cells = counted.map((size) => (block ? worthOf(picture, size) & block : size));
    const box = {
      x: x + band.x * cell,
      y: y - head,
      width: band.width * cell,
      height: head + row * count + foot,
    };
    return columnView(scene, block, cells, box);
  });
  return { height, scale, shelves, marks, props: { "data-regrouped": true, "data-columns": !!head } };
}
