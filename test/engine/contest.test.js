/** The package on sets of amounts that are too large for HTTP, against the plain recurrence. */
import { expect, test } from "vitest";
import { analyse, solve, tabulate } from "../../src/index.js";

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const isPrime = (n) => from(2, n - 1).every((factor) => n % factor > 0);

function valuesOf(takes, most) {
  const values = [];
  for (let size = 0; size <= most; size++) {
    const reached = new Uint8Array(takes.length + 1);
    for (const take of takes) if (take <= size) reached[values[size - take]] = 1;
    values.push(reached.indexOf(0));
  }
  return values;
}

test.each([
  ["squares", 100_000, from(1, 316).map((n) => n * n)],
  ["primes", 1000, from(2, 1000).filter(isPrime)],
  ["200-500", 5000, from(200, 500)],
  // Its values pass what a byte holds.
  ["1-700", 3000, from(1, 700)],
])("takes %s are solved at %d", (takes, size, amounts) => {
  const request = { game: "subtraction", takes, piles: size };
  const values = valuesOf(amounts, size);
  expect(tabulate({ ...request, values: true }).values.join()).toBe(values.join());
  const wins = amounts.filter((take) => values[size - take] === 0);
  const { position, winningCount } = analyse(request);
  expect([position.takes, winningCount]).toEqual([amounts, wins.length]);
  const { verdict, best } = solve(request);
  expect([verdict === "win", wins.includes(best.take)]).toEqual([wins.length > 0, wins.length > 0]);
});

test("a range is solved at any size, and kayles with it too", () => {
  const verdictAt = (piles) => solve({ game: "subtraction", takes: "200-500", piles }).verdict;
  expect([7e14 + 199, 7e14 + 200].map(verdictAt)).toEqual(["loss", "win"]);
  // With every amount allowed, a row plays like a Nim heap.
  expect(tabulate({ game: "kayles", takes: "1-300", piles: 300, values: true }).values).toEqual(from(0, 300));
});

test.each([
  [{ takes: "primes", piles: 500_000 }, "too_much_work"],
  [{ takes: "1-20000", piles: Array(10_000).fill(5) }, "too_much_work"],
  [{ game: "kayles", takes: "1-20000", piles: Array(10_000).fill(5) }, "too_much_work"],
  [{ takes: "squares", piles: 1e15 }, "limit_exceeded"],
])("what is beyond reach is refused: case %#", (request, code) => {
  expect(() => solve({ game: "subtraction", ...request })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(/^takes /) }),
  );
});
