/** The boards as described views. Layout, touch and real keys are in test/browser/boards.test.js. */
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/index.js";
import { actionsView, amountCount } from "../../widget/boards/actions.js";
import { boardView, isTyped, sceneOf, steer } from "../../widget/boards/scene.js";
import { fitRow, groupingOf, placeTrays } from "../../widget/boards/trays.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { boxOf, nodesIn, shrinkings } from "../support/drawing.js";
import { apply, legalMoves } from "../support/games.js";
import { viewOf } from "../support/view.js";

const PHONE_ROOM = { ...FREE_ROOM, width: 16.4 };

/** A board and its buttons, at which two people play. */
function playing(position, options) {
  const start = { last: "wins", ...position };
  let turns = [];
  let choice = {};
  const choose = (draft, typed) => {
    choice = { draft, typed };
  };
  const scene = () =>
    sceneOf({ start, turns, ...choice, choose, isOpen: true, piece: "stone", lang: "en", ...options });
  const play = (move) => {
    turns = [...turns, { position: scene().position, move }];
    choose(undefined);
  };
  const view = viewOf(() => [boardView(scene()), actionsView(scene(), play)]);
  /** The main button's words after each key. */
  const steered = (...keys) =>
    keys.map((key) => {
      steer(scene(), key);
      return view.one(".main").text;
    });
  return { start, view, scene, steered, piles: () => scene().position.piles };
}

// No game of ours adds a pile on these boards, so the position is given as such a game would leave it.
test.each([
  ["nim", "piles"],
  ["nim", "grid"],
  ["staircase", "stairs"],
])("in %s on %s, a pile that a move has added is drawn", (game, board) => {
  const start = { game, piles: [6, 2], last: "wins" };
  const turns = [{ position: start, move: { pile: 0, take: 1 } }];
  const { view } = playing(start, { board, turns, position: { ...start, piles: [2, 2, 3] } });
  expect(view.all("[data-pile=2] .token")).toHaveLength(3);
});

describe("a larger room never has smaller pieces", () => {
  const widths = Array.from({ length: 14 }, (_, i) => 17 * 1.08 ** i);
  const heights = Array.from({ length: 14 }, (_, i) => 10 * 1.11 ** i);
  const cellIn = (options, width, height) => {
    const room = { width, height, sure: height, least: 0.5, most: 6, smallestType: 10 / 14 };
    const nodes = nodesIn(boardView(sceneOf({ ...options, room, piece: "stone", lang: "en" })));
    return Math.min(...nodes.flatMap(({ props }) => Number.parseFloat(props["--cell"]) || []));
  };

  test.each([
    { game: "beans", piles: [20], limit: 3 },
    { game: "nim", piles: [1, 3, 5, 7] },
    { game: "nim", piles: [10, 15, 20] },
    { game: "merge", piles: [2, 6, 5, 7, 3, 9] },
    { game: "wythoff", piles: [7, 10] },
    { game: "fibonacci", piles: [20] },
    { game: "count", piles: [0], target: 30 },
    { game: "kayles", piles: [20, 7] },
    { game: "staircase", piles: [2, 3, 4, 1] },
  ])("in $game from $piles, in play or in any picture", (request) => {
    const { position: start, explanation } = analyse(request);
    for (const picture of new Set(explanation.steps.map((step) => step.picture))) {
      const sides = widths.map((width) => heights.map((height) => cellIn({ start, picture }, width, height)));
      expect(shrinkings(sides, widths, heights), JSON.stringify(picture)).toEqual([]);
    }
  });
});

describe("the amount buttons", () => {
  test("keep their amounts while Fibonacci's limit grows and falls", () => {
    const { view } = playing({ game: "fibonacci", piles: [8], limit: 2 });
    expect(view.texts(".amount")).toEqual(["Take 1", "Take 2", "–", "–", "–"]);
    view.one("[data-amount=2]").press();
    expect(view.texts(".amount")).toEqual(["Take 1", "Take 2", "Take 3", "Take 4", "–"]);
  });

  test("are never there in a game that could outgrow them", () => {
    expect(amountCount(playing({ game: "fibonacci", piles: [20], limit: 2 }).scene())).toBe(0);
  });
});

describe("the number line", () => {
  const adding = { game: "count", piles: [0], target: 24, takes: [1, 3, 5] };

  test("of a game of adding has buttons that say +3, and colours only where a player landed", () => {
    const { view } = playing(adding);
    expect(view.texts(".amount")).toEqual(["+1", "+3", "+5"]);
    view.press("+3");
    view.press("+5");
    expect([view.texts("[data-side=0]"), view.texts("[data-side=1]")]).toEqual([["3"], ["8"]]);
    const offered = view.all(".square").filter((square) => square.has("button"));
    expect(offered.map((square) => `${square.text}: ${square.one("button").name}`)).toEqual([
      "9: Add 1",
      "11: Add 3",
      "13: Add 5",
    ]);
  });

  test("offers no amount that would pass the target", () => {
    const { view } = playing({ ...adding, piles: [15] });
    view.press("+5");
    expect(view.texts(".amount")).toEqual(["+1", "+3", "–"]);
  });

  test("with many amounts to add, the keys go from one to the next, and mark only the landing", () => {
    const { view, steered } = playing({ ...adding, takes: [1, 3, 5, 7, 9, 11, 13] });
    expect(view.one(".main").text).toBe("Add…");
    expect(steered("Right", "Right", "+", "Left")).toEqual(["Add 1", "Add 3", "Add 5", "Add 3"]);
    expect(view.texts("[data-state=taken]")).toEqual(["3"]);
  });

  test("takes a typed amount if the target is too far to draw", () => {
    const { view, scene } = playing({ game: "count", piles: [999], target: 1e9, limit: 10 });
    view.one("input", "How many").fill("5");
    expect([view.one(".main").text, isTyped(scene())]).toEqual(["Say 1,000 to 1,004", true]);
  });
});

describe("the grid", () => {
  test.each(["wythoff", "nim"])("of %s offers just the squares in reach", (game) => {
    const { view, start } = playing({ game, piles: [4, 6] }, { board: "grid" });
    const reached = legalMoves(start).map((move) => `Move to (${apply(start, move).piles.join(", ")})`);
    expect(
      view
        .all(".choice")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(reached.sort());
  });

  test("falls back to piles past a size that can be drawn", () => {
    const { view, piles } = playing({ game: "wythoff", piles: [26, 4] }, { board: "grid" });
    for (const name of ["Take 2 from pile 2", "From both: Pile 1"]) view.press(name);
    view.one(".main").press();
    expect(piles()).toEqual([24, 2]);
  });

  test("numbers every fifth line where its squares are smaller than type", () => {
    const { view } = playing(
      { game: "nim", piles: [25, 25] },
      { board: "grid", room: { ...FREE_ROOM, height: 11 } },
    );
    expect(view.texts(".flat").filter(Boolean)).toEqual(["0", "5", "10", "15", "20", "25"]);
  });
});

describe("the pins", () => {
  const kayles = (piles, takes = [1, 2]) => ({ game: "kayles", piles, takes });

  test("on a phone, a row that is too long for a finger snakes, so that neighbours touch", () => {
    const boxes = (size) =>
      playing(kayles([size]), { room: PHONE_ROOM })
        .view.all(".stand")
        .map((pin) => boxOf(pin));
    expect(new Set(boxes(10).map(({ y }) => y)).size).toBe(1);
    const pins = boxes(50);
    expect(new Set(pins.map(({ y }) => y)).size).toBeGreaterThan(1);
    const apart = pins.slice(1).map(({ x }, i) => Math.abs(x - pins[i].x));
    expect(Math.max(...apart)).toBeCloseTo(pins[0].width, 2);
  });

  test("a tap chooses an amount that is allowed, wherever it falls", () => {
    const { view } = playing(kayles([10], [2, 4]));
    const labels = [9, 7, 0].map((pin) => {
      view.one(`[data-pin=${pin}] button`).press();
      return view.one(".main").text;
    });
    expect(labels).toEqual(["9 and 10", "7 to 10", "1 and 2"].map((pins) => `Knock down pins ${pins}`));
  });
});

test("a finished pile falls into the winner's rounds, unless the scene hides them", () => {
  const captions = (hidesRounds) => {
    const { view } = playing({ game: "beans", piles: [8], limit: 3 }, { hidesRounds });
    for (const take of [1, 3, 2, 2]) view.one(`[data-amount=${take}]`).press();
    return view.all(".tray").map(({ props }) => props["data-caption"]);
  };
  expect([captions(false), captions(true)]).toEqual([[4, 4], []]);
});

test("the trays are those of their diagram: pinned, then rounds, then the rest as blocks", () => {
  const grouping = groupingOf({ pinned: 1, round: 4, columns: true });
  const layout = fitRow(grouping, [12, 6], () => ({ width: 30, height: 2 }), 1.3);
  const [first, second] = [12, 6].map((size) => placeTrays(grouping, layout, size, [size]));
  const told = (trays) => trays.map(({ kind, size }) => `${kind} ${size}`);
  expect(told(first)).toEqual(["pinned 1", "group 4", "group 4", "block 2", "block 1"]);
  expect(told(second)).toEqual(["pinned 1", "group 4", "block 1"]);
  expect(second.at(-1).x).toBe(first.at(-1).x);
});
