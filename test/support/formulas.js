/** Reads a formula as a reader would, from its text alone: works out every line, and checks what is said of it. */
import assert from "node:assert/strict";
import { valueIn, xorAll } from "./claims.js";
import { apply, GAMES, isLegal, isReversed, legalMoves, squareRoot, timesPhi, zeckendorf } from "./games.js";

const same = assert.deepEqual;
const live = ({ piles }) => piles.filter(Boolean);
const isLost = (position) => GAMES[position.game].isLost(position);
const highestBit = (n) => 1n << BigInt(n.toString(2).length - 1);

/** The terms of a position's nim-sum. */
function termsOf(position) {
  const sizes = position.game === "staircase" ? position.piles.filter((_, i) => i % 2 === 0) : live(position);
  return sizes.map((size) => valueIn(position, size));
}

const valueOfSize = (position, size) =>
  valueIn(position.game === "count" ? { ...position, game: "subtraction" } : position, size);

const OPERATIONS = { "⊕": (a, b) => a ^ b, "+": (a, b) => a + b, "−": (a, b) => a - b, mod: (a, b) => a % b };

/** The value of an expression: a BigInt, or a list of two. `letters` has those that earlier lines defined. */
function evaluate(text, position, letters) {
  const tokens = text.match(/\d+|mex|mod|\S/g);
  const expect = (token) => same(tokens.shift(), token, `${text} lacks ${token}`);
  const list = (close) => {
    const items = [expression()];
    while (tokens[0] === "," && tokens.shift()) items.push(expression());
    expect(close);
    return items;
  };

  function term() {
    const token = tokens.shift();
    if (/^\d/.test(token)) return BigInt(token);
    if (token === "…") return token;
    if (token === "(") {
      const items = list(")");
      return items.length > 1 ? items : items[0];
    }
    if (token === "⌊") {
      const k = term();
      expect("φ");
      expect("⌋");
      return (k + squareRoot(5n * k * k)) / 2n;
    }
    if (token === "g") return BigInt(valueOfSize(position, Number(term())));
    if (token === "mex") {
      expect("{");
      const options = tokens[0] === "}" && tokens.shift() ? [] : list("}");
      let least = 0n;
      while (options.includes(least)) least++;
      return least;
    }
    assert.ok(token in letters, `${token} has not been defined`);
    return letters[token];
  }

  /** Unlike signs never meet without brackets, so there is no precedence to agree on. */
  function expression() {
    let terms = [term()];
    const sign = tokens[0] in OPERATIONS ? tokens[0] : undefined;
    while (sign && tokens[0] === sign && tokens.shift()) terms.push(term());
    if (terms.includes("…")) terms = filledIn(terms, sign, position);
    return terms.reduce((a, b) => OPERATIONS[sign](a, b));
  }

  const value = expression();
  same(tokens, [], `${text} was not read to its end`);
  return value;
}

/** A shortened sum in full. What it does show must be the two ends of the real thing. */
function filledIn(shown, sign, position) {
  const spare = position.last === "loses" ? 1 : 0;
  const all = (sign === "+" ? zeckendorf(position.piles[0] - spare) : termsOf(position)).map(BigInt);
  same(shown, [...all.slice(0, shown.length - 2), "…", all.at(-1)]);
  return all;
}

/** Every side of a line is equal, or in the order that it says. A letter at the start is defined by it. */
function work(maths, position, letters) {
  const [, left, sign, right] = maths.match(/^(\d+) ([≤>]) (\d+)$/) ?? [];
  if (sign) {
    same([Number(left) <= Number(right), Number(right)], [sign === "≤", position.limit]);
    return BigInt(left);
  }
  const sides = maths.split(" = ");
  const letter = /^[A-Za-z]$/.test(sides[0]) ? sides.shift() : undefined;
  const [value, ...others] = sides.map((side) => evaluate(side, position, letters));
  for (const other of others) same(other, value, `${maths} is false`);
  if (letter) {
    letters[letter] = value;
    if (letter in MEANINGS)
      same(Number(value), MEANINGS[letter](position), `${letter} is not what the rule says`);
  }
  checkOptions(maths, position);
  return value;
}

const MEANINGS = {
  S: (position) => xorAll(termsOf(position)),
  k: ({ piles: [a, b] }) => Math.abs(a - b),
  n({ game, piles, target, last }) {
    if (game === "merge") return piles.filter(Boolean).length;
    return game === "count" ? target - piles[0] : piles[0] - (last === "loses" ? 1 : 0);
  },
};

/** A mex is of exactly the values that one move leaves. */
function checkOptions(maths, position) {
  const [, size, options] = maths.match(/^g\((\d+)\) = .*mex\{([\d, ]*)\}/) ?? [];
  if (!size || (position.game === "kayles" && size > 500)) return;
  const alone = { ...position, game: position.game === "kayles" ? "kayles" : "subtraction", piles: [+size] };
  const reached = legalMoves(alone).map((move) => xorAll(termsOf(apply(alone, move))));
  same(new Set(options.split(", ").filter(Boolean).map(Number)), new Set(reached));
}

/** Each way of telling a move, and the move that it means. */
const MOVES = [
  [/^take (\d+)$/, (_, take) => ({ pile: 0, take })],
  [/^take (\d+) from pile (\d+)$/, (_, take, pile) => ({ pile: pile - 1, take })],
  [/^take (\d+) from both piles$/, (_, take) => ({ pile: 0, take, both: true })],
  [
    /^take (\d+) from pile (\d+), merging the rest into pile (\d+)$/,
    (_, take, pile, into) => ({ pile: pile - 1, take, mergeInto: into - 1 }),
  ],
  [/^move (\d+) (?:off|down from) step (\d+)$/, (_, take, step) => ({ pile: step - 1, take })],
  [/^add (\d+)$/, (_, take) => ({ pile: 0, take })],
  [/^say (?:.* )?(\d+)$/, ({ piles }, total) => ({ pile: 0, take: total - piles[0] })],
  [
    /^move to \((\d+), (\d+)\)$/,
    ({ piles: [a, b] }, x, y) =>
      x === a ? { pile: 1, take: b - y } : { pile: 0, take: a - x, ...(y < b && { both: true }) },
  ],
  [/^knock down the row of (\d+)$/, ({ piles }, size) => ({ pile: piles.indexOf(size), take: size, at: 0 })],
  [
    /^knock down (\d+) at the end of the row of (\d+)$/,
    ({ piles }, take, size) => ({ pile: piles.indexOf(size), take, at: 0 }),
  ],
  [
    /^knock down (\d+), splitting the row of (\d+) into (\d+) and \d+$/,
    ({ piles }, take, size, at) => ({ pile: piles.indexOf(size), take, at }),
  ],
];

function readMove(told, position) {
  const plain = told.replace(/,(?=\d)/g, "");
  const [pattern, toMove] = MOVES.find(([each]) => each.test(plain)) ?? assert.fail(`"${told}" is no move`);
  return toMove(position, ...plain.match(pattern).slice(1).map(Number));
}

const sortedPiles = ({ piles }) => piles.map(BigInt).sort((a, b) => Number(a - b));
const isPair = (value, position) => value.every((size, i) => size === sortedPiles(position)[i]);
const areSmall = (numbers) => numbers.every((n) => n <= 1);
const smallestTerm = (n) => BigInt(zeckendorf(Number(n)).at(-1));

/**
 * Each remark, and whether it is true. It is given the line's `value`, the `letters` so far, the `position`, the
 * `move` and the `next` position, and then the numbers in the remark.
 */
const REMARKS = [
  ["and no term is above 1", ({ position }) => areSmall(termsOf(position))],
  ["and some term is above 1", ({ position }) => !areSmall(termsOf(position))],
  [
    "the value that (?:pile|step) (\\d+) must have",
    ({ value, next }, pile) => value === BigInt(valueIn(next, next.piles[pile - 1], pile - 1)),
  ],
  ["the value that the distance across must have", ({ value, next }) => value === BigInt(next.piles[0])],
  ["the value that the distance up must have", ({ value, next }) => value === BigInt(next.piles[1])],
  [
    "the value that the row of ([\\d,]*\\d) must have",
    ({ value, position, move: { pile, take, at } }, size) =>
      size === position.piles[pile] &&
      Number(value) === (valueIn(position, at) ^ valueIn(position, size - take - at)),
  ],
  ["as no other is above 1", ({ next }) => next.last === "loses" && areSmall(termsOf(next))],

  ["which is even", ({ value }) => value % 2n === 0n],
  ["which is odd", ({ value }) => value % 2n === 1n],
  [
    "from pile (\\d+), which has the highest bit of S",
    ({ value, letters, position, move }, pile) =>
      pile === move.pile + 1 &&
      Number(value) === position.piles[pile - 1] - 1 &&
      value & highestBit(letters.S),
  ],
  [
    "from pile (\\d+), and any pile will do, as S is 0",
    ({ value, letters, position, move }, pile) =>
      pile === move.pile + 1 && Number(value) === position.piles[pile - 1] - 1 && letters.S === 0n,
  ],
  [
    "from pile (\\d+), which lacks the highest bit of B",
    ({ value, letters, position, move }, pile) =>
      pile === move.mergeInto + 1 &&
      Number(value) === position.piles[pile - 1] - 1 &&
      !(value & highestBit(letters.B)),
  ],
  ["which turns A into B", ({ letters, move, next }) => BigInt(next.piles[move.pile] - 1) === letters.B],
  [
    "all of which goes, as B is 0",
    ({ letters, move, next }) => letters.B === 0n && next.piles[move.pile] === 0,
  ],
  [
    "which C’s pile receives as A’s pile goes",
    ({ value, position, move, next }) =>
      Number(value) === next.piles[move.mergeInto] - position.piles[move.mergeInto],
  ],
  ["and no pile is above 1", ({ position }) => areSmall(position.piles)],
  [
    "which leaves an odd number of piles, all of 1",
    ({ next }) => areSmall(next.piles) && live(next).length % 2 === 1,
  ],

  [
    "the stand-in for k = (\\d)",
    ({ value: [a, b], position }, k) =>
      Number(b - a) === k &&
      Number(a) !== timesPhi(k) &&
      isLost({ ...position, piles: [Number(a), Number(b)] }),
  ],
  ["which is this position", ({ value, position }) => isPair(value, position)],
  [
    "which is not this position",
    ({ value, letters, position }) => value[1] - value[0] === letters.k && !isPair(value, position),
  ],
  ["which is one move away", ({ value, next }) => isPair(value, next)],

  ["which has no term", ({ value }) => value === 0n],
  [
    "that is, the smallest term is (?:above|within) the limit",
    ({ value, letters }) => value === smallestTerm(letters.n),
  ],
  ["that is, the whole sum is within the limit", ({ value, letters }) => value === letters.n],

  [
    "the nim-sum with those parts in place of the row, and the position that is left is (an|no) exception",
    ({ value, next }, word) =>
      Number(value) === xorAll(termsOf(next)) && isReversed(next.piles) === (word === "an"),
  ],
  [
    "and this position is (an|no) exception",
    ({ position }, word) => isReversed(position.piles) === (word === "an"),
  ],
];

/** The remarks that no line has yet made. */
export const unusedRemarks = new Set(REMARKS.map(([pattern]) => pattern));

function checkRemarks(text, known) {
  let rest = text;
  while (rest) {
    const [pattern, isTrue] =
      REMARKS.find(([each]) => rest.match(`^, ${each}`)) ?? assert.fail(`unknown remark: ${rest}`);
    const [said, ...parts] = rest.match(`^, ${pattern}`);
    const numbers = parts.map((part) => (/\d/.test(part) ? Number(part.replaceAll(",", "")) : part));
    assert.ok(isTrue(known, ...numbers), `"${said}" is false`);
    unusedRemarks.delete(pattern);
    rest = rest.slice(said.length);
  }
}

/** Checks an unfinished position's lines in both languages, and gives the move that they end with, if any. */
export function checkLines(position, english, chinese) {
  same(chinese.length, english.length);
  const [ending, told] = english.at(-1).match(/, so the player to move (?:should )?(.*)\.$/);
  same(told === "loses", isLost(position));
  const move = isLost(position) ? undefined : readMove(told, position);
  const next = move && apply(position, move);
  if (move) assert.ok(isLegal(position, move) && isLost(next), "the move does not win");

  const letters = {};
  for (const [i, line] of english.entries()) {
    // In Chinese a full-width comma ends the arithmetic, which is the same in both languages.
    const [maths] = chinese[i].split("，");
    assert.ok(line.startsWith(maths), `the Chinese differs: ${maths}`);
    const value = work(maths, position, letters);
    const isLast = i === english.length - 1;
    checkRemarks(line.slice(maths.length, isLast ? -ending.length : undefined), {
      value,
      letters,
      position,
      move,
      next,
    });
    // Where the game has no table of values, the last line works out the amount.
    if (isLast && move && !position.takes) same(Number(value), move.take);
  }
  return move;
}
