/**
 * Families of costly requests, each `[route, most, make]`. The recording has the largest `n` for which
 * the release accepted `make(n)`.
 */

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const fill = (length, item) => Array(length).fill(item);
const pins = (takes) => (n) => ({ game: "kayles", takes, piles: n });
const huge = (count) => list(count, (i) => Math.floor(9e15 / count) - i * 7_654);
const subtraction = (takes, piles) => ({ game: "subtraction", takes, piles });
const merge = (count) => ({ game: "merge", piles: huge(count) });
const batchOf = (item) => ["batch", 200, (n) => list(n, item)];
const hundredOf = (item) => ["batch", 999, (n) => list(100, () => item(n))];

/** Of all the sets within 1…24, the one whose period takes longest to find. */
const HARDEST = [2, 3, 5, 7, 9, 10, 13, 14, 16, 18, 20, 21, 22, 23];
const SQUARES = list(100, (i) => (i + 1) ** 2);

const BOTH_ROUTES = {
  "huge piles of beans": [2000, (n) => ({ piles: huge(n), limit: 1e10 })],
  "huge piles of nim": [2000, (n) => ({ game: "nim", piles: huge(n), last: "loses" })],
  "an odd number of merge piles": [1000, (n) => merge(2 * n - 1)],
  "an even number of merge piles": [1000, (n) => merge(2 * n)],
  "piles with the hardest amounts": [2000, (n) => subtraction(HARDEST, huge(n))],
  "odd amounts": [
    200,
    (n) =>
      subtraction(
        list(n, (i) => 2 * i + 1),
        [...huge(999), 500],
      ),
  ],
  "a pile below its second amount": [1e6, (n) => subtraction([1, 1e7], [n])],
  "a pile with 100 squares": [1e6, (n) => subtraction(SQUARES, [n])],
  "1,000 piles with 100 squares": [
    1e6,
    (n) =>
      subtraction(
        SQUARES,
        list(1000, (i) => Math.max(n - i, 0)),
      ),
  ],
  "a far amount on a huge pile": [1e6, (n) => subtraction([1, 2 * n], [1e15])],
  "a lone amount on a huge pile": [1e6, (n) => subtraction([n], [1e15])],
};

export const OVER_HTTP = {
  ...Object.fromEntries(
    ["move", "analysis"].flatMap((route) =>
      Object.entries(BOTH_ROUTES).map(([name, family]) => [`${route}: ${name}`, [route, ...family]]),
    ),
  ),
  "move: bytes": ["move", 70_000, (n) => ({ piles: 9, _: "x".repeat(n) })],
  "batch: small requests": batchOf(() => ({ piles: 9 })),
  "batch: huge fibonacci piles": batchOf((i) => ({ game: "fibonacci", piles: 8944394323791463 - i })),
  "batch: huge wythoff piles": batchOf((i) => ({ game: "wythoff", piles: [4e15 - i, 3e15] })),
  "batch: 1,000 huge piles each": batchOf(() => ({ piles: huge(1000), limit: 1e10 })),
  "batch: 1,000 typed piles each": batchOf(() => ({ piles: `${list(1000, () => "７")}` })),
  "batch: 99 merge piles each": batchOf(() => merge(99)),
  "batch: the hardest amounts, shared": batchOf(() => subtraction(HARDEST, [1e15])),
  "batch: other amounts each": batchOf((i) => subtraction([1, 4, 10 + i], [1e15])),
  "batch: six faults each": batchOf(() => ({ game: 1, piles: "x", limit: 0, last: 1, level: 2, seed: -1 })),
  "batch: 100 with nim piles": hundredOf((n) => ({ game: "nim", piles: list(n, (i) => i + 1) })),
  "batch: 100 with merge piles": hundredOf(merge),
  "batch: 100 with amounts": hundredOf((n) =>
    subtraction(
      list(n, (i) => i + 1),
      [200],
    ),
  ),
  "batch: 100 with one fault": hundredOf((n) => ({ piles: `${list(n, () => 1)},x` })),
  "table: one pile": ["table", 1e4, (n) => ({ piles: n })],
  "table: two merge piles": ["table", 200, (n) => ({ game: "merge", piles: [n, n] })],
  "table: pins with no period": ["table", 1e4, pins(3)],
  "move: pins with no period": ["move", 1e4, pins(3)],
  "analysis: rows of pins": ["analysis", 2000, (n) => ({ game: "kayles", piles: fill(n, 70) })],
  "analysis: steps": ["analysis", 2000, (n) => ({ game: "staircase", piles: fill(n, 1e9) })],
  "review: moves": ["review", 500, (n) => ({ piles: 900, moves: fill(n, 1).join("-") })],
  "review: 200 moves on many piles": [
    "review",
    1000,
    (n) => ({ game: "nim", piles: fill(n, 900), moves: fill(200, "p1t1").join("-") }),
  ],
  "deal: positions": ["deal", 50, (n) => ({ game: "nim", pileCount: 24, most: 99, count: n, seed: 1 })],
  "moves: piles of Nim": ["moves", 2000, (n) => ({ game: "nim", piles: fill(n, 1e9) })],
  "moves: piles to merge": ["moves", 2000, (n) => ({ game: "merge", piles: fill(n, 7) })],
  "moves: pins with no period": ["moves", 1e4, (n) => ({ game: "kayles", takes: 3, piles: n })],
};

export const IN_THE_PACKAGE = {
  "tabulate: one pile": ["tabulate", 3e6, (n) => ({ piles: n })],
  "review: moves in the package": ["review", 3e4, (n) => ({ piles: 1e5, moves: fill(n, 1).join("-") })],
  "moves: piles in the package": ["moves", 200, (n) => ({ game: "nim", piles: fill(n, 50) })],
  "solve: piles": ["solve", 2e6, (n) => ({ game: "nim", piles: Array(n).fill(7) })],
  "solve: a pile below its second amount": ["solve", 1e7, (n) => subtraction([1, 1e9], [n])],
  "analyse: a pile with 100 squares": ["analyse", 1e6, (n) => subtraction(SQUARES, [n])],
  "analyse: merge piles": ["analyse", 200, merge],
};
