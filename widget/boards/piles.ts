/** Piles on shelves, each drawn if it is small enough and typed at if it is not. */
import { largest } from "../../src/core/piles.js";
import type { Text } from "../../src/core/text.js";
import { isLegal } from "../../src/games/referee.js";
import { MOVE_FIELDS, type MoveFieldName, RULES } from "../../src/games/rules.js";
import type { Move } from "../../src/types.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Board, Key, Scene } from "./board.js";
import { stepAmount, stepPile } from "./choosing.js";
import { em, LABEL, PADDING, shelve } from "./layout.js";
import { FIELD_LABELS, fieldsView, moveFields, piecesView, pileName, pileView } from "./pile.js";

/** The widths of a pile's name and of its switch, and the heights of a lone pile's size and of a typed pile. */
const NAME = 3.5;
const SWITCH = 3.7;
const HEADING = 2;
const TYPED = 5;

/** Pieces go from the right, so the left arrow takes more. */
function step({ position }: Scene, draft: Move, key: Key): Move {
  if (key === "Up" || key === "Down") return stepPile(position, draft.pile, key === "Up" ? -1 : 1);
  return stepAmount(position, draft, key === "Left" || key === "+" ? 1 : -1);
}

export const piles: Board = {
  fits: () => true,
  view: shelvesView,
  step,
  words: {
    idle: { en: "Take…", zh: "拿走…" },
    fewer: { en: "Take fewer", zh: "少拿" },
    more: { en: "Take more", zh: "多拿" },
  },
};

/** For a game that no board can draw. It scrolls if the piles grow in number. */
export const numbers: Board = {
  fits: () => true,
  view(scene): Described {
    const amount: Text = { en: "How many", zh: "数目" };
    const rows = scene.position.piles.map((_, pile) =>
      pileView(scene, pile, { "data-typed": true }, fieldsView(scene, pile, amount)),
    );
    const { width, height } = scene.room;
    return h("div.numbers", { "--lane": em(width), "--shelf": em(Math.min(height, 2.5 * TYPED)) }, ...rows);
  },
  step,
};

function shelvesView(scene: Scene): Described {
  const { start, position, room } = scene;
  const isAlone = start.piles.length === 1;
  const [pairing] = moveFields(scene, "pile", "flag");
  const mayGrow = MOVE_FIELDS[pairing] === "pile";
  const drawn = start.piles.filter((size) => size <= MAX_DRAWN);
  const typedCount = start.piles.length - drawn.length;
  const heading = isAlone ? HEADING : 0;
  const share = room.height / start.piles.length - heading - PADDING;
  const typedHeight = Math.max(Math.min(share, isAlone ? 2 * TYPED : TYPED), LABEL);
  const longest = Math.max(largest(drawn), 1);
  const beside = isAlone ? 0 : NAME + (pairing ? SWITCH : 0);
  const { cell, lanes, columns, scale } = shelve(
    // Where one pile can be poured into another, any may become the largest.
    drawn.map((size) => (mayGrow ? longest : size)),
    { ...room, height: room.height - heading - typedCount * (typedHeight + PADDING) },
    { beside, mostLanes: typedCount > 0 ? 1 : undefined },
  );
  const width = cell * (mayGrow || typedCount > 0 ? columns : Math.min(columns, longest));

  const shelf = (size: number, pile: number): Described => {
    const first = start.piles[pile];
    const lines = Math.ceil((mayGrow ? longest : first) / columns);
    const height = first > MAX_DRAWN ? typedHeight : Math.max(lines * cell, LABEL * scale);
    return pileView(
      scene,
      pile,
      { "data-typed": size > MAX_DRAWN, "--shelf": em(height + heading + PADDING * scale) },
      size > MAX_DRAWN
        ? fieldsView(scene, pile, { en: "Amount to take", zh: "拿多少" })
        : piecesView(scene, pile, width, height, cell),
      pairing && h("div.switch", {}, switchView(scene, pile, pairing)),
    );
  };
  const props = {
    "data-alone": isAlone,
    // Where only some amounts are allowed, the pieces say which.
    "data-numbered": Object.keys(RULES[start.game].fields).length > 0,
    "--lanes": lanes,
    "--lane": em(typedCount > 0 ? room.width : width + beside * scale),
    "--scale": scale,
  };
  return h("div.shelves", props, ...position.piles.map(shelf));
}

/** Beside each pile that the draft could bring in, a switch that does so. */
function switchView(scene: Scene, pile: number, field: MoveFieldName): Child {
  const { position, draft, isOpen, lang } = scene;
  if (!isOpen || !draft || draft.pile === pile) return undefined;
  const value = MOVE_FIELDS[field] === "flag" || pile;
  if (!isLegal(position, { ...draft, [field]: value })) return undefined;
  const isOn = draft[field] === value;
  const label = FIELD_LABELS[field][lang];
  const toggle = (): void => scene.choose({ ...draft, [field]: isOn ? undefined : value }, scene.typed);
  return button(".pair", label, toggle, {
    "aria-pressed": isOn,
    "aria-label": `${label}: ${pileName(scene, pile)}`,
  });
}
