import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { MAX } from "../support/arbitraries.js";
import { GAMES, legalMoves, nameOf } from "../support/games.js";
import { IS_SWEEP } from "../support/search.js";
import { LADDER, winShare } from "../support/tournament.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const share = (list, holds) => list.filter(holds).length / list.length;

describe("random", () => {
  test.each(Object.keys(GAMES))("is uniform over the legal moves of %s", (game) => {
    const { pileCount, variants } = GAMES[game];
    const position = {
      game,
      piles: [7, 3, 0, 1, 4].slice(0, pileCount),
      ...variants.at(game === "count" ? 18 : 3),
      last: "wins",
    };
    const counts = new Map(legalMoves(position).map((move) => [nameOf(move), 0]));
    const expected = 150;
    for (const seed of seeds(expected * counts.size)) {
      const name = nameOf(solve({ ...position, seed }).random);
      counts.set(name, counts.get(name) + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, count) => sum + (count - expected) ** 2 / expected,
      0,
    );
    expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  test("has no bias when the moves number near 2⁵³, or more", () => {
    const third = Math.floor(MAX / 3);
    const draw = (request) => seeds(4000).map((seed) => solve({ ...request, seed }).random);
    const nim = draw({ game: "nim", piles: 2 * third });
    expect(share(nim, (move) => move.take <= third)).toBeCloseTo(1 / 2, 1);
    expect(share(nim, (move) => move.take % 2 === 0)).toBeCloseTo(1 / 2, 1);
    const merge = draw({ game: "merge", piles: [third, third, third] });
    expect(share(merge, (move) => move.mergeInto === undefined)).toBeCloseTo(1 / 3, 1);
    const wythoff = draw({ game: "wythoff", piles: [third, 2 * third] });
    expect(share(wythoff, (move) => move.both)).toBeCloseTo(1 / 4, 1);
  });
});

describe("seed", () => {
  const request = { game: "nim", piles: [300, 400, 500], level: 0.5 };

  test("of a reply gives that reply again", () => {
    const replies = seeds(20).map(() => solve(request));
    for (const reply of replies) expect(solve({ ...request, seed: reply.seed })).toEqual(reply);
    expect(new Set(replies.map((reply) => reply.seed)).size).toBeGreaterThan(15);
  });

  test("does not change best", () => {
    expect(new Set(seeds(50).map((seed) => nameOf(solve({ ...request, seed }).best))).size).toBe(1);
  });

  test("draws unrelated moves for neighbouring seeds, and for neighbouring positions", () => {
    const bySeed = seeds(4000).map((seed) => solve({ piles: 100, seed }).random.take);
    const byPosition = seeds(4000).map((i) => solve({ piles: 100 + i, seed: 7 }).random.take);
    for (const takes of [bySeed, byPosition]) {
      expect(share(takes, (take, i) => take === takes[i - 1])).toBeCloseTo(1 / 3, 1);
    }
  });
});

describe("level", () => {
  const replies = (request) => seeds(4000).map((seed) => solve({ ...request, seed }));

  test.each([
    ["random", 0],
    ["easy", 0.3],
    [0.45, 0.45],
    ["medium", 0.6],
    ["hard", 0.85],
    ["perfect", 1],
  ])("%s plays best with chance %d", (level, chance) => {
    const all = replies({ game: "nim", piles: [300, 400, 500], level });
    expect(Math.abs(share(all, ({ move, best }) => move === best) - chance)).toBeLessThan(0.025);
  });

  test("above 0 never passes up a win in one or two, while 0 does", () => {
    for (const last of ["wins", "loses"]) {
      const wins = (level) => share(replies({ piles: 3, last, level }), ({ move }) => move.verdict === "win");
      expect(wins(0.001)).toBe(1);
      expect(wins(0)).toBeCloseTo(1 / 3, 1);
    }
  });

  test("varies its play where that costs nothing", () => {
    const all = replies({ piles: 21 });
    expect(new Set(all.map(({ move }) => move.take))).toEqual(new Set([1, 2, 3]));
    expect(all.every(({ move, plies }) => move.plies === plies)).toBe(true);
  });

  test.each(Object.keys(GAMES))("beats the level below it at %s", (game) => {
    for (const [stronger, weaker] of LADDER) {
      expect(winShare(solve, game, stronger, weaker, IS_SWEEP ? 1000 : 200)).toBeGreaterThan(0.53);
    }
  });
});
