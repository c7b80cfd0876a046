/** A position as a small picture, to be looked at and not played. */
import type { Piece } from "../../src/core/pieces.js";
import { indexes } from "../../src/core/piles.js";
import { figure, type Lang } from "../../src/core/text.js";
import { BOARD_NAMES } from "../../src/games/boards.js";
import { after } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Group, Move, Position, Step } from "../../src/types.js";
import { PIN } from "../boards/pins.js";
import { type Described, h } from "../common/dom.js";
import { MAX_DRAWN, pieceView, shapeView } from "../common/piece.js";

interface Marks {
  /** A move whose pieces are marked. */
  move?: Move;
  /** How to split each pile. */
  groups?: Group[][];
  /** A step of an explanation, which lights up the piles and groups that it speaks of. */
  step?: Step;
}

export function pictureView(position: Position, piece: Piece, lang: Lang, marks: Marks = {}): Described {
  const { game, piles } = position;
  const [board] = BOARD_NAMES[game];
  const isLine = board === "line";
  const picture = board === "pins" ? shapeView("pin", PIN) : pieceView(piece);
  const { move, groups, step } = marks;
  const next = move && after(position, move).piles;

  const pileView = (size: number, pile: number): Described => {
    // On a number line, what is left to play for is the numbers not yet said, and they go from the front.
    const count = isLine ? RULES[game].extent(position)[pile] - size : size;
    const take = move && (move.pile === pile || move.both) ? move.take : 0;
    const first = move?.at ?? (isLine ? 0 : count - take);
    const placeView = (i: number): Described =>
      h("span", { "data-taken": i >= first && i < first + take }, isLine ? `${size + i + 1}` : picture);

    let drawn = 0;
    const parts = groups?.[pile]?.length ? groups[pile] : [{ size: count, count: 1 }];
    const groupViews = (part: Group, group: number): Described[] => {
      const isLit = step?.groups.some((lit) => lit.pile === pile && lit.group === group);
      const props = { "data-split": parts === groups?.[pile], "data-lit": !!isLit };
      return indexes(part.count).map(() =>
        h("div.group", props, ...indexes(part.size).map(() => placeView(drawn++))),
      );
    };
    const change = next && next[pile] !== size && ` → ${figure(next[pile])}`;
    return h(
      "div.pile",
      { "data-lit": !!step?.piles.includes(pile) },
      h(
        "p",
        {},
        h("small", {}, (piles.length > 1 || isLine) && RULES[game].pileName(pile)[lang]),
        figure(size),
        change,
      ),
      h("div.groups", {}, ...(count > MAX_DRAWN ? [] : parts.flatMap(groupViews))),
    );
  };
  const props = { part: "board", role: "img", "aria-label": RULES[game].state(position)[lang] };
  const rows = piles.map(pileView);
  return h("div.board", props, ...(board === "stairs" ? rows.reverse() : rows));
}
