import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse, solve } from "../../src/index.js";
import { positions } from "../support/arbitraries.js";
import { apply, GAMES, hasPlies, isLegal } from "../support/games.js";
import { GAMES_AND_ENDINGS } from "../support/search.js";

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s, up to 2⁵³ − 1 stones", (game, last) => {
  const { isLost } = GAMES[game];

  /** Follows best play for a few moves, so that lost positions come up as often as won ones. */
  function checkLine(start, seed) {
    let reply = solve({ ...start, seed });
    for (let ply = 0; ply < 4 && !reply.over; ply++) {
      const { position, verdict, plies, best, random } = reply;
      expect(verdict).toBe(isLost(position) ? "loss" : "win");
      expect(best.verdict).toBe(verdict);
      for (const move of [best, random]) {
        expect(isLegal(position, move)).toBe(true);
        expect(move.next).toEqual(apply(position, move));
        expect(move.verdict).toBe(isLost(move.next) ? "win" : "loss");
      }
      const isTooWide = game === "merge" && position.piles.filter(Boolean).length > 100;
      reply = solve({ ...best.next, seed });
      if (!hasPlies(position) || isTooWide) {
        expect([plies, best.plies, random.plies]).toEqual([null, null, null]);
        continue;
      }
      expect(Number.isSafeInteger(plies)).toBe(true);
      expect(reply.plies).toBe(plies - 1);
      if (verdict === "loss") expect(random.plies).toBeLessThanOrEqual(plies);
      else if (random.verdict === "win") expect(random.plies).toBeGreaterThanOrEqual(plies);
    }
  }

  test("verdicts, moves and plies hold together", () => {
    fc.assert(fc.property(positions(game, last), fc.nat(), checkLine));
  });

  test("and so they do around 100 piles and past them", () => {
    fc.assert(fc.property(positions(game, last, 98, 140), fc.nat(), checkLine), { numRuns: 40 });
  });

  test("every listed move wins, and every number in an analysis is exact", () => {
    fc.assert(
      fc.property(positions(game, last, 1, 30), (position) => {
        const reply = analyse(position);
        expect(reply.winning.length).toBe(Math.min(reply.winningCount, 100));
        for (const move of reply.winning) {
          expect(isLegal(position, move) && isLost(apply(position, move))).toBe(true);
        }
        const numbers = [];
        JSON.stringify(reply, (_, value) => (typeof value === "number" ? numbers.push(value) : value));
        expect(numbers.every(Number.isSafeInteger)).toBe(true);
      }),
      { numRuns: 60 },
    );
  });
});
