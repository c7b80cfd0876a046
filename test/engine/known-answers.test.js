import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse, solve } from "../../src/index.js";
import { MAX } from "../support/arbitraries.js";
import { apply, FIBONACCI, GAMES, grundyValue, isLegal, legalMoves, timesPhi } from "../support/games.js";
import { IS_SWEEP, smallPositions } from "../support/search.js";

describe("beans", () => {
  test("with limit 3 and the last bean losing, 1, 5 and 9 are lost and the rest are won like this", () => {
    const table = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((size) => {
      const { verdict, best } = solve({ piles: size });
      return verdict === "win" ? best.take : "lost";
    });
    expect(table).toEqual(["lost", 1, 2, 3, "lost", 1, 2, 3, "lost", 1, 2]);
  });

  test.each([
    [{ piles: 100 }, { verdict: "win", plies: 50, best: { take: 3 } }],
    [
      { piles: 15, last: "wins" },
      { verdict: "win", best: { take: 3 } },
    ],
    [{ piles: 1, level: 0 }, { move: { take: 1 } }],
    [
      { piles: MAX, limit: MAX },
      { plies: 2, best: { take: MAX - 1 } },
    ],
    [
      { piles: MAX, limit: MAX - 1 },
      { plies: 2, best: { take: MAX - 1 } },
    ],
    [
      { piles: MAX, limit: 1 },
      { verdict: "loss", plies: MAX },
    ],
  ])("%j", (request, reply) => {
    expect(solve(request)).toMatchObject(reply);
  });

  test("a winning move may raise a pile's value", () => {
    expect(analyse({ piles: [4, 2], last: "wins" }).winning).toEqual([
      { pile: 1, take: 2, plies: 3 },
      { pile: 0, take: 2, plies: 5 },
    ]);
  });
});

describe("merge", () => {
  test.each([
    [[1, 5, 4], { pile: 1, take: 2, mergeInto: 0 }],
    [[2, 6, 5], { pile: 0, take: 1, mergeInto: 2 }],
  ])("from %j, %j wins", (piles, play) => {
    expect(solve({ game: "merge", piles, play }).verdict).toBe("loss");
  });

  test.each(["wins", "loses"])(
    "the linear construction wins wherever a win exists, the last move %s",
    (last) => {
      for (const small of smallPositions("merge", last, IS_SWEEP ? 16 : 9)) {
        const position = { ...small, piles: [...Array(50).fill(1), ...small.piles, ...Array(52).fill(1)] };
        const { verdict, best } = solve(position);
        expect(verdict === "loss").toBe(GAMES.merge.isLost(position));
        expect(isLegal(position, best)).toBe(true);
        expect(GAMES.merge.isLost(best.next)).toBe(verdict === "win");
      }
    },
  );

  test("plies stop at 100 non-empty piles, even for a move that gets back under", () => {
    const ones = (count) => ({ game: "merge", piles: [0, ...Array(count).fill(1)] });
    expect(solve(ones(100)).plies).toBe(100);
    expect(solve(ones(101))).toMatchObject({ plies: null, best: { plies: null }, random: { plies: null } });
    expect(() => analyse(ones(101))).toThrow(/at most 100 non-empty piles/);
  });

  test("an analysis counts all winning moves and lists the fastest 100", () => {
    const position = { game: "merge", piles: Array.from({ length: 41 }, (_, i) => i + 3), last: "wins" };
    const wins = legalMoves(position).filter((move) => GAMES.merge.isLost(apply(position, move)));
    const takes = wins.map((move) => move.take).sort((a, b) => b - a);
    const { winning, winningCount } = analyse(position);
    expect(winningCount).toBeGreaterThan(100);
    expect(winningCount).toBe(wins.length);
    expect(winning.map((move) => move.take)).toEqual(takes.slice(0, 100));
  });
});

describe("subtraction", () => {
  const game = "subtraction";

  test("piles 1 to 10 with 1, 3 and 4", () => {
    const verdicts = Array.from(
      { length: 10 },
      (_, i) => solve({ game, piles: i + 1, takes: [1, 3, 4] }).verdict,
    );
    expect(verdicts.map((verdict) => verdict[0]).join("")).toBe("wlwwwwlwlw");
  });

  test("from 4 with 2 and 3 it takes 3, and the game ends with a stone left", () => {
    const { best } = solve({ game, piles: 4, takes: [3, 2, 3] });
    expect(best).toMatchObject({ take: 3, next: { piles: [1], takes: [2, 3] } });
    expect(solve(best.next)).toMatchObject({ over: true, plies: 0, verdict: "loss" });
  });

  test("sets within 1…24 are right at any size", () => {
    const hardest = [2, 3, 5, 6, 9, 13, 16, 17, 19, 20, 22];
    const sets = fc.uniqueArray(fc.integer({ min: 1, max: 24 }), { minLength: 1, maxLength: 16 });
    const check = (takes, size) => {
      const { rows } = analyse({ game, takes, piles: [MAX - 9999 - size, size + 1] }).explanation.tables[1];
      expect(rows[0].cells[2]).toBe(grundyValue(takes, MAX - 9999 - size));
      expect(rows[1].cells[2]).toBe(grundyValue(takes, size + 1));
    };
    fc.assert(fc.property(sets, fc.nat(9000), check), {
      numRuns: IS_SWEEP ? 60 : 8,
      examples: [[hardest, 6000]],
    });
  });

  test("a win at once is best and is played, though plies are unknown", () => {
    const reply = solve({ game, takes: [1, 3, 4], piles: 4, level: "hard", seed: 7 });
    expect([reply.best, reply.move]).toMatchObject(Array(2).fill({ take: 4, plies: null, over: true }));
  });

  test("large amounts are solved when the period or the pile is in reach, and refused when neither is", () => {
    expect(solve({ game, takes: [1000], piles: 10 ** 15 + 1000 }).verdict).toBe("win");
    expect(solve({ game, takes: [1, MAX], piles: 1000 }).verdict).toBe("loss");
    expect(() => solve({ game, takes: [1, 10 ** 12], piles: MAX })).toThrow(
      expect.objectContaining({
        code: "too_much_work",
        errors: [expect.objectContaining({ field: "takes" })],
      }),
    );
  });
});

test("wythoff is exact where floating point slips: at Fibonacci gaps and beside them", () => {
  const gaps = FIBONACCI.flatMap((k) => [k - 1, k, k + 1]).filter((k) => k > 2 && k < MAX / 4.3);
  expect(gaps.some((k) => Math.floor((k * (1 + Math.sqrt(5))) / 2) !== timesPhi(k))).toBe(true);
  for (const k of gaps) {
    const [a, b] = [timesPhi(k), timesPhi(k) + k];
    const at = (piles, last) => solve({ game: "wythoff", piles, last });
    expect(at([a, b], "wins")).toMatchObject({ verdict: "loss", plies: 2 * k });
    expect(at([b, a], "loses")).toMatchObject({ verdict: "loss", plies: 2 * k + 1 });
    for (const piles of [
      [a + 1, b + 1],
      [a - 1, b - 1],
      [a, b + 1],
      [a + 1, b],
    ]) {
      expect(GAMES.wythoff.isLost(at(piles, "wins").best.next)).toBe(true);
    }
  }
});

test("fibonacci's opening move loses exactly from a Fibonacci number", () => {
  for (const size of FIBONACCI.filter((size) => size > 3 && size < MAX)) {
    expect(solve({ game: "fibonacci", piles: size })).toMatchObject({
      verdict: "loss",
      position: { limit: size - 1 },
    });
    expect(solve({ game: "fibonacci", piles: size + 1 }).verdict).toBe("win");
  }
});

const UNBOUNDED = Object.keys(GAMES).filter((game) => !GAMES[game].pileCount);

test.each(IS_SWEEP ? UNBOUNDED : ["merge"])("%s takes a million piles", (game) => {
  const piles = Array.from({ length: 1_000_000 }, (_, i) => (i * 7919) % 1_000_003);
  const position = {
    game,
    piles,
    ...GAMES[game].variants.at({ kayles: 0, count: 24 }[game] ?? -1),
    last: "wins",
  };
  const { verdict, best } = solve(position);
  expect(GAMES[game].isLost(best.next)).toBe(verdict === "win");
  expect(GAMES[game].isLost(position)).toBe(verdict === "loss");
  expect(() => solve({ ...position, piles: [...piles, 1] })).toThrow("at most 1000000");
});
