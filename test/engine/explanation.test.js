import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse, solve } from "../../src/index.js";
import { positions } from "../support/arbitraries.js";
import { apply, FIBONACCI, GAMES, grundyValue } from "../support/games.js";
import { GAMES_AND_ENDINGS, smallPositions } from "../support/search.js";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const xorAll = (numbers) => Number(numbers.reduce((a, b) => a ^ BigInt(b), 0n));
const numbersIn = (text) => text.match(/\d+/g)?.sort() ?? [];

function valueIn({ game, limit, takes }, size) {
  if (game === "beans") return Number(BigInt(size) % (BigInt(limit) + 1n));
  if (game === "subtraction") return grundyValue(takes, size);
  return game === "merge" ? size - 1 : size;
}

function checkBinary({ columns, rows }, position) {
  const sizes = position.piles.filter(Boolean);
  const values = sizes.map((size) => valueIn(position, size));
  const shown = rows.slice(0, Math.min(sizes.length, 24));
  expect(shown.map(({ cells }) => cells.slice(1, 3))).toEqual(
    sizes.slice(0, 24).map((n, i) => [n, values[i]]),
  );
  for (const { cells } of rows)
    expect(sum(cells.slice(3).map((bit, i) => bit * columns[i + 3]))).toBe(cells[2]);
  const { cells, marked } = rows.at(-1);
  expect(cells[2]).toBe(xorAll(values));
  expect(cells[2]).toBe(xorAll(rows.slice(0, -1).map((row) => row.cells[2])));
  expect(sum(marked.map((i) => Number(columns[i])))).toBe(cells[2]);
}

/** For each kind of table, that its numbers are those of the position. */
const TABLES = {
  binary: checkBinary,
  "binary-after"(table, position, { winning }) {
    checkBinary(table, apply(position, winning[0]));
    expect(table.rows.at(-1).cells[2]).toBe(0);
  },
  remainders({ rows }, position) {
    for (const [pile, { cells }] of rows.entries()) {
      const size = position.piles[pile];
      const left = valueIn(position, size);
      expect(cells.slice(1)).toEqual([size, (size - left) / (position.limit + 1), left]);
    }
  },
  values({ columns, rows }, position, { explanation }) {
    expect(rows[0].cells.slice(1)).toEqual(columns.slice(1).map((size) => valueIn(position, Number(size))));
    const [start, length] = explanation.text
      .match(/From size (\d+) on, the values repeat every (\d+)/)
      .slice(1)
      .map(Number);
    const repeatsAt = (size) => valueIn(position, size) === valueIn(position, size + length);
    expect(Array.from({ length: 99 }, (_, i) => start + i).every(repeatsAt)).toBe(true);
    expect(start > 0 && repeatsAt(start - 1)).toBe(false);
  },
  pairs({ rows }, position, { winning }) {
    for (const { cells } of rows) {
      expect(cells[2] - cells[1]).toBe(cells[0]);
      expect(GAMES.wythoff.isLost({ ...position, piles: cells.slice(1) })).toBe(true);
    }
    const { piles } = winning[0] ? apply(position, winning[0]) : position;
    const marked = rows.filter((row) => row.marked.length > 0).map((row) => row.cells.slice(1));
    expect(marked).toEqual([piles.toSorted((a, b) => a - b)]);
  },
  terms({ rows }, { piles, last }, { winning }) {
    const places = rows.map(({ cells }) => FIBONACCI.indexOf(cells[0]));
    expect(places.every((place, i) => place >= (places[i + 1] ?? -2) + 2)).toBe(true);
    expect(sum(rows.map(({ cells }) => cells[0]))).toBe(piles[0] - (last === "loses" ? 1 : 0));
    const marked = rows.filter((row) => row.marked.length > 0).map((row) => row.cells[1]);
    expect(marked).toEqual(winning.map((move) => move.take));
  },
};

function check(position) {
  const reply = analyse(position);
  const { text, tables, groups } = reply.explanation;
  for (const table of tables) {
    for (const { cells } of table.rows) expect(cells.length).toBe(table.columns.length);
    TABLES[table.id](table, position, reply);
  }
  for (const [pile, parts] of groups.entries()) {
    expect(sum(parts.map(({ size, count }) => size * count))).toBe(position.piles[pile]);
  }
  expect(text.startsWith("The player to move can win")).toBe(reply.verdict === "win" && !reply.over);
  if (reply.winningCount > 0)
    expect(text).toMatch(new RegExp(`To win, take ${solve(position).best.take}\\b`));
  const nimSum = text.match(/their nim-sum is (\d+)/)?.[1];
  if (nimSum) {
    expect(Number(nimSum)).toBe(tables.at(-1).rows.at(-1).cells[2]);
    expect(nimSum === "0").toBe(reply.verdict === "loss");
  }

  // The Chinese says the same: it has the same numbers, but for the 1s that a language may spell out.
  const chinese = analyse({ ...position, lang: "zh" });
  const telling = (sentence) => [...new Set(numbersIn(sentence))].filter((number) => number !== "1");
  expect(telling(chinese.explanation.text + chinese.rules)).toEqual(telling(text + reply.rules));
  expect(JSON.stringify([reply, chinese])).not.toMatch(/undefined|NaN|Infinity|e\+/);
  expect(chinese.explanation.text.replace("SG", "") + chinese.rules).not.toMatch(/[a-z]/i);
}

describe.each(GAMES_AND_ENDINGS)("the explanation of %s, the last move %s", (game, last) => {
  test("is true of every small position", () => {
    for (const position of smallPositions(game, last, 9)) check(position);
  });

  test("is true of large ones", () => {
    fc.assert(fc.property(positions(game, last, 1, 30), check), { numRuns: 40 });
  });

  test("has rules that name the ending played", () => {
    const [position] = smallPositions(game, last);
    expect(analyse(position).rules.endsWith(` ${last}.`)).toBe(true);
    expect(analyse({ ...position, lang: "zh" }).rules.endsWith(last === "wins" ? "赢。" : "输。")).toBe(true);
  });
});

test.each([
  [{ game: "subtraction", piles: 2, takes: "3,5" }, "smaller than the least that a move takes, 3."],
  [{ game: "merge", piles: "3,0,3" }, "There are 2 non-empty piles"],
  // Here there are two ways to win, and the text must not deny the other.
  [{ piles: "4,3" }, "one way to win is"],
  [{ piles: "4,2" }, "Making every column even wins."],
])("%j is explained with: %s", (position, phrase) => {
  expect(analyse(position).explanation.text).toContain(phrase);
});
