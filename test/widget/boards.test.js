import { expect, test } from "vitest";
import { RULES } from "../../src/games/rules.js";
import { boardView, sceneOf } from "../../widget/boards/scene.js";
import { FREE_ROOM } from "../../widget/common/fit.js";

const within = (node) => (typeof node === "object" ? [node, ...node.children.flatMap(within)] : []);

// No game of ours adds a pile on these boards, so the position is given as such a game would leave it.
test.each([
  ["nim", "piles"],
  ["nim", "grid"],
  ["staircase", "stairs"],
])("in %s on %s, a pile that a move has added is drawn", (game, board) => {
  const start = { game, piles: [6, 2], last: "wins" };
  const position = { ...start, piles: [2, 2, 3] };
  const turns = [{ position: start, move: { pile: 0, take: 1 } }];
  const look = { board, piece: RULES[game].piece, lang: "en", room: FREE_ROOM };
  const drawn = within(boardView(sceneOf({ ...look, start, turns, position })));
  const added = drawn.find(({ props }) => props["data-pile"] === 2);
  expect(within(added).filter(({ selector }) => selector === "span.token")).toHaveLength(3);
});
