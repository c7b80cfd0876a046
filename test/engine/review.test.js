import { describe, expect, test } from "vitest";
import { review, solve } from "../../src/index.js";
import { apply, hasPlies, legalMoves } from "../support/games.js";
import { forEach, GAMES_AND_ENDINGS, search, searchMove, smallPositions } from "../support/search.js";

/** A whole game of arbitrary moves. */
function playOut(start, seed) {
  const moves = [];
  for (let position = start; ; position = apply(position, moves.at(-1))) {
    const legal = legalMoves(position);
    if (legal.length === 0) return moves;
    moves.push(legal[(seed * 31 + moves.length * 7) % legal.length]);
  }
}

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s", (game, last) => {
  test("each turn agrees with exhaustive search, and the record replays the game", () => {
    const all = [...smallPositions(game, last)];
    const starts = all.filter((_, i) => i % Math.ceil(all.length / 40) === 0);
    forEach(starts, (start, seed) => {
      const moves = playOut(start, seed);
      const reply = review({ ...start, moves });
      let position = start;
      const expected = moves.map((move, i) => {
        const { verdict, plies } = search(position);
        const made = { ...move, verdict: searchMove(position, move).verdict, next: apply(position, move) };
        const mistake = verdict === "win" && made.verdict === "loss";
        const known = hasPlies(position) ? plies : null;
        const turn = {
          player: 1 + (i % 2),
          position,
          verdict,
          plies: known,
          move: made,
          best: solve(position).best,
          mistake,
        };
        position = made.next;
        return turn;
      });
      const lastMover = 2 - (moves.length % 2);
      expect(reply).toMatchObject({
        turns: expected,
        position,
        over: true,
        winner: last === "wins" ? lastMover : 3 - lastMover,
      });
      expect(encodeURIComponent(reply.record)).toBe(reply.record);
      expect(review({ ...start, moves: reply.record })).toEqual(reply);
      expect(review({ ...start, moves: reply.turns.map((turn) => turn.move) })).toEqual(reply);
    });
  });
});

test.each([
  [{ piles: 10 }, [{ take: 3 }, { take: 1 }], "3-1"],
  [
    { game: "merge", piles: "3,5,8" },
    [
      { pile: 2, take: 6, mergeInto: 0 },
      { pile: 1, take: 1 },
    ],
    "p3t6m1-p2t1",
  ],
  [
    { game: "wythoff", piles: "7,10" },
    [
      { take: 2, both: true },
      { pile: 1, take: 1, both: false },
    ],
    "p1t2b-p2t1",
  ],
  [{ game: "kayles", piles: 10 }, [{ take: 1 }, { take: 2, at: 4 }, { pile: 1, take: 1 }], "1-t2a4-p2t1"],
  [{ game: "count" }, [], ""],
])("the record of %j, %j is %j in every release", (start, moves, record) => {
  expect(review({ ...start, moves })).toMatchObject({ record, over: false, winner: null });
  expect(review({ ...start, moves: record })).toEqual(review({ ...start, moves }));
});

test.each(
  ["3,1", "3 1", " ３，１ ", "T3-t1", "[3; 1]", "3、1、", [3, 1], ["3", "1"]].map((moves) => [moves]),
)("moves %j are 3-1", (moves) => {
  expect(review({ piles: 10, moves }).record).toBe("3-1");
});

test("with lang, each move has its text", () => {
  const [{ move, best }] = review({ piles: 10, moves: "2", lang: "en" }).turns;
  expect([move.text, best.text]).toEqual(["take 2", "take 1"]);
});

test.each([
  ["1-1-1-4", "illegal_move", "moves[3].take"],
  ["3-3-3-1-1", "illegal_move", "moves[4]"],
  ["1-p2t1", "illegal_move", "moves[1].pile"],
  ["1-x", "invalid_input", "moves[1]"],
  ["1--1", "invalid_input", "moves[1]"],
  ["p0t1", "invalid_input", "moves[0]"],
  ["t1t2", "invalid_input", "moves[0]"],
  ["t1m2", "invalid_input", "moves[0]"],
  ["1.5", "invalid_input", "moves[0]"],
  [[{ take: 1 }, { take: "x" }], "invalid_input", "moves[1].take"],
  [[{ take: 1 }, { tkae: 1 }], "invalid_input", "moves[1].tkae"],
  [[1, -1], "invalid_input", "moves[1]"],
  [[{ take: 1 }, null], "invalid_input", "moves[1]"],
  [[{ take: 1, both: true }], "invalid_input", "moves[0].both"],
  [{ take: 1 }, "invalid_input", "moves"],
  [Array(20_001).fill(1).join("-"), "limit_exceeded", "moves"],
])("bad moves %# name the one at fault", (moves, code, field) => {
  expect(() => review({ piles: 10, moves })).toThrow(
    expect.objectContaining({ code, errors: [expect.objectContaining({ field })] }),
  );
});
