/** Two piles as a square on a chess board: the first counts across, and the second up. */
import { indexes, largest } from "../../src/core/piles.js";
import { isQueen, square } from "../../src/games/grid.js";
import type { Move, Position } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { type Shape, shapeView } from "../common/piece.js";
import type { Board } from "./board.js";
import { choiceView, isLost } from "./choosing.js";
import { em } from "./layout.js";

const MAX_SIDE = 25;

const FOOT = "M9 31h22v5H9";
const QUEEN: Shape = ["M11 30 5 11l9 8 6-15 6 15 9-8-6 19", FOOT, "M14 26h12"];
const ROOK: Shape = ["M12 30l2-14-4-3V5h5v4h3V5h4v4h3V5h5v8l-4 3 2 14", FOOT, "M16 16h8"];

export function chessView(position: Position): Described {
  return shapeView("chess", isQueen(position) ? QUEEN : ROOK);
}

/** The move that goes so far left and down. It is illegal unless that is in a straight line. */
function going(left: number, down: number): Move {
  if (left && down) return { pile: 0, take: left === down ? left : 0, both: true };
  return { pile: left ? 0 : 1, take: left || down };
}

export const grid: Board = {
  fits: ({ piles }) => piles.length === 2 && largest(piles) <= MAX_SIDE,

  view(scene): Described {
    const { start, position, left, room, turns } = scene;
    const [across, up] = start.piles.map((size) => size + 1);
    const [x, y] = position.piles;
    const cell = Math.min(room.width / (across + 1), room.height / (up + 1), room.most);
    const axis = (text: string): Described => h("small", { "aria-hidden": true }, text);
    const place = (a: number, b: number): Described => {
      const isChosen = !!scene.move && a === left[0] && b === left[1];
      const props = {
        "data-state": isChosen && "taken",
        "data-shaded": (a + b) % 2 === 0,
        "data-lost": isLost(scene, [a, b]),
      };
      return h(
        "span.square",
        props,
        choiceView(scene, going(x - a, y - b), isChosen),
        a + b === 0 && h("b", { "aria-hidden": true }, "★"),
      );
    };
    const rows = indexes(up)
      .reverse()
      .flatMap((b) => [axis(`${b}`), ...indexes(across).map((a) => place(a, b))]);
    // The way so far in the colours of the sides, and then the way that the draft would go.
    const stops = [...turns.map((turn) => turn.position.piles), position.piles, left];
    const middles = stops.map(([a, b]) => `${a + 1.5} ${up - b - 0.5}`);
    const ways = middles
      .slice(1)
      .map((to, i) =>
        h("path", { d: `M${middles[i]}L${to}`, "data-side": i < turns.length && (i + scene.firstSide) % 2 }),
      );
    return h(
      "div.squares.grid",
      { role: "group", "aria-label": square(position), "--cell": em(cell), "--columns": across + 1 },
      h("svg.ways", { viewBox: `0 0 ${across + 1} ${up + 1}`, "aria-hidden": true }, ...ways),
      h("span.runner", { "--x": x + 1, "--y": up - 1 - y }, chessView(start)),
      ...rows,
      axis(""),
      ...indexes(across).map((a) => axis(`${a}`)),
    );
  },

  /** An arrow across the line of travel turns a queen onto the diagonal, and a rook the other way. */
  step({ position }, { pile, take, both }, key): Move {
    const by = /Left|Down|\+/.test(key) ? 1 : -1;
    const turned = key === "Left" ? 0 : key === "Down" ? 1 : pile;
    // Off the diagonal, the up arrow leaves the way left, and the right arrow the way down.
    if (both && (key === "Up" || key === "Right")) return { pile: key === "Up" ? 0 : 1, take };
    if (both) return going(take + by, take + by);
    if (key === (pile === 0 ? "Up" : "Right")) return { pile, take };
    if (turned === pile) return { pile, take: take + by };
    return isQueen(position) && take <= position.piles[turned]
      ? going(take, take)
      : { pile: turned, take: 1 };
  },

  runnerView: chessView,
  hasOwnVoice: true,
  pileName: (pile) => (pile === 0 ? { en: "Across", zh: "横向" } : { en: "Up", zh: "纵向" }),
  words: { leave: { en: "move to", zh: "走到" } },
};
