import { expect, test } from "vitest";
import { moves, solve } from "../../src/index.js";
import { GAMES } from "../support/games.js";

test.each([
  { game: "nim", piles: [1e15, 1e15 - 7] },
  { game: "beans", piles: [1e15], limit: 1e12 },
  { game: "merge", piles: [1e15, 3, 0, 1e15 - 5] },
  { game: "wythoff", piles: [5, 1e15] },
  { game: "fibonacci", piles: [1e15] },
  { game: "count", target: 1e15, limit: 1e12 },
  { game: "staircase", piles: [1e15, 0, 1e15 - 9] },
])("%j is cut short at 10,000 moves, and each has its true verdict", (position) => {
  const reply = moves(position);
  expect([reply.moves.length, reply.more]).toEqual([10_000, true]);
  const sample = reply.moves.filter(({ verdict }, i) => verdict === "win" || i % 500 === 0);
  for (const { verdict, next } of sample) expect(verdict === "win").toBe(GAMES[position.game].isLost(next));
});

test("`more` is only for a list that was cut", () => {
  expect(moves({ game: "nim", piles: 10_000 }).more).toBe(false);
  const row = moves({ game: "kayles", piles: 1e12 });
  expect([row.more, row.moves.at(-1).record]).toEqual([true, "t1a9999"]);
});

test("with a language, the rules and each move have words", () => {
  const reply = moves({ game: "wythoff", piles: [1, 1], lang: "en" });
  expect(reply.rules).toBe(solve({ ...reply.position, lang: "en" }).rules);
  expect(reply.moves.map(({ record, text }) => `${record}: ${text}`)).toEqual([
    "p1t1: take 1 from pile 1",
    "p1t1b: take 1 from both piles",
    "p2t1: take 1 from pile 2",
  ]);
});

test("a list that would pass the work budget is refused", () => {
  expect(() => moves({ piles: Array(100_000).fill(1) })).toThrow("piles needs more work");
});

test.each([2, "2", " Ｐ1T2 ", "t2"])("play=%j is a move of a record", (play) => {
  expect(solve({ piles: 10, play }).position.piles).toEqual([8]);
});

test.each([
  [2, "illegal_move", "play.pile must be an index from 0 to 1. In a record, piles count from 1."],
  ["p3t1", "illegal_move", "In a record, piles count from 1."],
  ["p0t1", "invalid_input", 'play is no move of nim: "p0t1".'],
  ["p1t1-p2t1", "invalid_input", 'play is no move of nim: "p1t1-p2t1".'],
  [-1, "invalid_input", 'play is no move of nim: "-1".'],
  [
    ["p1t1", "p2t1"],
    "invalid_input",
    "play must be a move such as p1t2, or an object with pile and take, not 2 values.",
  ],
])("play=%j is refused", (play, code, message) => {
  expect(() => solve({ game: "nim", piles: [3, 4], play })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});
