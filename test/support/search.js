/** Exhaustive search. It knows the rules and no theory. */
import assert from "node:assert/strict";
import { apply, GAMES, legalMoves, roomIn, variantsOf } from "./games.js";

/** With `SWEEP=1`, as in CI, the same tests run over many more cases. */
export const IS_SWEEP = Boolean(process.env.SWEEP);

const known = new Map();

export function search(position) {
  const { game, last, limit, takes, target, piles } = position;
  const sizes =
    GAMES[game].pileCount || GAMES[game].isOrdered ? piles : piles.filter(Boolean).sort((a, b) => a - b);
  const key = `${game} ${last} ${limit} ${takes} ${target} ${sizes}`;
  if (!known.has(key)) {
    const results = legalMoves(position).map((move) => searchMove(position, move));
    const wins = results.filter((result) => result.verdict === "win");
    const plies = (list) => list.map((result) => result.plies);
    if (results.length === 0) known.set(key, { verdict: last === "wins" ? "loss" : "win", plies: 0 });
    else if (wins.length > 0) known.set(key, { verdict: "win", plies: Math.min(...plies(wins)) });
    else known.set(key, { verdict: "loss", plies: Math.max(...plies(results)) });
  }
  return known.get(key);
}

export const isLost = (position) => search(position).verdict === "loss";

/** The result of a move, for the player who makes it. */
export function searchMove(position, move) {
  const { verdict, plies } = search(apply(position, move));
  return { verdict: verdict === "win" ? "loss" : "win", plies: plies + 1 };
}

function* partitions(stones, largest) {
  yield [];
  for (let size = 1; size <= Math.min(stones, largest); size++) {
    for (const rest of partitions(stones - size, size)) yield [size, ...rest];
  }
}

function* tuples(stones, length) {
  if (length === 0) return yield [];
  for (let size = 0; size <= stones; size++) {
    for (const rest of tuples(stones - size, length - 1)) yield [size, ...rest];
  }
}

const searched = (game) => Math.round((GAMES[game].stones ?? 20) * (IS_SWEEP ? 1 : 0.35));

/** Every position of up to `stones` stones. Piles are turned and given a gap, so that order is tested too. */
export function* smallPositions(game, last, stones = searched(game)) {
  const { pileCount, isOrdered } = GAMES[game];
  if (isOrdered) {
    for (let steps = 1; steps <= 6; steps++) {
      for (const piles of tuples(Math.min(stones, searched(game)), steps)) yield { game, piles, last };
    }
    return;
  }
  let turn = 0;
  for (const fields of variantsOf(game, last)) {
    for (const sizes of pileCount ? tuples(stones, pileCount) : partitions(stones, stones)) {
      const padded = !pileCount && (sizes.length === 0 || ++turn % 3 === 0) ? [0, ...sizes] : sizes;
      const cut = turn % padded.length;
      const position = { game, piles: [...padded.slice(cut), ...padded.slice(0, cut)], ...fields, last };
      if (roomIn(position, 0) >= 0) yield position;
    }
  }
}

/** The end of a game: a few stones in up to four piles, in every order and with any of them empty. */
export function* latePositions(game, last) {
  const { pileCount } = GAMES[game];
  for (const fields of variantsOf(game, last)) {
    for (const length of pileCount ? [pileCount] : [1, 2, 3, 4]) {
      for (const sizes of tuples(IS_SWEEP ? 8 : 5, length)) {
        const piles = fields.target ? [fields.target - sizes[0]] : sizes;
        if (piles[0] >= 0) yield { game, piles, ...fields, last };
      }
    }
  }
}

/** What a request adds for each board that has words of its own for this position. */
export const boardsOf = ({ game, piles }) =>
  /nim|wythoff/.test(game) && piles.length === 2 ? [{}, { board: "grid" }] : [{}];

export const GAMES_AND_ENDINGS = Object.keys(GAMES).flatMap((game) => [
  [game, "wins"],
  [game, "loses"],
]);

/** Runs a check on each position, and names the one that fails. */
export function forEach(positions, check) {
  let count = 0;
  for (const position of positions) {
    try {
      check(position, count++);
    } catch (error) {
      throw new Error(`${JSON.stringify(position)}: ${error.message}`, { cause: error });
    }
  }
  assert.ok(count > 20, "There are too few positions.");
}
