/** Families of costly requests for what the second release added, as in `../first/largest.js`. */
const fill = (length, item) => Array(length).fill(item);
const pins = (takes) => (n) => ({ game: "kayles", takes, piles: n });

export const OVER_HTTP = {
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
};

export const IN_THE_PACKAGE = {
  "tabulate: one pile": ["tabulate", 3e6, (n) => ({ piles: n })],
  "review: moves in the package": ["review", 3e4, (n) => ({ piles: 1e5, moves: fill(n, 1).join("-") })],
};
