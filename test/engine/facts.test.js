import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { judge } from "../../src/engine/judge.js";
import { reason } from "../../src/engine/reason.js";
import { FRAME_WORDS, say } from "../../src/engine/wording.js";
import { SOLVERS } from "../../src/games/solvers.js";
import { CLAIMS, checkArgument } from "../support/claims.js";
import { GAMES } from "../support/games.js";
import {
  boardsOf,
  forEach,
  GAMES_AND_ENDINGS,
  IS_SWEEP,
  latePositions,
  smallPositions,
} from "../support/search.js";

function factsOf(position, voice) {
  const budget = new Budget(Infinity);
  return reason(position, judge(position, budget), budget, voice).facts;
}

const stonesIn = (game, stones) => (GAMES[game].pileCount ? 3 * stones : stones);
const KINDS = new Set(
  [FRAME_WORDS, ...Object.values(SOLVERS).map(({ words }) => words)].flatMap(Object.keys),
);

test("every kind of fact has its claim", () => {
  expect(Object.keys(CLAIMS).sort()).toEqual([...KINDS].sort());
});

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s", (game, last) => {
  test("every fact of every small position is true", () => {
    forEach(smallPositions(game, last, stonesIn(game, IS_SWEEP ? 14 : 6)), (position) => {
      for (const voice of boardsOf(position)) checkArgument(position, factsOf(position, voice));
    });
  });

  test("and of every late one", () => {
    forEach(latePositions(game, last), (position) => {
      for (const voice of boardsOf(position)) checkArgument(position, factsOf(position, voice));
    });
  });
});

/** Positions that bring out the sentences which small ones do not. */
const LARGER = [
  { game: "count", piles: [0], target: 60, takes: [1, 3, 4], last: "wins" },
  { game: "wythoff", piles: [40, 70], last: "wins" },
  { game: "kayles", piles: [20], takes: [1, 2], last: "loses" },
  { game: "subtraction", piles: [200], takes: [1, 3, 4], last: "wins" },
  { game: "subtraction", piles: [20], takes: [1, 3, 7], last: "wins" },
  { game: "subtraction", piles: [40], takes: [2, 4, 7], last: "loses" },
];

test.each(LARGER)("every fact of %j is true", (position) => checkArgument(position, factsOf(position)));

test("each fact is worded as in wording.txt, which has one of every sentence", async () => {
  const lines = new Map();
  const kinds = new Set();
  const small = GAMES_AND_ENDINGS.flatMap(([game, last]) => [
    ...smallPositions(game, last, game === "staircase" ? 4 : stonesIn(game, 8)),
  ]);
  for (const position of [...small, ...LARGER]) {
    for (const voice of boardsOf(position)) {
      for (const { shows, ...fact } of factsOf(position, voice)) {
        const { en, zh } = say(position, fact, voice);
        const shape = en.replace(/\d+s?((, |,| \+ | or | and | to |, …, )\d+s?)*/g, "#");
        if (!lines.has(shape)) lines.set(shape, `${fact.kind}\n  ${en}\n  ${zh}\n`);
        kinds.add(fact.kind);
      }
    }
  }
  expect(kinds).toEqual(KINDS);
  await expect([...lines.values()].sort().join("")).toMatchFileSnapshot("wording.txt");
});
