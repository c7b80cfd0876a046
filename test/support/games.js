/**
 * The games, written again for the tests with no code from src. Every engine test runs over this list.
 *
 * - `variants`: the fields to search exhaustively; `pileCount`: the number of piles, if it is fixed
 * - `isLegal`, `apply`: the rules; `extras`: what else a move may carry beside `pile` and `take`
 * - `isLost`: the theory in BigInt, for sizes that no search reaches
 */
const xorAll = (values) => values.reduce((a, b) => a ^ BigInt(b), 0n);
const plain = (move) => move.mergeInto === undefined && move.both === undefined;
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

function lostAsNim(values, last) {
  const endgame = last === "loses" && values.every((value) => value <= 1);
  return xorAll(values) === (endgame ? 1n : 0n);
}

function take(position, move) {
  return { ...position, piles: position.piles.map((size, i) => (i === move.pile ? size - move.take : size)) };
}

function squareRoot(n) {
  let root = n;
  for (let next = (n + 1n) / 2n; next < root; next = (next + n / next) / 2n) root = next;
  return root;
}

export const timesPhi = (k) => Number((BigInt(k) + squareRoot(5n * BigInt(k) ** 2n)) / 2n);

export const FIBONACCI = [1, 2];
while (FIBONACCI.at(-1) < 2 ** 53) FIBONACCI.push(FIBONACCI.at(-1) + FIBONACCI.at(-2));

const tables = new Map();

/** From a long table, with the period read off its tail. Good for amounts up to 24. */
export function grundyValue(takes, size) {
  if (!tables.has(`${takes}`)) {
    const values = [];
    for (let n = 0; n < 14_000; n++) {
      let value = 0;
      while (takes.some((amount) => values[n - amount] === value)) value++;
      values.push(value);
    }
    const repeats = (period) => upTo(500).every((i) => values.at(-i) === values.at(-i - period));
    tables.set(`${takes}`, { values, period: BigInt(upTo(7_000).find(repeats)) });
  }
  const { values, period } = tables.get(`${takes}`);
  return size < 7_000 ? values[size] : values[7_000 + Number((BigInt(size) - 7_000n) % period)];
}

export const GAMES = {
  beans: {
    variants: [1, 2, 3, 4, 5, 6, 7, 9, 20].map((limit) => ({ limit })),
    isLegal: ({ limit }, move) => plain(move) && move.take <= limit,
    apply: take,
    isLost: ({ piles, limit, last }) =>
      lostAsNim(
        piles.map((size) => BigInt(size) % (BigInt(limit) + 1n)),
        last,
      ),
  },
  nim: {
    variants: [{}],
    isLegal: (_, move) => plain(move),
    apply: take,
    isLost: ({ piles, last }) => lostAsNim(piles, last),
  },
  merge: {
    variants: [{}],
    extras: ({ piles }) => piles.map((_, mergeInto) => ({ mergeInto })),
    isLegal: ({ piles }, move) =>
      plain(move) ||
      (move.mergeInto !== move.pile && piles[move.mergeInto] > 0 && move.take < piles[move.pile]),
    apply(position, move) {
      const { piles } = take(position, move);
      if (!plain(move))
        [piles[move.pile], piles[move.mergeInto]] = [0, piles[move.pile] + piles[move.mergeInto]];
      return { ...position, piles };
    },
    isLost({ piles, last }) {
      const live = piles.filter((size) => size > 0);
      if (last === "loses" && live.every((size) => size === 1)) return live.length % 2 === 1;
      return live.length % 2 === 0 && xorAll(live.map((size) => size - 1)) === 0n;
    },
  },
  subtraction: {
    variants: [[1], [2], [2, 3], [1, 3, 4], [2, 4, 7], [3, 5, 9], [1, 4, 9, 16], [2, 5, 6, 21]].map(
      (takes) => ({
        takes,
      }),
    ),
    hasPlies: false,
    isLegal: ({ takes }, move) => plain(move) && takes.includes(move.take),
    apply: take,
    isLost: ({ piles, takes, last }) =>
      lostAsNim(
        piles.map((size) => grundyValue(takes, size)),
        last,
      ),
  },
  wythoff: {
    variants: [{}],
    pileCount: 2,
    stones: 90,
    extras: () => [{ both: true }],
    isLegal: ({ piles }, move) => plain(move) || (move.both && move.pile === 0 && move.take <= piles[1]),
    apply: (position, move) => take(move.both ? take(position, { ...move, pile: 1 }) : position, move),
    isLost({ piles, last }) {
      const [a, b] = [Math.min(...piles), Math.max(...piles)];
      if (last === "loses" && b <= 2) return (a === 0 && b === 1) || a === 2;
      return a === timesPhi(b - a);
    },
  },
  fibonacci: {
    variants: [...upTo(22), 55, 200].map((limit) => ({ limit })),
    pileCount: 1,
    stones: 150,
    isLegal: ({ limit }, move) => plain(move) && move.take <= limit,
    apply(position, move) {
      const next = take(position, move);
      return { ...next, limit: Math.max(1, Math.min(2 * move.take, next.piles[0])) };
    },
    isLost({ piles: [size], limit, last }) {
      let left = last === "loses" ? size - 1 : size;
      if (left <= 0) return left === 0;
      while (!FIBONACCI.includes(left)) left -= FIBONACCI.findLast((term) => term < left);
      return left > limit;
    },
  },
};

export function isLegal(position, move) {
  const fits = Number.isInteger(move.take) && move.take >= 1 && move.take <= position.piles[move.pile];
  return fits && Boolean(GAMES[position.game].isLegal(position, move));
}

export function legalMoves(position) {
  const extras = [{}, ...(GAMES[position.game].extras?.(position) ?? [])];
  return position.piles
    .flatMap((size, pile) => upTo(size).flatMap((take) => extras.map((extra) => ({ pile, take, ...extra }))))
    .filter((move) => isLegal(position, move));
}

export const apply = (position, move) => GAMES[position.game].apply(position, move);

export const nameOf = ({ pile, take, mergeInto, both }) => `${pile} ${take} ${mergeInto} ${both}`;
