/** Two piles as a square on a chess board: the first counts across, and the second up. */
import { areSame, indexes, largest } from "../../src/core/piles.js";
import { MAX_GRID_SIDE } from "../../src/games/boards.js";
import { isQueen, square } from "../../src/games/grid.js";
import { isLegal } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Move, Position } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { type Shape, shapeView } from "../common/piece.js";
import type { Board, Key, Scene } from "./board.js";
import { choiceView, directionOf, isFlagged } from "./choosing.js";
import { em, numeral } from "./layout.js";
import { courseOf, sideOf } from "./trail.js";

const KEY_HEIGHT = 1.1;

const FOOT = "M9 31h22v5H9";
const QUEEN: Shape = ["M11 30 5 11l9 8 6-15 6 15 9-8-6 19", FOOT, "M14 26h12"];
const ROOK: Shape = ["M12 30l2-14-4-3V5h5v4h3V5h4v4h3V5h5v8l-4 3 2 14", FOOT, "M16 16h8"];

function chessView(position: Position): Described {
  return shapeView("chess", isQueen(position) ? QUEEN : ROOK);
}

export const grid: Board = {
  fits: ({ piles }) => piles.length === 2 && largest(piles) <= MAX_GRID_SIDE,
  view: (scene) => squaresView(scene, chessView(scene.start), "★"),
  step,
  chessmanView: chessView,
  hasOwnVoice: true,
  wording: { leave: { en: "move to", zh: "走到" } },
};

/** The same squares as a chart of a game that is played with piles. It has a plain marker, and a key to its axes. */
export function chartView(scene: Scene): Described {
  const { position, room, words } = scene;
  const keyView = (arrow: string, pile: number): Described => {
    const name = words.say(RULES[position.game].pileName(pile));
    return h("span", {}, `${arrow} `, h("bdi", {}, `${name}: ${position.piles[pile]}`));
  };
  return h(
    "div.plan.pairs",
    { "--height": em(room.height) },
    squaresView({ ...scene, room: { ...room, height: room.height - KEY_HEIGHT } }, h("i.marker")),
    h("small.axes", {}, keyView("→", 0), keyView("↑", 1)),
  );
}

/** `chessman` stands on the position, and `goal` is written at (0, 0). The axes take one more column and row. */
function squaresView(scene: Scene, chessman: Described, goal?: string): Described {
  const { start, position, room } = scene;
  const [across, up] = start.piles.map((size) => size + 1);
  const [x, y] = position.piles;
  const cell = Math.min(room.width / (across + 1), room.height / (up + 1), room.most);
  const axisView = (axis: string, size: number): Described =>
    h(`small.${axis}`, { "aria-hidden": true }, numeral(size, cell, room));
  const rows = indexes(up)
    .reverse()
    .flatMap((b) => [axisView("upright", b), ...indexes(across).map((a) => squareView(scene, a, b, goal))]);
  return h(
    "div.squares.grid",
    { role: "group", "aria-label": square(position), "--cell": em(cell), "--columns": across + 1 },
    waysView(scene, across, up),
    h("span.chessman", { "--x": x + 1, "--y": up - 1 - y }, chessman),
    ...rows,
    h("small"),
    ...indexes(across).map((a) => axisView("flat", a)),
  );
}

function squareView(scene: Scene, a: number, b: number, goal?: string): Described {
  const [x, y] = scene.position.piles;
  const move = going(x - a, y - b);
  const isChosen = !!scene.move && areSame(scene.left, [a, b]);
  const props = {
    "data-state": isChosen && "taken",
    "data-shaded": (a + b) % 2 === 0,
    // An explanation speaks of where the piece can go even when nobody is to move it.
    "data-reach": (scene.isOpen || !!scene.picture) && isLegal(scene.position, move),
    "data-lost": isFlagged(scene, [a, b]),
  };
  return h(
    "span.square",
    props,
    choiceView(scene, move, isChosen),
    a + b === 0 && goal && h("b", { "aria-hidden": true }, goal),
  );
}

/** The way so far in the colours of the sides, and then the way that the draft would go. Its unit is a cell. */
function waysView(scene: Scene, across: number, up: number): Described {
  const middles = [...courseOf(scene), scene.left].map(([a, b]) => `${a + 1.5} ${up - b - 0.5}`);
  const ways = middles
    .slice(1)
    .map((to, turn) => h("path", { d: `M${middles[turn]}L${to}`, "data-side": sideOf(scene, turn) }));
  return h("svg.ways", { viewBox: `0 0 ${across + 1} ${up + 1}`, "aria-hidden": true }, ...ways);
}

/** The move that goes so far left and down. It is illegal unless that is in a straight line. */
function going(left: number, down: number): Move {
  if (left && down) return { pile: 0, take: left === down ? left : 0, both: true };
  return { pile: left ? 0 : 1, take: left || down };
}

/** The draft goes left (pile 0), down (pile 1) or diagonally. A key along that line makes it longer or shorter. */
function step({ position }: Scene, { pile, take, both }: Move, key: Key): Move {
  const length = take + directionOf(key, "Left", "Down");
  if (both) {
    // Up and right each undo their half of the diagonal.
    if (key === "Up") return going(take, 0);
    if (key === "Right") return going(0, take);
    return going(length, length);
  }
  const [turn, against] = pile === 0 ? ["Down", "Up"] : ["Left", "Right"];
  if (key === against) return { pile, take };
  if (key !== turn) return { pile, take: length };
  // A queen turns onto the diagonal if there is room. Otherwise the piece starts off the other way.
  const other = 1 - pile;
  return isQueen(position) && take <= position.piles[other] ? going(take, take) : { pile: other, take: 1 };
}
