/** What the lessons claim, held to exhaustive search. */
import { describe, expect, test } from "vitest";
import { legalMoves } from "../support/games.js";
import { winningMoves } from "../support/lesson.js";
import { search, smallPositions } from "../support/search.js";

const isLost = (position) => search(position).verdict === "loss";
const upTo = (n) => Array.from({ length: n + 1 }, (_, i) => i);

describe("what the lessons claim", () => {
  test("the lost sizes are 1 + k(n + 1), or k(n + 1) if the last bean wins", () => {
    for (const limit of upTo(7).slice(1)) {
      for (const [last, least] of Object.entries({ loses: 1, wins: 0 })) {
        const lost = upTo(100).filter((size) => isLost({ game: "beans", piles: [size], limit, last }));
        expect(lost).toEqual(upTo(100).filter((size) => size % (limit + 1) === least));
      }
    }
  });

  test("the numbers to stop on when counting up", () => {
    const keys = (rules) =>
      upTo(rules.target).filter((total) => isLost({ game: "count", piles: [total], ...rules }));
    expect(keys({ target: 21, limit: 3, last: "loses" })).toEqual([0, 4, 8, 12, 16, 20]);
    expect(keys({ target: 30, limit: 2, last: "wins" })).toEqual(upTo(10).map((k) => 3 * k));
  });

  test("the answers about take and merge", () => {
    const merge = (...piles) => ({ game: "merge", piles, last: "wins" });
    const nim = (...piles) => ({ ...merge(...piles), game: "nim" });
    expect(legalMoves(merge(2, 3, 4, 5, 7, 9))).toHaveLength(150);
    expect(winningMoves(merge(2, 3, 4, 5, 7, 9))).toEqual([{ pile: 5, take: 6 }]);
    expect(winningMoves(nim(3, 5))).toEqual([{ pile: 1, take: 2 }]);
    expect(isLost(nim(1, 2, 3))).toBe(true);
    expect(winningMoves(merge(1, 2, 3))).toEqual([{ pile: 2, take: 2, mergeInto: 0 }]);
    expect(winningMoves(nim(2, 3, 4, 7))).toContainEqual({ pile: 3, take: 2 });
    expect(winningMoves(merge(2, 3, 4, 7))).toEqual([{ pile: 3, take: 6 }]);
  });

  test("the answers about the cups", () => {
    const beans = (size) => ({ game: "beans", piles: [size], limit: 3, last: "wins" });
    const bad = [1, 2, 3].map((size) => legalMoves(beans(size)).length - winningMoves(beans(size)).length);
    expect(bad).toEqual([0, 1, 2]);
    const rules = { game: "subtraction", takes: [1, 3, 4], last: "wins" };
    expect(upTo(14).filter((size) => isLost({ ...rules, piles: [size] }))).toEqual([0, 2, 7, 9, 14]);
  });

  test("with an odd number of piles, the recipe wins whichever piles it is allowed to choose", () => {
    const topBit = (n) => 1 << (31 - Math.clz32(n));
    let tried = 0;
    for (const position of smallPositions("merge", "wins", 15)) {
      const values = [...position.piles.entries()]
        .filter(([, size]) => size)
        .map(([pile, size]) => [pile, size - 1]);
      if (values.length % 2 === 0) continue;
      const wins = winningMoves(position);
      const odd = values.reduce((sum, [, value]) => sum ^ value, 0);
      for (const [pile, value] of values.filter(([, value]) => odd === 0 || value & topBit(odd))) {
        const others = odd ^ value;
        const merges = values
          .filter(([other, its]) => other !== pile && !(its & topBit(others)))
          .map(([mergeInto, its]) => ({ pile, take: value + 1 - ((its ^ others) - its), mergeInto }));
        const moves = others ? merges : [{ pile, take: value + 1 }];
        expect(moves.length).toBeGreaterThan(0);
        expect(wins).toEqual(expect.arrayContaining(moves));
        tried += moves.length;
      }
    }
    expect(tried).toBeGreaterThan(500);
  });
});
