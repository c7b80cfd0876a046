import { expect, test } from "vitest";
import { analyse, solve, tabulate } from "../../src/index.js";
import app from "../../src/worker.js";
import { apply, GAMES, legalMoves, nameOf, rowValue } from "../support/games.js";
import { IS_SWEEP, search } from "../support/search.js";

const game = "kayles";
const winsOf = (position) =>
  legalMoves(position).filter((move) => GAMES.kayles.isLost(apply(position, move)));

test.each([
  [[1, 2], 71, 12],
  [[2], 53, 34],
  [[2, 3], 142, 24],
  [[1, 2, 3, 4], 142, 24],
])("the amounts %j repeat from %d every %d", (takes, start, length) => {
  const { text } = analyse({ game, takes, piles: [1e11, 7] }).explanation;
  expect(text).toContain(`From ${start} up to 100,000,000,000, the pattern repeats every ${length}.`);
  const { values } = tabulate({ game, takes, piles: 1100, values: true });
  expect(values).toEqual(values.map((_, size) => rowValue(takes, size)));
});

test.each([
  [[1, 2], "wins"],
  [[1, 2], "loses"],
  [[2], "wins"],
  [[2, 3], "wins"],
  [[1], "wins"],
])("with %j and the last move %s, long rows have exactly their winning moves", (takes, last) => {
  for (let size = 150; size < 480; size += IS_SWEEP ? 1 : 23) {
    const position = { game, piles: [size, size % 19], takes, last };
    const wins = winsOf(position).map(nameOf);
    const { winning, winningCount } = analyse(position);
    const listed = new Set(winning.map(nameOf));
    expect([winningCount, listed.size]).toEqual([wins.length, Math.min(wins.length, 100)]);
    expect(wins).toEqual(expect.arrayContaining([...listed]));
  }
});

test("the count of winning moves grows by the same number with each period, up to 10¹² pins", () => {
  const count = (size) => winsOf({ game, piles: [size], takes: [1, 2], last: "wins" }).length;
  const periods = (1e12 - 400) / 12;
  expect(analyse({ game, piles: 1e12 }).winningCount).toBe(count(400) + periods * (count(412) - count(400)));
});

test("a set with no period is solved as far as the budget goes, and then refused", () => {
  const position = { game, takes: [1, 2, 3], piles: [1000, 700], last: "wins" };
  expect(GAMES.kayles.isLost(solve(position).best.next)).toBe(true);
  expect(() => solve({ game, takes: 3, piles: 1e9 })).toThrow(
    expect.objectContaining({ code: "too_much_work" }),
  );
});

test.each(["1-56", "1-100", "2-101", "50-149", "101-200", "1", "primes"])(
  "over HTTP, a row of 200 with the amounts %s fits on every route that takes a position alone",
  async (takes) => {
    for (const route of ["move", "moves", "analysis", "table"]) {
      const response = await app.request(
        `/${route}?game=kayles&piles=200&takes=${takes}&${route === "table" ? "values=1" : "lang=en"}`,
      );
      expect([route, response.status]).toEqual([route, 200]);
    }
  },
);

test.each([
  [1, 56],
  [3, 40],
])("the amounts %d to %d, whose values pass 32, have the values of the definition", (least, most) => {
  const takes = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  const { values } = tabulate({ game, takes, piles: 300, values: true });
  expect(Math.max(...values)).toBeGreaterThan(32);
  expect(values).toEqual(values.map((_, size) => rowValue(takes, size)));
});

/** Each of Sibert and Conway's patterns with its longer rows, which the search of small positions never meets. */
test.each(
  IS_SWEEP
    ? [[17, 9], [12, 9, 1], [20], [20, 4], [25, 1], [25, 4], [25, 9, 1], [25, 5], [17, 12]]
    : [[20], [12, 9], [17, 4]],
)("if the last move loses, the rows %d … agree with exhaustive search", (...piles) => {
  const position = { game, piles, takes: [1, 2], last: "loses" };
  const wins = legalMoves(position).filter((move) => search(apply(position, move)).verdict === "loss");
  const { verdict, winning } = analyse(position);
  expect([verdict, winning.map(nameOf).sort()]).toEqual([search(position).verdict, wins.map(nameOf).sort()]);
});

test("a subtraction game and Kayles with the same amounts keep their own values", async () => {
  const requests = ["subtraction", "kayles"].map((name) => ({ game: name, piles: 9, takes: [1, 2] }));
  const replies = await (
    await app.request("/batch", { method: "POST", body: JSON.stringify(requests) })
  ).json();
  expect(replies.map((reply) => reply.verdict)).toEqual(["loss", "win"]);
});
