import { describe, expect, test } from "vitest";
import { Work } from "../../src/core/work.js";
import { judge } from "../../src/engine/judge.js";
import { reason } from "../../src/engine/reason.js";
import { FRAME_WORDS, say } from "../../src/engine/wording.js";
import { SOLVERS } from "../../src/games/solvers.js";
import { CLAIMS } from "../support/claims.js";
import { GAMES } from "../support/games.js";
import { forEach, GAMES_AND_ENDINGS, IS_SWEEP, smallPositions } from "../support/search.js";

function factsOf(position) {
  const work = new Work(Infinity);
  return reason(position, judge(position, work), work).facts;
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
    forEach(smallPositions(game, last, stonesIn(game, IS_SWEEP ? 14 : 7)), (position) => {
      const facts = factsOf(position);
      for (const fact of facts) CLAIMS[fact.kind](position, fact, facts);
    });
  });
});

/** Positions that bring out the sentences which small ones do not. */
const LARGER = [
  { game: "nim", piles: [1_000_000, 3], last: "wins" },
  { game: "wythoff", piles: [40, 70], last: "wins" },
  { game: "kayles", piles: [1000], takes: [1, 2], last: "loses" },
  { game: "subtraction", piles: [200], takes: Array.from({ length: 14 }, (_, i) => i + 1), last: "wins" },
];

test("each fact is worded as in wording.txt, which has one of every sentence", async () => {
  const lines = new Map();
  const kinds = new Set();
  const small = GAMES_AND_ENDINGS.flatMap(([game, last]) => [
    ...smallPositions(game, last, game === "staircase" ? 4 : stonesIn(game, 8)),
  ]);
  for (const position of [...small, ...LARGER]) {
    for (const fact of factsOf(position)) {
      const { en, zh } = say(position.game, fact);
      const shape = en.replace(/\d+((, |,| \+ | or | and | to )\d+)*/g, "#");
      const { marks, position: _, name, ...claim } = fact;
      if (!lines.has(shape)) lines.set(shape, `${JSON.stringify(claim)}\n  ${en}\n  ${zh}\n`);
      kinds.add(fact.kind);
    }
  }
  expect(kinds).toEqual(KINDS);
  await expect([...lines.values()].sort().join("")).toMatchFileSnapshot("wording.txt");
});
