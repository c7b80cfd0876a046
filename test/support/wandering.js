/** What the wandering tests share: seeded chance, and set-ups away from the defaults for every game, ending and board. */
import { GAMES, legalMoves, variantsOf } from "./games.js";

/** The boards of the games that have another than `piles`. */
const BOARDS = {
  nim: ["piles", "grid"],
  wythoff: ["piles", "grid"],
  count: ["line"],
  kayles: ["pins"],
  staircase: ["stairs", "piles"],
};

export const EVERY_KIND = Object.keys(GAMES).flatMap((game) =>
  ["wins", "loses"].flatMap((last) => (BOARDS[game] ?? ["piles"]).map((board) => ({ game, last, board }))),
);

/** Mulberry32, whose near seeds give unlike numbers. */
export function chanceOf(seed) {
  let state = seed;
  const below = (count) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)], oneIn: (count) => below(count) === 0 };
}

/** A start with a move to make, and about `pieces` pieces at most. Empty piles and piles of one are common. */
export function startOf({ game, last, board }, { below, pick }, pieces) {
  for (;;) {
    const fields = pick(variantsOf(game, last));
    const count = board === "grid" ? 2 : (GAMES[game].pileCount ?? pick([1, 1, 2, 2, 3, 3, 4]));
    const most = Math.min(Math.ceil(pieces / count), board === "grid" ? 25 : pieces);
    const anySize = () => 1 + below(most);
    const size = () =>
      game === "count" ? pick([0, below(fields.target)]) : pick([0, 1, anySize(), anySize(), anySize()]);
    const start = { game, piles: Array.from({ length: count }, size), ...fields, last };
    if (legalMoves(start).length > 0) return start;
  }
}
