/** Reads a formula's `rule` as a reader would, from its text alone, and applies it to a position. */
import assert from "node:assert/strict";
import { valueIn, xorAll } from "./claims.js";
import { grundyValue, timesPhi, zeckendorf } from "./games.js";

const numbersIn = (text) => text.match(/\d+/g).map(Number);

/** Whether some rows are of a family of Kayles' exceptions, such as `D(5) 12 E(4, 1)`. */
function areOf(family, rows) {
  const parts = family.match(/[ED]\(.*?\)|\d+/g);
  const isRightCount = (part) => {
    const { length } = rows.filter((row) => numbersIn(part).includes(row));
    return /^\d/.test(part) ? length === 1 : length % 2 === (part[0] === "D" ? 1 : 0);
  };
  return rows.every((row) => numbersIn(family).includes(row)) && parts.every(isRightCount);
}

/**
 * Each statement, and what a reader learns from it. It is given the position's fields, its non-empty `sizes` and all
 * that was learnt before, and then the statement's own parts.
 */
const STATEMENTS = [
  [
    /lost sizes are .* they are (1 \+ )?(\d+)k\./,
    ({ n }, one, step) => ({ isLost: n % step === (one ? 1 : 0) }),
  ],
  [/they are (\d+) − (\d+)k\./, ({ n }, final, step) => ({ isLost: n <= final && (final - n) % step === 0 })],
  [/subtraction game on n, which is (\d+) less the total/, ({ n }, target) => ({ n: target - n })],
  [
    /n is lost exactly when g\(n\) = (\d)/,
    ({ n, takes }, value) => ({ isLost: grundyValue(takes, n) === +value }),
  ],

  [
    /its size mod \(n \+ 1\): here, mod (\d+)/,
    ({ sizes }, round) => ({ terms: sizes.map((size) => size % round) }),
  ],
  [/⊕\) of the sizes/, ({ sizes }) => ({ terms: sizes })],
  [/⊕\) of the numbers on the odd steps/, ({ piles }) => ({ terms: piles.filter((_, i) => i % 2 === 0) })],
  [
    /⊕\) of the (?:piles|rows)’ values/,
    (known) => ({ terms: known.sizes.map((size) => valueIn(known, size)) }),
  ],
  [/lost exactly when S, the nim-sum .* is 0/, ({ terms }) => ({ isLost: xorAll(terms) === 0 })],
  [
    /if none of them is above 1, it is lost when S is 1/,
    ({ terms }) => terms.every((term) => term <= 1) && { isLost: xorAll(terms) === 1 },
  ],
  [
    /reversed in .* exceptions: (.*?)\. E is/,
    ({ sizes, isLost }, list) => ({
      isLost: isLost !== list.split("; ").some((family) => areOf(family, sizes)),
    }),
  ],

  [
    /non-empty piles, is even, and S, the XOR .* of each pile less one, is 0/,
    ({ sizes }) => ({ isLost: sizes.length % 2 === 0 && xorAll(sizes.map((size) => size - 1)) === 0 }),
  ],
  [
    /if no pile is above 1, it is lost when n is odd/,
    ({ sizes, n }) => n <= 1 && { isLost: sizes.length % 2 === 1 },
  ],

  [
    /lost pairs, either way round, are \(⌊kφ⌋, ⌊kφ⌋ \+ k\)/,
    ({ piles: [a, b] }) => ({ isLost: Math.min(a, b) === timesPhi(Math.abs(a - b)) }),
  ],
  [
    /\(2, 2\) and \(0, 1\) stand in for k = 0 and k = 1/,
    ({ piles: [a, b] }) => Math.abs(a - b) <= 1 && { isLost: a + b === 1 || (a === 2 && b === 2) },
  ],

  [/let n be the pile less one/, ({ n }) => ({ n: n - 1 })],
  [
    /lost exactly when no term of that sum is within the limit/,
    ({ n, limit }) => ({ isLost: n <= 0 || zeckendorf(n).every((term) => term > limit) }),
  ],
  [/An empty pile is won/, ({ sizes }) => sizes.length === 0 && { isLost: false }],
];

export function verdictByRule(rule, position) {
  const known = { ...position, sizes: position.piles.filter(Boolean), n: Math.max(...position.piles) };
  for (const [pattern, learn] of STATEMENTS) {
    const [said, ...parts] = rule.match(pattern) ?? [];
    if (said) Object.assign(known, learn(known, ...parts));
  }
  assert.ok("isLost" in known, `it gives no verdict: ${rule}`);
  return known.isLost ? "loss" : "win";
}
