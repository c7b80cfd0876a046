import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/index.js";
import { positions } from "../support/arbitraries.js";
import { checkLines, unusedRemarks } from "../support/formulas.js";
import { apply, GAMES, grundyValue, isReversed } from "../support/games.js";
import {
  boardsOf,
  forEach,
  GAMES_AND_ENDINGS,
  IS_SWEEP,
  latePositions,
  search,
  smallPositions,
} from "../support/search.js";
import { verdictByRule } from "../support/theorems.js";

const formulaOf = (request) => analyse(request).explanation.formula;
const range = (count) => [...Array(count).keys()];
const inAnyOrder = ({ piles }) => piles.filter(Boolean).sort((a, b) => a - b);

/** A line wraps at its spaces, so on a phone only its longest word and its length matter. */
const LONGEST_WORD = 24;
const LONGEST_LINE = 400;

function check(position, voice) {
  const [english, chinese] = ["en", "zh"].map((lang) => analyse({ ...position, ...voice, lang }));
  const [{ rule, lines }, translated] = [english, chinese].map(({ explanation }) => explanation.formula);
  const numbersIn = (text) => [...new Set(text.match(/\d+/g))].filter((n) => n !== "1").sort();
  assert.deepEqual(numbersIn(translated.rule), numbersIn(rule));
  for (const line of lines)
    assert.ok(
      line.length <= LONGEST_LINE && line.split(" ").every((word) => word.length <= LONGEST_WORD),
      line,
    );
  if (english.over) return assert.deepEqual(lines, [english.explanation.steps.at(-1).text]);

  const move = checkLines(position, lines, translated.lines);
  // It is the move that the words give.
  const left = english.explanation.steps.at(-1).position;
  assert.deepEqual(move && inAnyOrder(apply(position, move)), left && inAnyOrder(left));
}

describe("every line is true, and the move at the end wins", () => {
  describe.each(GAMES_AND_ENDINGS)("in %s, the last move %s", (game, last) => {
    test("for small positions", () => {
      const stones = (IS_SWEEP ? 10 : 6) * (GAMES[game].pileCount ? 2 : 1);
      forEach(smallPositions(game, last, game === "staircase" ? stones / 2 : stones), (position) => {
        for (const voice of boardsOf(position)) check(position, voice);
      });
    });

    test("for huge ones, which are shortened", () => {
      fc.assert(
        fc.property(positions(game, last, 1, 40), (position) => check(position)),
        { numRuns: IS_SWEEP ? 100 : 20 },
      );
    });
  });

  test("and, with a few more, those positions have made every remark", () => {
    for (const piles of [
      [1, 5, 4],
      [2, 6, 5],
      [3, 5, 5],
      [2, 3],
      [2, 2],
      [1, 1, 1],
      [1, 5],
    ])
      for (const last of ["wins", "loses"]) check({ game: "merge", piles, last });
    expect([...unusedRemarks]).toEqual([]);
  });
});

test.each([
  [{ piles: 100 }, ["(100 − 1) mod 4 = 3, so the player to move should take 3."]],
  [{ piles: 100, last: "wins" }, ["100 mod 4 = 0, so the player to move loses."]],
  [{ piles: 100, lang: "zh" }, ["(100 − 1) mod 4 = 3，所以轮到走的一方要拿走 3 颗。"]],
  [
    { game: "merge", piles: "1,5,4" },
    [
      "S = (1−1) ⊕ (5−1) ⊕ (4−1) = 0 ⊕ 4 ⊕ 3 = 7",
      "n = 3, which is odd",
      "A = 5 − 1 = 4, from pile 2, which has the highest bit of S",
      "B = S ⊕ A = 7 ⊕ 4 = 3",
      "C = 1 − 1 = 0, from pile 1, which lacks the highest bit of B",
      "(C ⊕ B) − C = (0 ⊕ 3) − 0 = 3, which C’s pile receives as A’s pile goes",
      "5 − 3 = 2, so the player to move should take 2 from pile 2, merging the rest into pile 1.",
    ],
  ],
  [
    { game: "nim", piles: range(1000).map((i) => i + 1) },
    ["S = 1 ⊕ 2 ⊕ 3 ⊕ … ⊕ 1000 = 1000", expect.any(String), expect.any(String)],
  ],
])("the lines of case %#", (request, lines) => {
  expect(formulaOf(request).lines).toEqual(lines);
});

test.each(GAMES_AND_ENDINGS)("the rule of %s, the last move %s, gives the search's verdict", (game, last) => {
  forEach([...smallPositions(game, last), ...latePositions(game, last)], (position) => {
    assert.equal(verdictByRule(formulaOf(position).rule, position), search(position).verdict);
  });
});

describe.each(["wins", "loses"])("the pattern in a rule is the search's, if the last move %s", (last) => {
  const lostAmong = (position, sizes) =>
    sizes.filter((size) => search({ ...position, piles: [size] }).verdict === "loss");

  test.each(["2", "2,3", "1,3,4", "2,4,7", "3,5,9"])("in subtraction with %s", (text) => {
    const position = { game: "subtraction", piles: [90], takes: text.split(",").map(Number), last };
    const [, start, period, listed] = formulaOf(position).rule.match(
      /from (\d+) to 90, .* n mod (\d+) is (.*)\.$/,
    );
    const remainders = listed.match(/\d+/g).map(Number);
    const sizes = range(91).slice(start);
    expect(lostAmong(position, sizes)).toEqual(sizes.filter((size) => remainders.includes(size % period)));
  });

  test.each([
    [[1, 3, 7], true],
    [[3, 5], false],
    [[1, 3, 4], false],
  ])("with %j, that the value is the parity is %s", (takes, isTrue) => {
    expect(range(40).every((size) => grundyValue(takes, size) === size % 2)).toBe(isTrue);
    expect(formulaOf({ game: "subtraction", piles: 39, takes, last }).rule.includes("g(n) = n mod 2")).toBe(
      isTrue,
    );
  });
});

test("each family of exceptions that Kayles' rule lists is one", () => {
  const [, listed] = formulaOf({ game: "kayles", piles: 5, last: "loses" }).rule.match(
    /exceptions: (.*?)\. E is/,
  );
  const families = listed.split("; ");
  expect(families).toHaveLength(9);
  for (const family of families) {
    const piles = family.match(/[ED]\(.*?\)|\d+/g).flatMap((part) => {
      const sizes = part.match(/\d+/g).map(Number);
      return part[0] === "E" ? [sizes[0], sizes.at(-1)] : [sizes.at(-1)];
    });
    expect(isReversed(piles), family).toBe(true);
  }
});
