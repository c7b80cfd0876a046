/**
 * What each kind of fact claims, held to exhaustive search. Where a fact states a rule, every move that the rule
 * describes is tried, and not only the one that the engine chose.
 */
import assert from "node:assert/strict";
import {
  apply,
  grundyValue,
  isLegal,
  isReversed,
  legalMoves,
  roomIn,
  rowValue,
  timesPhi,
  zeckendorf,
} from "./games.js";
import { isLost, search, searchMove } from "./search.js";

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const xorAll = (numbers) => Number(numbers.reduce((a, b) => a ^ BigInt(b), 0n));
const range = (count) => Array.from({ length: count }, (_, i) => i);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const same = assert.deepEqual;

const alone = (position, size) => ({ ...position, piles: [size] });
const live = ({ piles }) => piles.filter(Boolean);
const results = (position) => legalMoves(position).map((move) => apply(position, move));

/** The value of a pile, which in the staircase depends on where it is. */
export function valueIn({ game, limit, takes }, size, pile = 0) {
  if (game === "beans") return Number(BigInt(size) % (BigInt(limit) + 1n));
  if (game === "subtraction") return grundyValue(takes, size);
  if (game === "kayles") return rowValue(takes, size);
  if (game === "staircase") return pile % 2 === 0 ? size : 0;
  return game === "merge" ? Math.max(size - 1, 0) : size;
}

const values = (position) => position.piles.map((size, pile) => valueIn(position, size, pile));
const nimSum = (position) => xorAll(values(position));
const bits = (n) => [64, 32, 16, 8, 4, 2, 1].filter((power) => n & power);
const isSmall = (position) => values(position).every((value) => value <= 1);
const isBalanced = (position) => live(position).length % 2 === 0 && nimSum(position) === 0;

/** Some move fits the description, and every move that does wins. */
function everySuchMoveWins(position, fits) {
  const such = legalMoves(position).filter((move) => fits(apply(position, move), move));
  assert.ok(such.length > 0, "no move fits");
  for (const move of such) same(searchMove(position, move).verdict, "win");
}

/** The rule picks out exactly the lost positions, among this one and all that a move leads to. */
function decides(position, rule, applies = () => true) {
  for (const each of [position, ...results(position)].filter(applies)) same(isLost(each), rule(each));
}

/** There is a full round, and whatever is taken from one, the rest of it is a legal answer. */
function canFinish(position, { round }) {
  const moves = legalMoves(position).filter(({ pile }) => roomIn(position, pile) >= round);
  assert.ok(moves.length > 0, "there is no full round");
  for (const { pile, take } of moves)
    assert.ok(isLegal(apply(position, { pile, take }), { pile, take: round - take }));
}

/** Whatever the player to move does, some answer fits the description. */
function isAlwaysAnswered(position, fits) {
  for (const reply of results(position)) assert.ok(results(reply).some(fits), `no answer to ${reply.piles}`);
}

const isOver = (position) => legalMoves(position).length === 0;

/** A pair that is spoken of can be reached, one way round or the other. */
function isOnBoard({ piles }, pair) {
  assert.ok(
    pair.every((size, i) => size <= sorted(piles)[i]),
    `${pair} is not on the board`,
  );
}

const lostSizes = (position, upTo) => range(upTo + 1).filter((size) => isLost(alone(position, size)));
const keysFrom = (position, least) => lostSizes(position, position.target).filter((total) => total >= least);
const series = ({ first, step, final }) => range((final - first) / step + 1).map((i) => first + i * step);
const spareOf = ({ last }) => (last === "loses" ? 1 : 0);
const isEven = (position) => (position.game === "merge" ? isBalanced(position) : nimSum(position) === 0);
const isTwinned = (position) =>
  live(position).every((n, _, all) => all.filter((m) => m === n).length % 2 === 0);
const lostPairs = (position, most) =>
  range(most + 1).flatMap((a) =>
    range(most + 1)
      .filter((b) => a <= b && isLost({ ...position, piles: [a, b] }))
      .map((b) => [a, b]),
  );

/** Any move spoils it, and then some move restores it. If the last move loses, that holds until only 1s would stay. */
function evensUp(position, { endsOdd }, { faced }) {
  same(endsOdd, position.last === "loses");
  const isOnes = (each) => (position.game === "merge" ? live(each) : values(each)).every((n) => n <= 1);
  const isAim = (each) => (endsOdd && isOnes(each) ? !isEven(each) : isEven(each));
  assert.ok(isEven(faced));
  for (const reply of results(faced)) assert.ok(!isEven(reply) && results(reply).some(isAim));
  decides(faced, isAim);
}

function isOfFamily(position, family) {
  const counts = family.map(({ sizes }) => live(position).filter((size) => sizes.includes(size)).length);
  const fits = ({ rows }, i) =>
    ({ even: counts[i] % 2 === 0, odd: counts[i] % 2 === 1, one: counts[i] === 1 })[rows];
  return sum(counts) === live(position).length && family.every(fits);
}

/**
 * Each is given the position, its fact, and what the whole argument has: its `facts`, its `move` if it wins, and
 * the lost position that is `faced` at its end.
 */
export const CLAIMS = {
  verdict: (position, { verdict }) => same(verdict, search(position).verdict),
  over: (position, { last }) => same([legalMoves(position), last], [[], position.last]),
  tooFew: (position, { least }) =>
    assert.ok(
      least === position.takes[0] && position.piles.every((_, pile) => roomIn(position, pile) < least),
    ),
  finish: (position, _, { faced }) => same([position.last, legalMoves(faced)], ["wins", []]),
  finished: (_, __, { faced }) => same(legalMoves(faced), []),

  lastMove(position, { isWon }, { move, faced }) {
    same([position.last, isWon], ["loses", !!move]);
    assert.ok(!isOver(faced) && results(faced).every(isOver));
  },

  blocks(position) {
    assert.ok(values(position).some(Boolean), "there is nothing to split");
    same(values(position).map(bits).map(sum), values(position));
  },
  lamps(position, { odd }) {
    same(odd, bits(nimSum(position)));
    const isUsual = (each) =>
      position.last === "wins" || (position.game === "kayles" ? !isReversed(each.piles) : !isSmall(each));
    decides(position, isEven, isUsual);
  },
  exception(position, { pile }) {
    const evened = values(position).with(pile, values(position)[pile] ^ nimSum(position));
    assert.ok(position.last === "loses" && evened.every((value) => value <= 1));
    for (const next of results(position)) assert.ok(`${values(next)}` !== `${evened}` || !isLost(next));
  },
  mend(position, { pile, drop, gain }, { facts, move, faced }) {
    const source = facts.find(({ kind }) => kind === "source")?.pile;
    const odd = nimSum(position) ^ (values(position)[source] ?? 0);
    const had = values(position)[pile];
    same([drop, gain], [bits(odd & had), bits(odd & ~had)]);
    if (position.game === "kayles") same([move.pile, nimSum(faced)], [pile, 0]);
    else same(values(faced)[pile], had ^ odd);
  },
  fewer(position, { by }, { move, faced }) {
    same([by, by], [move.take, values(position)[move.pile] - values(faced)[move.pile]]);
  },
  even: evensUp,
  zeros(position) {
    assert.ok(position.last === "wins" && values(position).every((value) => value === 0));
    for (const reply of results(position)) assert.ok(nimSum(reply) > 0 && results(reply).some(isEven));
  },
  ones(position) {
    same(position.last, "loses");
    decides(position, (each) => sum(values(each)) % 2 === 1, isSmall);
  },
  toOnes(position, { pile, from, to, count }, { faced }) {
    same([from, values(position).with(pile, to)], [values(position)[pile], values(faced)]);
    same(count, sum(values(faced)));
  },
  oddOnes(_, __, { faced }) {
    const fits = (each) => isSmall(each) && sum(values(each)) % 2 === 1;
    assert.ok(fits(faced));
    for (const reply of results(faced)) assert.ok(results(reply).length === 0 || results(reply).some(fits));
  },

  endPair(position, { pair }) {
    same(pair, [0, spareOf(position)]);
    assert.ok(isLost({ ...position, piles: pair }));
  },
  secondPair(position, { pair }) {
    same(pair, lostPairs(position, 4)[1]);
    isOnBoard(position, pair);
  },
  morePairs(position, { pairs, mover }) {
    const all = lostPairs(position, 12);
    same(pairs, all.slice(2, 2 + pairs.length));
    for (const [i, [a, b]] of pairs.entries()) {
      isOnBoard(position, [a, b]);
      const unused = (used) => range(99).find((n) => !used.includes(n));
      const before = all.slice(0, 2 + i);
      same([a, b - a], [unused(before.flat()), mover === "rook" ? 0 : unused(before.map(([c, d]) => d - c))]);
    }
  },
  goldenRatio(position, { gap, smaller }) {
    assert.ok(smaller === timesPhi(gap) && isLost({ ...position, piles: [smaller, smaller + gap] }));
  },
  reachPair: (_, { pair }, { faced }) => same(pair, faced.piles),
  apart(_, { pair, isWon, mayEnd = false }, { move, faced }) {
    same([pair, isWon, mayEnd], [faced.piles, !!move, results(faced).some(isOver)]);
    assert.ok(!results(faced).some(isLost));
    for (const reply of results(faced)) assert.ok(isOver(reply) || results(reply).some(isLost));
  },

  spare(position) {
    const [size] = live(position);
    same([position.last, live(position).length], ["loses", 1]);
    same(isLost(position), isLost({ ...position, piles: [size - 1], last: "wins" }));
  },
  allOthers: (_, __, { faced }) => same(live(faced), [1]),
  lastOne: (position, { isWon }, { move, faced }) =>
    same([position.last, live(faced), isWon], ["loses", [1], !!move]),

  values(position, { worth }) {
    for (const size of range(Math.max(...position.piles) + 1)) {
      const reached = results(alone(position, size)).map(nimSum);
      same(
        valueIn(position, size),
        range(99).find((value) => !reached.includes(value)),
      );
    }
    if (worth.length > 0) same(worth, values({ ...position, piles: live(position) }));
  },
  period(position, { start, length, upTo }) {
    same(upTo, Math.max(...position.piles));
    for (let size = start; size + length <= upTo; size++)
      same(valueIn(position, size), valueIn(position, size + length));
  },

  rounds: canFinish,
  leftOver(position, { rounds, loose }, { move }) {
    same(spareOf(position) + rounds * (position.limit + 1) + loose, live(position)[0]);
    same(loose, move?.take ?? 0);
  },
  trail(position, { sizes }, { faced }) {
    same(series(sizes), lostSizes(position, live(faced)[0] - 1).reverse());
    isAlwaysAnswered(faced, ({ piles }) => sum(piles) === sizes.first);
  },
  noRounds(position, { limit }) {
    same(limit, position.limit);
    same(legalMoves(position), legalMoves({ ...position, game: "nim" }));
  },
  remainders(position, fact) {
    canFinish(position, fact);
    if (fact.loose.length > 0) same(fact.loose, values({ ...position, piles: live(position) }));
    same(isLost({ ...position, piles: values(position) }), isLost(position));
  },
  breakRound(position, { to }, { move: { pile }, faced }) {
    const rounds = ({ piles, limit }) => Math.floor(piles[pile] / (limit + 1));
    same([rounds(faced), values(faced)[pile]], [rounds(position) - 1, to]);
  },

  pin: (position) =>
    same(
      values(position).filter((_, pile) => position.piles[pile]),
      live(position).map((size) => size - 1),
    ),
  balance(position, { count, odd }) {
    same([count, odd], [live(position).length, bits(nimSum(position))]);
    decides(position, isBalanced, (each) => position.last === "wins" || each.piles.some((size) => size > 1));
  },
  onlyPins(position, { isFaced }) {
    assert.ok(live(position).every((size) => size === 1));
    same(isFaced, isLost(position));
    decides(position, (each) => live(each).length % 2 === 0);
  },
  anyPile(position, { count }) {
    same(count, live(position).length);
    everySuchMoveWins(position, () => true);
  },
  source(position, { pile, column }) {
    same(column, bits(nimSum(position))[0]);
    const fitting = range(position.piles.length).filter(
      (i) => position.piles[i] > 0 && (!column || values(position)[i] & column),
    );
    assert.ok(fitting.includes(pile));
    for (const each of fitting)
      assert.ok(results(position).some((next) => next.piles[each] === 0 && isBalanced(next)));
  },
  others: (position, { source, odd }) => same(odd, bits(nimSum(position) ^ values(position)[source])),
  whole: (position, _, { move, faced }) => same(faced.piles, position.piles.with(move.pile, 0)),
  supply(position, { source, moved }, { move, faced }) {
    same([source, moved], [move.pile, faced.piles[move.mergeInto] - position.piles[move.mergeInto]]);
  },
  balanced: evensUp,

  worth: (_, { size, value }, { move: { pile }, faced }) =>
    same([size, value], [faced.piles[pile], values(faced)[pile]]),
  bottom(position, { first, end }) {
    same(series({ first, step: 1, final: end }), lostSizes(position, end));
    for (const size of lostSizes(position, end)) {
      const next = results(alone(position, size));
      same(position.last === "wins" ? next : next.flatMap(legalMoves), []);
    }
  },
  climb(position, { next }, { facts }) {
    const { end } = facts.find(({ kind }) => kind === "bottom");
    same(
      next,
      lostSizes(position, live(position)[0]).find((size) => size > end),
    );
  },
  allOdd: ({ takes }) => assert.ok(takes.every((take) => take % 2 === 1)),
  byParity(position, { final }) {
    const sizes = range(live(position)[0] + 1);
    same(
      lostSizes(position, sizes.at(-1)),
      sizes.filter((size) => size % 2 === final),
    );
  },
  lostSizes: (position, { lost, upTo }) => same(lost, lostSizes(position, upTo)),
  reachLost: (_, { size }, { faced }) => same(size, sum(faced.piles)),
  stranded(_, { size }, { faced }) {
    assert.ok(size === sum(faced.piles) && !results(faced).some(isLost));
  },

  parts(position, { sizes, isRest }) {
    same([sizes, isRest], [zeckendorf(position.piles[0] - spareOf(position)), position.last === "loses"]);
  },
  smallestPart(position, { smallest, limit }, { facts, move }) {
    const { sizes } = facts.find(({ kind }) => kind === "parts");
    same([smallest, limit], [sizes.at(-1), position.limit]);
    same(move?.take, smallest > limit ? undefined : smallest);
  },
  outOfReach(_, { part, limit }, { facts, move, faced }) {
    same([part, limit], [facts.find(({ kind }) => kind === "parts").sizes.at(move ? -2 : -1), faced.limit]);
    assert.ok(limit < part);
    for (const reply of results(faced)) {
      const take = zeckendorf(reply.piles[0] - spareOf(reply)).at(-1);
      assert.ok(isLegal(reply, { pile: 0, take }) && isLost(apply(reply, { pile: 0, take })));
    }
  },

  aim: (position, { final, target }) => same([target, target - final], [position.target, spareOf(position)]),
  makeUp(position, fact) {
    canFinish(position, fact);
    assert.ok(isLost(alone(position, fact.final - fact.round)));
  },
  keyNumbers: (position, { keys }) =>
    same(
      series(keys),
      lostSizes(position, position.target).filter((total) => total > position.piles[0]),
    ),
  nextKey(position, { key, furthest }, { move }) {
    const [total] = position.piles;
    same(
      key,
      lostSizes(position, position.target).find((each) => each > total),
    );
    same(furthest, move ? undefined : total + position.limit);
    assert.ok(move ? total + move.take === key : furthest < key);
  },
  keyToKey(position, { keys, isWon }, { move, faced }) {
    const ahead = lostSizes(position, position.target).filter((total) => total > faced.piles[0]);
    same([series(keys), isWon], [ahead, !!move]);
    isAlwaysAnswered(faced, ({ piles }) => piles[0] === keys.first);
  },
  mustSay: (position, { target, isWon }, { move, faced }) =>
    same([position.last, faced.piles, isWon], ["loses", [target - 1], !!move]),
  lastKeys(position, { from, to, last }) {
    const totals = series({ first: from, step: 1, final: to });
    same([totals, last], [keysFrom(position, from), position.last]);
    for (const total of totals) {
      const next = results(alone(position, total));
      same(last === "wins" ? next : next.flatMap(legalMoves), []);
    }
  },
  oddAdding(position, { final }) {
    assert.ok(position.takes.every((take) => take % 2 === 1));
    same(keysFrom(position, 0), series({ first: final % 2, step: 2, final }));
  },
  workBack(position, { next }, { facts }) {
    const { from } = facts.find(({ kind }) => kind === "lastKeys");
    same(
      next,
      keysFrom(position, position.piles[0] + 1).findLast((key) => key < from),
    );
  },
  keysBack: (position, { keys }) => same(keys, keysFrom(position, position.piles[0] + 1).reverse()),
  keysRepeat(position, { from, length }) {
    for (let total = from; total - length >= position.piles[0]; total--)
      same(isLost(alone(position, total)), isLost(alone(position, total - length)));
  },
  reachKey: (_, { key }, { faced }) => same([key], faced.piles),
  noKey(_, { key, isWon }, { move, faced }) {
    same([[key], isWon], [faced.piles, !!move]);
    assert.ok(!results(faced).some(isLost));
  },

  twins(position, { isAll }) {
    same(isAll, isTwinned(position));
    assert.ok(new Set(live(position)).size < live(position).length);
  },
  ownMirror: (position, { size }, { move }) =>
    same([size, size], [position.piles[move.pile], 2 * move.at + move.take]),
  pairAll: (position) => everySuchMoveWins(position, isTwinned),
  copy(position, _, { faced }) {
    assert.ok(position.last === "wins" && isTwinned(faced));
    for (const reply of results(faced)) assert.ok(results(reply).some(isTwinned));
  },
  split(position, { values: worth }, { move: { pile, take, at } }) {
    const parts = [at, position.piles[pile] - take - at].filter(Boolean);
    same(worth, values({ ...position, piles: parts }));
  },
  families(position) {
    same(position.last, "loses");
    decides(position, (each) => (nimSum(each) === 0) !== isReversed(each.piles));
  },
  family(position, { family }) {
    for (const each of [position, ...results(position)]) assert.ok(!isOfFamily(each, family) || isLost(each));
  },
  reachFamily: (position, _, { facts }) =>
    everySuchMoveWins(position, (next) => isOfFamily(next, facts.find(({ family }) => family).family)),
  inFamily: (_, __, { facts, faced }) =>
    assert.ok(isOfFamily(faced, facts.find(({ family }) => family).family)),
  fewExceptions(position, { sizes }) {
    decides(position, isEven, (each) => live(each).some((size) => !sizes.includes(size)));
  },
  noException(_, { stranger }, { facts, faced }) {
    const { sizes } = facts.find(({ kind }) => kind === "fewExceptions");
    assert.ok(isEven(faced) && !isReversed(faced.piles));
    if (stranger) assert.ok(faced.piles.includes(stranger) && !sizes.includes(stranger));
  },

  idleSteps(position) {
    assert.ok(position.piles.slice(1).some(Boolean), "no stone will ever be on an even step");
    same(isLost(position), isLost({ ...position, piles: values(position) }));
  },
  fromAbove: (position, { by }, { move, faced }) =>
    same([by, by], [move.take, values(faced)[move.pile - 1] - values(position)[move.pile - 1]]),
};

/** Holds a whole argument to the search: each of its facts, its move, and what its pictures flag. */
export function checkArgument(given, facts) {
  const shows = facts.map((fact) => fact.shows ?? {});
  const moves = shows.flatMap(({ move }) => move ?? []);
  const [move] = moves;
  if (legalMoves(given).length > 0) same(moves.length, isLost(given) ? 0 : 1);
  if (move) {
    assert.ok(isLegal(given, move) && isLost(apply(given, move)));
    same(
      shows.map(({ position }) => position),
      [...Array(facts.length - 1).fill(undefined), apply(given, move)],
    );
  }
  for (const piles of shows.flatMap(({ picture }) => picture?.lost ?? [])) {
    const flagged = { ...given, piles };
    same(piles.length, given.piles.length, "a flagged position is not whole");
    const isAhead = piles.every((_, pile) => roomIn(flagged, pile) <= roomIn(given, pile));
    assert.ok(isAhead, `the flag on ${piles} is not on the board`);
    assert.ok(isLost(flagged));
  }

  // With no pinned stone, merge is argued as Nim.
  const isNim = given.game === "merge" && !facts.some(({ kind }) => kind === "pin");
  const position = isNim ? { ...given, game: "nim" } : given;
  const faced = move ? apply(position, move) : position;
  // Every other closing step promises that play goes on.
  const saysItEnds = ["over", "finished", "lastMove", "lastOne", "mustSay"].includes(facts.at(-1).kind);
  same(saysItEnds, results(faced).every(isOver), "the last step is wrong about whether play goes on");
  for (const fact of facts) {
    const { values: pictured = [] } = fact.shows?.picture ?? {};
    same(pictured, values({ ...position, piles: range(pictured.length) }));
    if (fact.left) same(sorted(fact.left.filter(Boolean)), sorted(live(faced)));
    CLAIMS[fact.kind](position, fact, { facts, move, faced });
  }
}
