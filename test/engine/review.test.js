import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { review, solve } from "../../src/index.js";
import { positions as anySize } from "../support/arbitraries.js";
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

const sorted = (piles) => piles.filter(Boolean).sort((a, b) => a - b);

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

  test("a game told by its positions is the same game, however they are told", () => {
    const all = [...smallPositions(game, last)];
    const starts = all.filter((_, i) => i % Math.ceil(all.length / 40) === 0);
    forEach(starts, (start, seed) => {
      const { turns, winner } = review({ ...start, moves: playOut(start, seed) });
      const lists = turns.map(({ move }) => move.next.piles);
      const text = [start.piles, ...lists].join("/");
      for (const positions of [lists, [start.piles, ...lists], `${text}/`]) {
        const told = review({ ...start, positions });
        expect([told.turns.map(({ move }) => move.next.piles), told.winner]).toEqual([lists, winner]);
      }
      if (game === "staircase") return;
      const loosely = lists.map((piles) => sorted(piles).reverse());
      const judged = ({ verdict, mistake, move }) => [verdict, mistake, sorted(move.next.piles)];
      expect(review({ ...start, positions: loosely }).turns.map(judged)).toEqual(turns.map(judged));
    });
  });

  test("a step is accepted exactly when some legal move makes it", () => {
    const all = [...smallPositions(game, last)];
    const sample = all.filter((_, i) => i % Math.ceil(all.length / 25) === 0);
    const nameOf = (piles) =>
      game === "staircase" ? piles.join().replace(/(,0)+$/, "") : sorted(piles).join();
    forEach(sample, (start) => {
      const reachable = new Set(legalMoves(start).map((move) => nameOf(apply(start, move).piles)));
      const nudged = start.piles.flatMap((size, pile) =>
        [size - 2, size - 1, size + 1].map((other) => start.piles.with(pile, Math.max(other, 0))),
      );
      for (const piles of [...sample.map((other) => other.piles), ...nudged]) {
        const step = () => review({ ...start, positions: [start.piles, piles] });
        if (reachable.has(nameOf(piles))) expect(nameOf(step().position.piles)).toBe(nameOf(piles));
        else expect(step).toThrow(/^positions\[1\] cannot be reached/);
      }
    });
  });

  test("the move is found among piles of any size", () => {
    const property = fc.property(anySize(game, last), fc.nat(), (start, seed) => {
      const { random } = solve({ ...start, seed });
      if (random) expect(review({ ...start, positions: [random.next.piles] }).position).toEqual(random.next);
    });
    fc.assert(property);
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

test.each([
  [{ game: "count", positions: "2, 4, 7" }, "2-2-3"],
  [{ game: "count", positions: [0, 2, 4, 7] }, "2-2-3"],
  [{ game: "count", takes: [1, 3, 5], positions: "5/8" }, "5-3"],
  [{ piles: 20, positions: "17-16-14" }, "3-1-2"],
  [{ positions: [20, 17, 16] }, "3-1"],
  [{ game: "nim", piles: "3,4,5", positions: "3,4,3" }, "p3t2"],
  [{ game: "nim", positions: "３，４，５／３，４，３／３，３" }, "p3t2-p2t4"],
  [{ game: "nim", piles: [4, 4], positions: ["4,1", "1", []] }, "p2t3-p1t4-p2t1"],
  [{ game: "merge", piles: [3, 5, 8], positions: [[5, 5]] }, "p3t6m1"],
  [{ game: "wythoff", piles: [3, 5], positions: "1,3/1,2" }, "p1t2b-p2t1"],
  [{ game: "kayles", piles: 10, positions: "3,5/3,2,2" }, "t2a3-p2t1a2"],
  [{ game: "staircase", piles: [1, 2], positions: "3/0" }, "p2t2-p1t3"],
])("%j is the record %s", (request, record) => {
  expect(review(request).record).toBe(record);
});

test.each([
  [{ positions: "8,4" }, "illegal_move", "positions[1]", /from 8 to 4\. Take 1 to 3/],
  [{ positions: "10,10" }, "illegal_move", "positions[1]", /from 10 to 10/],
  [{ piles: 2, positions: "0,0" }, "illegal_move", "positions[1]", /The game is over/],
  [{ game: "staircase", piles: [1, 2], positions: "2,0" }, "illegal_move", "positions[0]", /from 1,2 to 2,0/],
  [{ positions: "8/x" }, "invalid_input", "positions[1][0]", /whole number/],
  [{ positions: "8//6" }, "invalid_input", "positions[1][0]", /whole number/],
  [{ positions: [8, -1] }, "invalid_input", "positions[1]", /whole number/],
  [{ positions: { piles: [8] } }, "invalid_input", "positions[0]", /whole number/],
  [{ positions: "8", moves: "2" }, "invalid_input", "positions", /with moves/],
  [
    { piles: 1e6, positions: Array.from({ length: 20_001 }, (_, i) => 1e6 - 1 - i) },
    "limit_exceeded",
    "positions",
    /20000/,
  ],
  // Records that look like positions.
  [{ moves: "8,5,4" }, "illegal_move", "moves[0].take", /send positions/],
  [{ game: "count", piles: 0, moves: "2,4,7" }, "illegal_move", "moves[1].take", /send positions/],
  [{ game: "nim", moves: "7,3,0" }, "illegal_move", "moves[2]", /send positions/],
  [{ game: "nim", piles: "3,4,5", moves: "345,343" }, "illegal_move", "moves[0].pile", /send positions/],
  [{ game: "nim", piles: "3,4,5", moves: "3,4,3/3,0,3" }, "invalid_input", "moves[2]", /send positions/],
  [{ game: "nim", piles: "3,4,5", moves: [[3, 4, 3]] }, "invalid_input", "moves[0]", /send positions/],
])("a game told wrongly, %#, names the step at fault", (request, code, field, message) => {
  const errors = [{ field, message: expect.stringMatching(message) }];
  expect(() => review({ piles: 10, ...request })).toThrow(expect.objectContaining({ code, errors }));
});
