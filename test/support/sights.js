/**
 * What must be true of every sight of a game: its card as a described view, beside what is really so. A sight has
 *
 * - `card`, `board`: the view, and the board in it; `room`: what the board may fill; `attributes`: the set-up
 * - `position`: the one that the board should show; `isOpen`: whether a person may move in it
 * - `step`: the explanation's step on show, with the `picture` in force, or `undefined`
 */
import assert from "node:assert/strict";
import {
  AFTER_DRAFT,
  all,
  boxOf,
  has,
  holds,
  kindOf,
  nodesIn,
  piecesOf,
  pilesOf,
  rowsOf,
  squaresOf,
  textOf,
} from "./drawing.js";
import { apply, GAMES, isLegal, legalMoves } from "./games.js";

const same = assert.deepEqual;
const isLost = (position) => GAMES[position.game].isLost(position);
const names = (lists) => [...new Set(lists.map(String))].sort();

/** Each position that has a place on the board: a square, a total, or a piece of the only pile that has any. */
function placesOf({ board, position }) {
  if (kindOf(board) === "line") return all(board, "square").map((node, i) => ({ node, piles: [i + 1] }));
  const isAlone = position.piles.filter(Boolean).length === 1;
  const pieces = all(board, "pile").flatMap((group, pile) =>
    all(group, "place")
      .slice(0, isAlone ? position.piles[pile] : 0)
      .map((node, i) => ({ node, piles: position.piles.with(pile, i + 1) })),
  );
  return [...all(board, "grid").flatMap(squaresOf), ...pieces];
}

export const SIGHTS = {
  "every size and word is a real one"({ card }) {
    const isFalse = (value) =>
      typeof value === "string" ? /NaN|Infinity|undefined|\[object/.test(value) : Number.isNaN(value);
    const found = nodesIn(card).find(
      ({ props, children }) => Object.values(props).some(isFalse) || children.some(isFalse),
    );
    same(found?.props, undefined);
  },

  "the board is this game's"({ card, board, attributes }) {
    const { game, piece, lang } = attributes;
    const isChart = game === "wythoff" && all(board, "pairs").length > 0;
    if (!isChart) same(kindOf(board), attributes.board === "stairs" ? "piles" : attributes.board);
    same(
      all(board, "chess").length,
      attributes.board === "grid" ? 1 : 0,
      "a chess piece off the chess board",
    );
    const title = textOf(nodesIn(card).find(({ props }) => props.part === "title"));
    if (piece && lang === "en") assert.doesNotMatch(title, /bean/i);
  },

  "the board shows the position"({ board, position }) {
    const shown = pilesOf(board);
    same(
      position.piles.map((_, pile) => shown[pile] ?? 0),
      position.piles,
    );
  },

  "everything is inside the board, and no piece lies on another"({ board, room }) {
    const [plan] = all(board, "plan");
    if (!plan) return;
    const whole = { x: 0, y: 0, width: room.width, height: Number.parseFloat(plan.props["--height"]) };
    const pieces = all(plan, "pile").flatMap((pile) => piecesOf(pile, AFTER_DRAFT));
    for (const box of [...all(plan, "box").map((box) => boxOf(box)), ...pieces])
      assert.ok(holds(whole, box), `${JSON.stringify(box)} is outside ${JSON.stringify(whole)}`);
    same(new Set(pieces.map(({ x, y }) => `${x} ${y}`)).size, pieces.length);
  },

  "a picture's own words are marked with the explanation's language"({ board, attributes }) {
    const worded = ["tray", "column", "tag"].flatMap((name) => all(board, name));
    for (const { props } of worded) same(props.lang, attributes.lang);
  },

  "a tray holds what it says, and every piece has one"({ board, step }) {
    if (!step?.picture || !has(all(board, "plan")[0] ?? board, "regrouped")) return;
    for (const pile of all(board, "pile")) {
      const pieces = piecesOf(pile, AFTER_DRAFT);
      const counts = all(pile, "tray").map((tray) => {
        const count = pieces.filter((piece) => holds(boxOf(tray), piece)).length;
        const caption = tray.props["data-caption"];
        assert.ok(
          count > 0 && (typeof caption !== "number" || caption === count),
          `${count} under ${caption}`,
        );
        return count;
      });
      same(
        counts.reduce((a, b) => a + b, 0),
        pieces.length,
      );
    }
  },

  "just the lost positions of the picture are flagged"(sight) {
    const { board, position, step } = sight;
    const places = placesOf(sight);
    const flagged = places.filter(({ node }) => has(node, "lost")).map(({ piles }) => piles);
    for (const piles of flagged) assert.ok(isLost({ ...position, piles }), `${piles} is not lost`);
    const listed = names(step?.picture?.lost ?? []);
    same(
      names(flagged),
      names(places.map(({ piles }) => piles)).filter((name) => listed.includes(name)),
    );
    same(nodesIn(board).filter((node) => has(node, "lost")).length, flagged.length, "a flag on nothing");
  },

  "a lamp counts the blocks over it"({ board, step }) {
    if (!step?.picture?.lamps) return;
    const counted = all(board, "pile").filter((pile) => !has(pile, "dim"));
    const trays = counted.flatMap((pile) => [...all(pile, "block"), ...all(pile, "pinned")]);
    for (const column of all(board, "column").filter(({ props }) => props.role === "img")) {
      const blocks =
        all(column, "b").length + trays.filter((tray) => holds(boxOf(column), boxOf(tray))).length;
      same(has(column, "odd"), blocks % 2 === 1, column.props["aria-label"]);
    }
  },

  "the words deny no lamp that is lit"({ board, step, isTrying }) {
    if (
      !step ||
      isTrying ||
      !/no column is odd|every column is even|没有单数列|每一列都是双数/i.test(step.text)
    )
      return;
    same(all(board, "column").filter((column) => has(column, "odd")).length, 0, step.text);
  },

  "blocks stand level with their labels"({ board }) {
    const shapes = all(board, "column").map(({ children }) =>
      children.filter(Boolean).map(({ selector }) => selector),
    );
    for (const shape of shapes) same(shape, shapes[0]);
  },

  "the words list the rows as they stand"({ board, step, isTrying }) {
    if (!step || isTrying || kindOf(board) !== "pins") return;
    const listed = (pattern) => step.text.match(pattern)?.[1].match(/\d+/g).map(Number);
    const left = listed(/(?:That leaves|^剩下) (\d[^.。]*)/);
    const values = listed(/(?:Here:|这里是) (\d[^.。]*)/);
    if (left) same(left, rowsOf(board), step.text);
    if (values)
      same(
        values,
        rowsOf(board).map((size) => step.picture.values[size]),
        step.text,
      );
  },

  "the queen's moves are marked when an explanation speaks of them"({ board, position, step }) {
    if (!step?.picture || kindOf(board) !== "grid") return;
    const marked = squaresOf(all(board, "grid")[0]).filter(
      ({ node }) => has(node, "reach") || all(node, "choice").length > 0,
    );
    same(
      names(marked.map(({ piles }) => piles)),
      names(legalMoves(position).map((move) => apply(position, move).piles)),
    );
  },

  "the board offers the legal amounts, and no others"({ board, position, isOpen, step }) {
    if (step || !/piles|line/.test(kindOf(board))) return;
    const groups = kindOf(board) === "line" ? [board] : all(board, "pile");
    for (const [pile, group] of groups.entries()) {
      if (all(group, "input").length > 0) continue;
      const amounts = Array.from({ length: position.target ?? position.piles[pile] }, (_, i) => i + 1);
      const legal = amounts.filter((take) => isOpen && isLegal(position, { pile, take }));
      same(names(all(group, "choice").map(({ props }) => props["data-take"])), names(legal));
    }
  },

  "no step speaks of a reply that cannot come"({ position, step }) {
    if (!step) return;
    const endsNow = legalMoves(position).every((move) => legalMoves(apply(position, move)).length === 0);
    if (endsNow) assert.doesNotMatch(step.text, /your opponent can reach|对方就能走到/);
    const round = step.text.match(/(?:make it up to|凑成) (\d+)/)?.[1] ?? 0;
    assert.ok(round <= (position.target ?? Math.max(...position.piles)), step.text);
  },
};
