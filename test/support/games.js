/**
 * The games, written again for the tests with no code from src. Every engine test runs over this list.
 *
 * - `variants`: the fields to search exhaustively; `pileCount`: the number of piles, if it is fixed
 * - `isOrdered`: whether the order of the piles matters; `endings`: those that a variant has, if not both
 * - `room`: the most that a move could take from a pile, if that is not its size
 * - `isLegal`, `apply`: the rules; `extras`: what else a move may carry beside `pile` and `take`
 * - `isLost`: the theory in BigInt, for sizes that no search reaches
 */
const xorAll = (values) => values.reduce((a, b) => a ^ BigInt(b), 0n);
const plain = (move) => move.mergeInto === undefined && move.both === undefined && move.at === undefined;
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

function lostAsNim(values, last) {
  const endgame = last === "loses" && values.every((value) => value <= 1);
  return xorAll(values) === (endgame ? 1n : 0n);
}

function take(position, move) {
  return { ...position, piles: position.piles.map((size, i) => (i === move.pile ? size - move.take : size)) };
}

export function squareRoot(n) {
  let root = n;
  for (let next = (n + 1n) / 2n; next < root; next = (next + n / next) / 2n) root = next;
  return root;
}

export const timesPhi = (k) => Number((BigInt(k) + squareRoot(5n * BigInt(k) ** 2n)) / 2n);

export const FIBONACCI = [1, 2];
while (FIBONACCI.at(-1) < 2 ** 53) FIBONACCI.push(FIBONACCI.at(-1) + FIBONACCI.at(-2));

/** A number as Fibonacci numbers, each time the largest that fits. */
export function zeckendorf(n) {
  const term = FIBONACCI.findLast((each) => each <= n);
  return term ? [term, ...zeckendorf(n - term)] : [];
}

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

const rowTables = new Map();

/** Kayles, from a table of 1,200 rows and the period read off its tail. Good for sets that have a short one. */
export function rowValue(takes, size) {
  if (!rowTables.has(`${takes}`)) {
    const values = [];
    for (let n = 0; n < 1200; n++) {
      const reached = new Set();
      for (const amount of takes) {
        for (let left = 0; left + amount <= n; left++) reached.add(values[left] ^ values[n - amount - left]);
      }
      values.push(upTo(reached.size + 1).find((value) => !reached.has(value - 1)) - 1);
    }
    const repeats = (period) => upTo(500).every((i) => values.at(-i) === values.at(-i - period));
    rowTables.set(`${takes}`, { values, period: upTo(100).find(repeats) });
  }
  const { values, period } = rowTables.get(`${takes}`);
  return size < 1200 ? values[size] : values[1000 + ((size - 1000) % period)];
}

/** Sibert and Conway's exceptions: E is an even number of rows, D an odd number, and 1 one row. */
const REVERSED = [
  "E5 E4,1",
  "E17,12,9 E20,4,1",
  "1:25 E17,12,9 D20,4,1",
  "D5 D4,1",
  "E5 D4,1",
  "D9 E4,1",
  "1:12 E4,1",
  "E17,12,9 D20,4,1",
  "1:25 D9 D4,1",
];

export function isReversed(piles) {
  return REVERSED.some((pattern) => {
    let rows = piles.filter(Boolean);
    for (const part of pattern.split(" ")) {
      const sizes = part
        .replace(/^(E|D|1:)/, "")
        .split(",")
        .map(Number);
      const count = rows.filter((size) => sizes.includes(size)).length;
      if (!{ E: count % 2 === 0, D: count % 2 === 1, 1: count === 1 }[part[0]]) return false;
      rows = rows.filter((size) => !sizes.includes(size));
    }
    return rows.length === 0;
  });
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
  count: {
    variants: [
      ...[1, 2, 3, 5, 40].flatMap((limit) => [1, 2, 7, 21, 30].map((target) => ({ target, limit }))),
      ...[[1, 3, 5], [1, 3, 4], [2, 3], [3, 5, 9], [4]].flatMap((takes) =>
        [2, 9, 24].map((target) => ({ target, takes })),
      ),
    ],
    pileCount: 1,
    stones: 30,
    room: ({ target }, total) => target - total,
    isLegal: ({ limit, takes }, move) => plain(move) && (takes?.includes(move.take) ?? move.take <= limit),
    apply: (position, move) => ({ ...position, piles: [position.piles[0] + move.take] }),
    isLost({ piles: [total], target, limit, takes, last }) {
      const toGo = target - total;
      return lostAsNim([takes ? grundyValue(takes, toGo) : BigInt(toGo) % (BigInt(limit) + 1n)], last);
    },
  },
  kayles: {
    variants: [[1, 2], [1], [2], [2, 3], [1, 2, 3, 4], [3], [1, 2, 3], [2, 7]].map((takes) => ({ takes })),
    endings: ({ takes }) => (`${takes}` === "1,2" ? ["wins", "loses"] : ["wins"]),
    hasPlies: false,
    stones: 20,
    extras: (_, size) => upTo(size + 1).map((n) => ({ at: n - 1 })),
    isLegal: ({ piles, takes }, move) =>
      plain({ ...move, at: undefined }) &&
      takes.includes(move.take) &&
      (move.at ?? 0) + move.take <= piles[move.pile],
    apply(position, { pile, take, at = 0 }) {
      const [kept = 0, ...split] = [at, position.piles[pile] - take - at].filter(Boolean);
      return { ...position, piles: [...position.piles.with(pile, kept), ...split] };
    },
    isLost: ({ piles, takes, last }) =>
      (xorAll(piles.map((size) => rowValue(takes, size))) === 0n) !== (last === "loses" && isReversed(piles)),
  },
  staircase: {
    variants: [{}],
    isOrdered: true,
    hasPlies: false,
    stones: 10,
    isLegal: (_, move) => plain(move),
    apply: (position, move) => take(take(position, move), { pile: move.pile - 1, take: -move.take }),
    isLost: ({ piles, last }) =>
      lostAsNim(
        piles.filter((_, step) => step % 2 === 0),
        last,
      ),
  },
};

/** Whether the engine knows how long an unfinished game lasts. With a set of amounts it never does. */
export const hasPlies = ({ game, takes }) => !takes && GAMES[game].hasPlies !== false;

export const roomIn = (position, pile) =>
  GAMES[position.game].room?.(position, position.piles[pile]) ?? position.piles[pile];

export function isLegal(position, move) {
  const fits = Number.isInteger(move.take) && move.take >= 1 && move.take <= roomIn(position, move.pile);
  return fits && Boolean(GAMES[position.game].isLegal(position, move));
}

/** The ways to fill in a move's other fields. In Kayles a reply always has `at`. */
export function extrasOf(position, pile) {
  const extras = GAMES[position.game].extras?.(position, position.piles[pile] ?? 0) ?? [];
  return position.game === "kayles" ? extras : [{}, ...extras];
}

export function legalMoves(position) {
  return position.piles
    .flatMap((_, pile) => {
      const extras = extrasOf(position, pile);
      const takes = position.takes ?? upTo(roomIn(position, pile));
      return takes.flatMap((take) => extras.map((extra) => ({ pile, take, ...extra })));
    })
    .filter((move) => isLegal(position, move));
}

export const apply = (position, move) => GAMES[position.game].apply(position, move);

export const nameOf = ({ pile, take, mergeInto, both, at }) => `${pile} ${take} ${mergeInto} ${both} ${at}`;

/** The variants of a game that can be played with this ending. */
export const variantsOf = (game, last) =>
  GAMES[game].variants.filter((fields) => GAMES[game].endings?.(fields).includes(last) ?? true);
