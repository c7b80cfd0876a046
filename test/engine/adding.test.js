/** Counting up with `takes`. The tests of every game hold its play to the search; this is what only it has. */
import { expect, test } from "vitest";
import { RULES } from "../../src/games/rules.js";
import { analyse, deal, moves, review, solve, tabulate } from "../../src/index.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import { search } from "../support/search.js";

const adding = { game: "count", target: 24, takes: [1, 3, 5] };

test("the position has its amounts, and no limit", () => {
  expect(solve({ ...adding, takes: "5,1,3" }).position).toStrictEqual({
    ...adding,
    piles: [0],
    last: "wins",
  });
  expect(solve({ game: "count" }).position).not.toHaveProperty("takes");
});

test("takes with limit is refused by name", () => {
  const message = "takes cannot be given with limit. Leave one of them out.";
  for (const call of [solve, moves, analyse, tabulate, review, deal])
    expect(() => call({ ...adding, limit: 3 })).toThrow(
      expect.objectContaining({ code: "invalid_input", errors: [{ field: "takes", message }] }),
    );
});

test("a named set runs up to the target", () => {
  expect(solve({ game: "count", target: 30, takes: "squares" }).position.takes).toEqual([1, 4, 9, 16, 25]);
});

test("the words speak of adding", () => {
  expect(solve({ ...adding, piles: 21, lang: "en" })).toMatchObject({
    rules: "Add 1, 3 or 5 to the total each turn, without passing 24. Whoever reaches 24 wins.",
    best: { text: "add 3" },
  });
  expect(solve({ ...adding, takes: [2, 3], piles: 22, last: "loses", lang: "zh" })).toMatchObject({
    rules: "轮流往总数上加 2 或 3，不能超过 24。走最后一步的人输。",
    best: { text: "加 2" },
  });
  expect(BUILT_IN.en.say(RULES.count.brief(adding, { take: 3 }))).toBe("+3");
  expect(RULES.count.brief({ limit: 3 }, { take: 3 })).toBeUndefined();
});

test("a player who would pass the target has no move", () => {
  expect(solve({ ...adding, takes: [2, 3], piles: 23 })).toMatchObject({ over: true, verdict: "loss" });
  expect(() => solve({ ...adding, piles: 20, play: 5 })).toThrow("must be 1 or 3 at a total of 20, not 5.");
});

test.each(["win", "loss"])("a deal of a %s keeps the amounts", (verdict) => {
  const { positions } = deal({ ...adding, takes: [2, 3], verdict, count: 4, seed: 1 });
  expect(positions.map((position) => [position.takes, position.limit, search(position).verdict])).toEqual(
    Array(4).fill([[2, 3], undefined, verdict]),
  );
});
