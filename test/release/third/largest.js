/** Families of costly requests for what the third release added, as in `../first/largest.js`. */
const fill = (length, item) => Array(length).fill(item);

export const OVER_HTTP = {
  "moves: piles of Nim": ["moves", 2000, (n) => ({ game: "nim", piles: fill(n, 1e9) })],
  "moves: piles to merge": ["moves", 2000, (n) => ({ game: "merge", piles: fill(n, 7) })],
  "moves: pins with no period": ["moves", 1e4, (n) => ({ game: "kayles", takes: 3, piles: n })],
};

export const IN_THE_PACKAGE = {
  "moves: piles in the package": ["moves", 200, (n) => ({ game: "nim", piles: fill(n, 50) })],
};
