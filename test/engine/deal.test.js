import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { deal } from "../../src/index.js";
import { GAMES } from "../support/games.js";
import { GAMES_AND_ENDINGS, search } from "../support/search.js";

// With its usual limit, a Fibonacci opening in which the last move loses is always won at once.
const gameOf = (game, last) => ({
  game,
  last,
  ...(game === "subtraction" && { takes: [1, 3, 4] }),
  ...(game === "fibonacci" && last === "loses" && { limit: 2 }),
});
const pilesOf = (request) => deal(request).positions.map(({ piles }) => `${piles}`);

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s", (game, last) => {
  test.each(["win", "loss"])("deals different long games, each a %s by exhaustive search", (verdict) => {
    const { positions } = deal({
      ...gameOf(game, last),
      verdict,
      count: 2,
      seed: 5,
      most: GAMES[game].pileCount || game === "beans" || game === "subtraction" ? 16 : 5,
    });
    expect(new Set(positions.map(({ piles }) => `${piles}`)).size).toBe(2);
    for (const position of positions) {
      expect(Math.min(...position.piles)).toBeGreaterThan(0);
      expect(search(position).verdict).toBe(verdict);
      expect(search(position).plies).toBeGreaterThan(2);
    }
  });

  test("finds lost positions however rare they are, and keeps to most", () => {
    const most = 1e9;
    const wide = { beans: { limit: 1e6 }, count: { limit: 1e6, target: 2e9 } }[game];
    const { positions } = deal({ ...gameOf(game, last), ...wide, verdict: "loss", count: 3, most, seed: 1 });
    expect(positions.length).toBe(3);
    for (const position of positions) {
      expect(GAMES[game].isLost(position)).toBe(true);
      expect(position.piles.every((size) => size >= 1 && size <= most)).toBe(true);
    }
  });
});

test("any gives half of each, mixed", () => {
  const verdicts = deal({ game: "nim", verdict: "any", count: 20, seed: 2 })
    .positions.map((each) => search(each).verdict[0])
    .join("");
  expect(verdicts.replaceAll("l", "")).toHaveLength(10);
  expect(verdicts).toMatch(/wl.*wl.*wl/);
});

test("the same piles are not dealt in two orders while there are others", () => {
  for (const game of ["nim", "merge", "wythoff", "kayles"]) {
    const { positions } = deal({ game, verdict: "any", count: 8, seed: 0 });
    expect(new Set(positions.map(({ piles }) => `${piles.toSorted()}`)).size).toBe(8);
  }
});

test("gives all that there are when there are too few, and short games only then", () => {
  expect(pilesOf({ most: 10, verdict: "loss", count: 20 }).sort()).toEqual(["1", "5", "9"]);
  expect(pilesOf({ most: 10, verdict: "loss", count: 2 }).sort()).toEqual(["5", "9"]);
  expect(pilesOf({ most: 10, verdict: "any", count: 10 })).toHaveLength(10);
});

test("deals a lost start with the amounts 1 to 60", () => {
  const [{ piles }] = deal({ game: "subtraction", takes: "1-60", verdict: "loss" }).positions;
  expect(piles[0] % 61).toBe(0);
});

test("the seed of a reply gives that deal again", () => {
  const reply = deal({ game: "merge", count: 5, pileCount: 6 });
  expect(reply.positions.map(({ piles }) => piles.length)).toEqual(Array(5).fill(6));
  expect(deal({ game: "merge", count: 5, pileCount: 6, seed: reply.seed })).toEqual(reply);
});

test.each([
  [{ game: "merge", pileCount: 3, verdict: "loss" }, "verdict", "no lost position was found"],
  [{ game: "subtraction", takes: 9, most: 5, verdict: "any" }, "verdict", "no playable position"],
  [{ game: "wythoff", pileCount: 3 }, "pileCount", "must be 2 in wythoff"],
  [{ game: "nim", most: 2 ** 52 }, "most", "too large"],
  [{ piles: 5 }, "piles", "is not a field"],
  [{ count: 21 }, "count", "at most 20"],
  [{ game: "subtraction" }, "takes", "required"],
])("%j is refused", (request, field, cause) => {
  expect(() => deal(request)).toThrow(
    expect.objectContaining({ errors: [{ field, message: expect.stringContaining(cause) }] }),
  );
});

// Teachers hand out links with a seed. If one of these fails, mend the code: the values never change.
describe("a seeded deal is the same in every release", () => {
  test("a sample", () => {
    expect(pilesOf({ game: "nim", verdict: "any", count: 3, seed: 1 })).toEqual(["9,7,3", "1,5,8", "9,8,1"]);
  });

  test.each(
    Object.entries({
      beans: "3dd59bb9cce18940",
      nim: "9f385b2d1cea4a9c",
      merge: "c011d8c777df15af",
      subtraction: "50778b80252d81a8",
      wythoff: "16ae4cfd7c10e030",
      fibonacci: "0548f54c510d813e",
      count: "b3299b1e19fab285",
      kayles: "b28e0cb73447145f",
      staircase: "7add88e474fe703e",
    }),
  )("%s, over every way of dealing", (game, digest) => {
    const hash = createHash("sha256");
    const other = {
      beans: { limit: 900 },
      subtraction: { takes: "primes", most: 500 },
      count: { target: 1e7, limit: 900 },
      kayles: { takes: 2, last: "wins" },
    }[game];
    const shapes = [
      {},
      { most: 1e6 },
      { pileCount: GAMES[game].pileCount ?? 6 },
      { ...other, pileCount: GAMES[game].pileCount ?? (game === "staircase" ? 3 : 2) },
    ];
    for (const last of ["wins", "loses"]) {
      for (const shape of shapes) {
        for (const [seed, verdict] of ["win", "loss", "any"].entries()) {
          hash.update(
            `${pilesOf({ ...gameOf(game, last), ...shape, verdict, count: 7, seed: 4e9 + seed }).join(" ")}\n`,
          );
        }
      }
    }
    expect(hash.digest("hex").slice(0, 16)).toBe(digest);
  });
});
