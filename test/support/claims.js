/**
 * What each kind of fact claims, held to exhaustive search. Where a fact states a rule, every move that the rule
 * describes is tried, and not only the one that the engine chose.
 */
import assert from "node:assert/strict";
import {
  apply,
  FIBONACCI,
  grundyValue,
  isLegal,
  isReversed,
  legalMoves,
  rowValue,
  timesPhi,
} from "./games.js";
import { search, searchMove } from "./search.js";

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const xorAll = (numbers) => Number(numbers.reduce((a, b) => a ^ BigInt(b), 0n));
const range = (count) => Array.from({ length: count }, (_, i) => i);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const same = assert.deepEqual;

const isLost = (position) => search(position).verdict === "loss";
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

/** Whatever is taken from a group, the rest of it is a legal answer. */
function canFinish(position, { group }) {
  same(group, position.limit + 1);
}

const valueChange = (position, { pile, from, to }) => {
  same(values(position)[pile], from);
  const sumAfter = xorAll([nimSum(position), from, to]);
  const isUntouched = (move) =>
    move.pile !== pile && !(position.game === "staircase" && move.pile === pile + 1);
  everySuchMoveWins(
    position,
    (next, move) =>
      !isUntouched(move) &&
      nimSum(next) === sumAfter &&
      (position.game !== "merge" || live(next).length === live(position).length),
  );
};

const hasValuesOfMex = (position) => {
  for (const size of range(Math.max(...position.piles) + 1)) {
    const reached = results(alone(position, size)).map(nimSum);
    same(
      valueIn(position, size),
      range(99).find((value) => !reached.includes(value)),
    );
  }
};

export const CLAIMS = {
  verdict: (position, { verdict }) => same(verdict, search(position).verdict),
  over: (position, { last }) => same([legalMoves(position), last], [[], position.last]),
  tooFew: ({ piles, takes }, { least }) =>
    assert.ok(least === takes[0] && piles.every((size) => size < least)),
  winBy(position, { move }) {
    assert.ok(isLegal(position, move));
    same(searchMove(position, move).verdict, "win");
  },
  holdOut(position, { move, plies }) {
    same([searchMove(position, move), search(position)], Array(2).fill({ verdict: "loss", plies }));
  },
  reach(position, { from, options, winning }) {
    const names = (lists) => [...new Set(lists.map((piles) => `${sorted(piles)}`))].sort();
    const piles = (positions) => positions.map((each) => each.piles);
    same(from, position.piles[0]);
    same([names(options), options.length], [names(piles(results(position))), names(options).length]);
    same(names(winning), names(piles(results(position).filter(isLost))));
  },

  binary: (_, { example }) => same(bits(sum(example)), example),
  columns: (position, { odd }) => same(odd, bits(nimSum(position))),
  evenColumns(position, { isWon, last }) {
    const fits = (each) => nimSum(each) === 0 && (last === "wins" || !isSmall(each));
    same(last, position.last);
    for (const each of last === "loses" ? [position, ...results(position)] : []) {
      if (values(each).filter((value) => value > 1).length !== 1) continue;
      everySuchMoveWins(each, (next) => isSmall(next) && nimSum(next) === 1);
    }
    if (isWon) return everySuchMoveWins(position, fits);
    assert.ok(fits(position) && isLost(position) && results(position).every((next) => nimSum(next) !== 0));
  },
  ones(position, { isWon, count }) {
    const fits = (each) => isSmall(each) && sum(values(each)) === count;
    same([position.last, count % 2], ["loses", 1]);
    decides(position, (each) => sum(values(each)) % 2 === 1, isSmall);
    if (isWon) everySuchMoveWins(position, fits);
    else assert.ok(fits(position));
  },
  /** It follows the rule before it. */
  change(position, fact, facts) {
    valueChange(position, fact);
    const after = values(position).with(fact.pile, fact.to);
    const rule = facts[facts.indexOf(fact) - 1];
    const isEndgame = position.last === "loses" && after.every((value) => value <= 1);
    same(fact.isEndgame, isEndgame);
    same(
      [rule.kind, isEndgame ? sum(after) : xorAll(after)],
      isEndgame ? ["ones", rule.count] : ["evenColumns", 0],
    );
  },

  value(position, { size, value, reached }) {
    same([size, value], [position.piles[0], nimSum(position)]);
    same(reached, sorted([...new Set(results(position).map(nimSum))]));
  },
  period(position, { start, length }) {
    const repeatsAt = (size, by = length) => valueIn(position, size) === valueIn(position, size + by);
    const repeats = (by) => range(200).every((i) => repeatsAt(start + i, by));
    assert.ok(
      repeats(length) && !(start > 0 && repeatsAt(start - 1)) && !range(length).slice(1).some(repeats),
    );
  },
  lostValue(position, { value }) {
    decides(position, (each) => nimSum(each) === value);
    same(value, position.last === "loses" ? 1 : 0);
  },

  rounds(position, fact) {
    canFinish(position, fact);
    same(isLost({ ...position, piles: values(position) }), isLost(position));
  },
  lostSizes(position, { group, left, sizes }) {
    const lost = range(3 * group).filter((size) => isLost(alone(position, size)));
    same([sizes, lost.map((size) => size % group)], [lost, [left, left, left]]);
  },
  division: ({ piles, limit }, { size, group, left }) =>
    same([size, group, left], [piles[0], limit + 1, size % group]),
  breakGroup(position, { pile, to }) {
    const groups = ({ piles, limit }) => Math.floor(piles[pile] / (limit + 1));
    everySuchMoveWins(position, (next) => groups(next) === groups(position) - 1 && values(next)[pile] === to);
  },
  remainders: canFinish,
  sizesAreValues: (position) => same(values(position), position.piles),

  singles(position, { count, isWon }) {
    const areSingles = (each) => each.piles.every((size) => size <= 1);
    const fits = (each) => areSingles(each) && live(each).length === count;
    same([position.last, count % 2], ["loses", 1]);
    decides(position, (each) => live(each).length % 2 === 1, areSingles);
    if (isWon) everySuchMoveWins(position, fits);
    else assert.ok(fits(position));
  },
  lessOne: (position) =>
    same(
      values(position).filter((_, pile) => position.piles[pile]),
      live(position).map((size) => size - 1),
    ),
  balanced(position, { last }) {
    same(last, position.last);
    decides(position, isBalanced, (each) => last === "wins" || each.piles.some((size) => size > 1));
    assert.ok(!isBalanced(position) || !results(position).some(isBalanced));
  },
  pileCount(position, { count }) {
    same(count, live(position).length);
    assert.ok(!results(position).some((next) => live(next).length % 2 === 1 && isLost(next)));
  },
  rebalance(position, fact) {
    valueChange(position, fact);
    assert.ok(fact.to < fact.from && xorAll([nimSum(position), fact.from, fact.to]) === 0);
  },
  source(position, { pile, column }) {
    same(column, bits(nimSum(position))[0]);
    const fitting = range(position.piles.length).filter(
      (i) => position.piles[i] > 0 && (!column || values(position)[i] & column),
    );
    assert.ok(fitting.includes(pile));
    for (const each of fitting)
      assert.ok(results(position).some((next) => next.piles[each] === 0 && isLost(next)));
  },
  others(position, { source, odd }) {
    same(odd, bits(nimSum(position) ^ values(position)[source]));
    if (odd.length === 0)
      everySuchMoveWins(position, (_, move) => move.pile === source && move.take === position.piles[source]);
  },
  target(position, { source, pile, column, from, to }) {
    const others = nimSum(position) ^ values(position)[source];
    same([column, from, to], [bits(others)[0], values(position)[pile], from ^ others]);
    const fitting = range(position.piles.length).filter(
      (i) => i !== source && position.piles[i] > 0 && !(values(position)[i] & column),
    );
    assert.ok(fitting.includes(pile));
    for (const each of fitting) {
      const grown = values(position)[each] ^ others;
      everySuchMoveWins(
        position,
        (next, move) => move.pile === source && move.mergeInto === each && values(next)[each] === grown,
      );
    }
  },
  transfer(position, { source, target, take, moved }) {
    same(take + moved, position.piles[source]);
    everySuchMoveWins(
      position,
      (_, move) => move.pile === source && move.take === take && move.mergeInto === target,
    );
  },
  restored(position, { move, count }) {
    const next = apply(position, move);
    assert.ok(isLegal(position, move) && isBalanced(next) && isLost(next) && live(next).length === count);
  },

  sizeValues: hasValuesOfMex,

  lostPairs(position, { pairs, last }) {
    same(last, position.last);
    for (const [gap, [a, b]] of pairs.entries()) {
      assert.ok(b - a === gap && isLost({ ...position, piles: [a, b] }));
      const unused = range(99).find((n) => !pairs.slice(0, gap).flat().includes(n));
      if (last === "wins" || gap >= 2) same(a, unused);
    }
  },
  apart: (position) => assert.ok(!isLost(position) || !results(position).some(isLost)),
  goldenRatio(position, { gap, smaller }) {
    assert.ok(smaller === timesPhi(gap) && isLost({ ...position, piles: [smaller, smaller + gap] }));
  },
  pair(position, { piles, reaches }) {
    same([piles, isLost(position)], [position.piles, !reaches]);
    if (reaches) everySuchMoveWins(position, (next) => `${next.piles}` === `${reaches}`);
  },

  setAside(position, { rest }) {
    same([position.last, rest], ["loses", position.piles[0] - 1]);
    same(isLost(position), isLost({ ...position, piles: [rest], last: "wins" }));
  },
  parts({ piles, last }, { sizes }) {
    let left = piles[0] - (last === "loses" ? 1 : 0);
    for (const size of sizes) {
      same(
        size,
        FIBONACCI.findLast((term) => term <= left),
      );
      left -= size;
    }
    same(left, 0);
  },
  smallestPart(position, { smallest, limit, next }, facts) {
    const { sizes } = facts.find(({ kind }) => kind === "parts");
    same([smallest, next, limit], [sizes.at(-1), sizes.at(-2), position.limit]);
    assert.ok(!(next <= 2 * smallest));
    if (smallest > limit) assert.ok(isLost(position));
    else everySuchMoveWins(position, (_, move) => move.take === smallest);
  },

  makeUp: canFinish,
  keyNumbers(position, { first, group, final, target }) {
    const lost = range(position.target + 1).filter(
      (total) => isLost(alone(position, total)) && (total > 0 || final === 0),
    );
    same(
      range((final - first) / group + 1).map((i) => first + i * group),
      lost,
    );
    same([target, target - final], [position.target, position.last === "loses" ? 1 : 0]);
  },
  nextKey(position, { total, key, isInReach }) {
    same(total, position.piles[0]);
    same(
      key,
      range(position.target + 1).find((each) => each > total && isLost(alone(position, each))),
    );
    same(isInReach, key - total <= position.limit);
    assert.ok(isInReach || key === undefined || key - total === position.limit + 1);
  },

  mirror(position, { take, half }) {
    same([position.last, position.piles], ["wins", [2 * half + take]]);
    everySuchMoveWins(position, (_, move) => move.take === take && move.at === half);
  },
  rowValues: hasValuesOfMex,
  split(position, { pile, sizes, values: worth }) {
    same(
      worth,
      sizes.map((size) => valueIn(position, size)),
    );
    const parts = ({ take, at }) => [at, position.piles[pile] - take - at].filter(Boolean);
    everySuchMoveWins(position, (_, move) => move.pile === pile && `${parts(move)}` === `${sizes}`);
  },
  exceptions(position) {
    same(position.last, "loses");
    decides(position, (each) => (nimSum(each) === 0) !== isReversed(each.piles));
  },
  ending(position, { move, rows, total, isException }) {
    const faced = move ? apply(position, move) : position;
    same(rows, live(faced));
    same([total, isException, isLost(faced)], [nimSum(faced), isReversed(faced.piles), true]);
  },

  idleSteps: (position) => same(isLost(position), isLost({ ...position, piles: values(position) })),
  raise(position, { pile, to }) {
    const take = to - position.piles[pile];
    const raised = apply(position, { pile: pile + 1, take });
    assert.ok(
      isLegal(position, { pile: pile + 1, take }) && isLost(raised) && !isLost(apply(raised, { pile, take })),
    );
  },
  countedSteps: (position) =>
    same(isLost(position), isLost({ ...position, game: "nim", piles: values(position) })),
};
