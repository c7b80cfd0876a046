import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { analyse, moves, solve } from "../../src/index.js";
import { apply, extrasOf, GAMES, hasPlies, isLegal, legalMoves, nameOf, roomIn } from "../support/games.js";
import { forEach, GAMES_AND_ENDINGS, search, searchMove, smallPositions } from "../support/search.js";

test("the tests' list of games is the product's", () => {
  expect(Object.keys(GAMES)).toEqual(GAME_NAMES);
});

const reported = (position, { verdict, plies }) => ({ verdict, plies: hasPlies(position) ? plies : null });

/** The reply is that for the position after the move. It names the move, and any winner that the search finds. */
function expectPlayed(position, play, { played, winner, ...reply }) {
  const next = apply(position, play);
  const { winner: _, ...unplayed } = solve({ ...next, seed: 1 });
  assert.deepEqual(reply, unplayed);
  assert.deepEqual(apply(position, played), next);
  const end = reply.move?.next ?? next;
  const [mover, other] = reply.move ? ["you", "computer"] : ["computer", "you"];
  const isOver = legalMoves(end).length === 0;
  assert.equal(winner, isOver ? (search(end).verdict === "win" ? mover : other) : undefined);
}

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s", (game, last) => {
  test("solve agrees with exhaustive search", () => {
    forEach(smallPositions(game, last), (position, seed) => {
      const reply = solve({ ...position, seed, level: 0.1 });
      const truth = search(position);
      const { verdict, plies, over, best, random, move } = reply;
      assert.deepEqual(reply.position, position);
      assert.equal(over, truth.plies === 0);
      assert.deepEqual({ verdict, plies }, over ? truth : reported(position, truth));
      if (over) return assert.deepEqual([best, random, move], [null, null, null]);

      assert.deepEqual([best.verdict, best.plies], [verdict, plies]);
      if (truth.verdict === "win" && truth.plies <= 2) {
        for (const each of [best, move]) assert.deepEqual(searchMove(position, each), truth);
      }
      for (const each of [best, random, move]) {
        assert.ok(isLegal(position, each));
        assert.deepEqual(each.next, apply(position, each));
        assert.equal(each.over, legalMoves(each.next).length === 0 || undefined);
        assert.deepEqual(
          { verdict: each.verdict, plies: each.plies },
          reported(position, searchMove(position, each)),
        );
      }
    });
  });

  test("moves lists the legal moves in order, each with its result and a record that plays it", () => {
    const rank = ({ pile, take, mergeInto = -1, both = false, at = 0 }) => [
      pile,
      take,
      mergeInto + both + at,
    ];
    const inOrder = (a, b) => rank(a).reduce((order, n, i) => order || n - rank(b)[i], 0);
    forEach(smallPositions(game, last), (position, turn) => {
      const { moves: listed, more, ...assessment } = moves(position);
      const { best, random, move, seed, winner, ...solved } = solve(position);
      assert.deepEqual(assessment, solved);
      const expected = legalMoves(position)
        .sort(inOrder)
        .map((each) => {
          const truth = searchMove(position, each);
          return {
            ...each,
            ...reported(position, truth),
            next: apply(position, each),
            ...(truth.plies === 1 && { over: true }),
          };
        });
      assert.deepEqual([listed.map(({ record, ...rest }) => rest), more], [expected, false]);
      const chosen = listed[turn % listed.length];
      for (const play of chosen ? [chosen, chosen.record] : [])
        assert.deepEqual(solve({ ...position, play }).position, chosen.next);
    });
  });

  test("analyse lists exactly the winning moves, fastest first", () => {
    forEach(smallPositions(game, last), (position) => {
      const { winning, winningCount, verdict, plies } = analyse(position);
      const wins = legalMoves(position)
        .map((move) => ({ ...move, ...reported(position, searchMove(position, move)) }))
        .filter((move) => move.verdict === "win")
        .sort((a, b) => a.plies - b.plies);
      const timed = (move) => `${nameOf(move)} ${move.plies}`;
      assert.equal(verdict, search(position).verdict);
      assert.equal(winningCount, wins.length);
      for (const move of winning)
        assert.equal(move.over, searchMove(position, move).plies === 1 || undefined);
      assert.deepEqual(winning.map(timed).sort(), wins.map(timed).sort());
      assert.deepEqual(
        winning.map((move) => move.plies),
        wins.map((move) => move.plies),
      );
      if (wins.length > 0) assert.equal(plies, wins[0].plies);
    });
  });

  test("play accepts the legal moves and no others", () => {
    forEach(smallPositions(game, last, GAMES[game].isOrdered ? 3 : 6), (position) => {
      for (let pile = 0; pile <= position.piles.length; pile++) {
        for (const extra of extrasOf(position, pile).filter(({ both }) => !both || pile === 0)) {
          for (let take = 0; take <= (roomIn(position, pile) || 0) + 1; take++) {
            const play = { pile, take, ...extra };
            const request = { ...position, play, seed: 1 };
            if (!isLegal(position, play)) assert.throws(() => solve(request), { code: "illegal_move" });
            else expectPlayed(position, play, solve(request));
          }
        }
      }
    });
  });

  test("the theory that the property tests lean on agrees with the search", () => {
    forEach(smallPositions(game, last), (position) => {
      assert.equal(GAMES[game].isLost(position), search(position).verdict === "loss");
    });
  });
});
