import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STAGES } from "../../src/core/stages.js";
import { RULES } from "../../src/games/rules.js";
import { analyse } from "../../src/index.js";
import { positions } from "../support/arbitraries.js";
import { sum, valueIn, xorAll } from "../support/claims.js";
import { apply, FIBONACCI, GAMES } from "../support/games.js";
import { GAMES_AND_ENDINGS, IS_SWEEP, smallPositions } from "../support/search.js";

const numbersIn = (text) =>
  text
    .replace(/,(?=\d)/g, "")
    .match(/\d+/g)
    ?.sort() ?? [];

function checkBinary({ columns, rows }, position) {
  const counts = (size, pile) => (position.game === "staircase" ? pile % 2 === 0 : size > 0);
  const sizes = position.piles.filter(counts);
  // Where a pile is worth its size, one column serves for both. Near its end, merge is argued as Nim.
  const first = columns.findIndex((heading) => heading > 0);
  const values = sizes.map((size) => (first === 2 ? size : valueIn(position, size)));
  const worthOf = ({ cells }) => cells[first - 1];
  if (position.game !== "merge") expect(first === 2).toBe(/nim|staircase/.test(position.game));
  expect(rows.slice(0, Math.min(sizes.length, 24)).map((row) => [row.cells[1], worthOf(row)])).toEqual(
    sizes.slice(0, 24).map((size, i) => [size, values[i]]),
  );
  for (const row of rows)
    expect(sum(row.cells.slice(first).map((bit, i) => bit * columns[first + i]))).toBe(worthOf(row));
  const total = rows.at(-1);
  expect(worthOf(total)).toBe(xorAll(values));
  expect(worthOf(total)).toBe(xorAll(rows.slice(0, -1).map(worthOf)));
  expect(sum(total.marked.map((i) => Number(columns[i])))).toBe(worthOf(total));
}

/** For each kind of table, that its numbers are those of the position. */
const TABLES = {
  binary: checkBinary,
  "binary-after"(table, position) {
    const nameOfRow = (pile) => table.rows.find(({ cells }) => cells[0] === `Pile ${pile + 1}`);
    if (table.rows.length <= 25)
      checkBinary(table, {
        ...position,
        piles: position.piles.map((_, pile) => nameOfRow(pile)?.cells[1] ?? 0),
      });
    expect(table.rows.at(-1).cells[2]).toBe(0);
  },
  remainders({ columns, rows }, position) {
    const apart = columns.includes("Set apart");
    for (const [pile, { cells }] of rows.entries()) {
      const size = position.piles[pile];
      const kept = apart ? [Math.min(size, 1)] : [];
      const left = valueIn(position, size - sum(kept));
      expect(cells.slice(1)).toEqual([size, ...kept, (size - sum(kept) - left) / (position.limit + 1), left]);
    }
  },
  values({ columns, rows: [{ cells, marked }] }, position) {
    const sizes = columns.slice(1).map(Number);
    const isLost = (size) => GAMES[position.game].isLost({ ...position, piles: [size] });
    const isAlone = position.game === "subtraction" && position.piles.filter(Boolean).length === 1;
    const said = (size) => (isAlone ? (isLost(size) ? "lost" : "won") : valueIn(position, size));
    expect(cells.slice(1)).toEqual(sizes.map(said));
    expect(sizes).toEqual(expect.arrayContaining(position.piles.slice(0, 24).filter(Boolean)));
    expect(sizes.length).toBeLessThanOrEqual(40);
    expect(marked.map((i) => sizes[i - 1])).toEqual(sizes.filter(isLost));
  },
  keys({ rows: [{ cells }] }, position) {
    const keys = cells.slice(1);
    expect(keys.every((total) => GAMES.count.isLost({ ...position, piles: [total] }))).toBe(true);
    // None is missed out.
    for (const [i, key] of keys.entries()) {
      const before = keys[i - 1] ?? position.piles[0];
      expect(key).toBeGreaterThan(before);
      if (position.limit) expect(key - before).toBeLessThanOrEqual(position.limit + 1);
      else
        for (let total = before + 1; total < key; total++)
          expect(GAMES.count.isLost({ ...position, piles: [total] })).toBe(false);
    }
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
  const { text, tables, groups, steps } = reply.explanation;
  expect(tables.length).toBeLessThanOrEqual(2);
  for (const table of tables) {
    expect(table.rows.every(({ cells }) => cells.length === table.columns.length)).toBe(true);
    expect("key" in table).toBe(table.rows.some(({ marked }) => marked.length > 0));
    TABLES[table.id](table, position, reply);
  }
  expect(groups.map((parts) => sum(parts.map(({ size, count }) => size * count)))).toEqual(
    position.piles.slice(0, groups.length),
  );

  expect(steps.map((step) => step.text).join(" ")).toBe(text);
  const stages = steps.map(({ stage }) => stage);
  expect(STAGES).toEqual(expect.arrayContaining(stages));
  expect([stages[0], stages.at(-1)]).toEqual([steps.length > 1 ? "verdict" : "result", "result"]);
  expect(stages.map((stage) => stage === "move")).toEqual(steps.map((step) => "move" in step));
  const pointedAt = steps.flatMap((step) => [
    ...step.piles.map((pile) => position.piles[pile]),
    ...step.groups.map(({ pile, group }) => groups[pile][group]),
    ...step.cells.map(({ table, row, column }) => tables[table].rows[row].cells[column]),
  ]);
  expect(pointedAt.includes(undefined)).toBe(false);

  // The Chinese says the same: it has the same numbers, but for the 1s that a language may spell out.
  const chinese = analyse({ ...position, lang: "zh" });
  expect(chinese.explanation.steps.map((step) => step.text).join("")).toBe(chinese.explanation.text);
  expect(chinese.explanation.steps.length).toBe(steps.length);
  const telling = (sentence) => [...new Set(numbersIn(sentence))].filter((number) => number !== "1");
  expect(telling(chinese.explanation.text + chinese.rules)).toEqual(telling(text + reply.rules));
  expect(JSON.stringify([reply, chinese])).not.toMatch(/undefined|NaN|Infinity|e\+/);
  expect(chinese.explanation.text.replace(/Sibert|Conway/g, "") + chinese.rules).not.toMatch(/[a-z]/i);
}

describe.each(GAMES_AND_ENDINGS)("the explanation of %s, the last move %s", (game, last) => {
  test("has true tables, and steps that point into them, for small positions", () => {
    for (const position of smallPositions(game, last, IS_SWEEP ? 10 : 5)) check(position);
  });

  test("and for large ones", () => {
    fc.assert(fc.property(positions(game, last, 1, 30), check), { numRuns: IS_SWEEP ? 100 : 20 });
  });

  test("has rules that name the ending played", () => {
    const [position] = smallPositions(game, last);
    expect(analyse(position).rules.endsWith(` ${last}.`)).toBe(true);
    expect(analyse({ ...position, lang: "zh" }).rules.endsWith(last === "wins" ? "赢。" : "输。")).toBe(true);
  });
});

const textOf = (request) => analyse(request).explanation.text;

test.each([
  [{ game: "subtraction", piles: 2, takes: "3,5" }, "smaller than the least that a move takes, 3."],
  [{ piles: "5,6" }, "Because the last move loses, that would lose."],
  [{ game: "merge", piles: "1,5,4" }, "take 2 from pile 2, merging the rest into pile 1."],
  [{ game: "merge", piles: "2,6,5" }, "any pile will do"],
  [{ game: "count", target: 30, limit: 2 }, "the key numbers: 3, 6, 9, …, 30."],
  [
    { game: "subtraction", piles: 21, takes: "1,3,7" },
    "Every amount is odd, so each move turns an even size into",
  ],
  [{ game: "subtraction", piles: 21, takes: "1,3,7" }, "The lost sizes are the even ones."],
  [
    { game: "count", target: 24, takes: "1,3,5" },
    "Every amount is odd, so the total is odd and even by turns.",
  ],
  [
    { game: "count", piles: 23, target: 24, takes: "2,3" },
    "Even the smallest amount, 2, would pass the target.",
  ],
  [{ game: "wythoff", piles: "0,1", last: "loses" }, "Only the last move is left. You must make it"],
  [{ game: "wythoff", piles: "7,10", board: "grid" }, "So move to (7, 4)."],
  [{ game: "wythoff", piles: "1001,1620" }, "(1001, 1620)"],
  [{ game: "kayles", piles: "5,4,4", last: "loses" }, "This family is lost: "],
])("%j is explained with: %s", (request, phrase) => {
  expect(textOf(request)).toContain(phrase);
});

test.each([
  // The squares up to 20 repeat every 5, but all the squares do not.
  [{ game: "subtraction", piles: 20, takes: "squares" }, /repeat/],
  [{ game: "subtraction", piles: 21, takes: "1,3,7" }, /value/],
  [{ game: "count", target: 5, limit: 34 }, /35/],
  [{ game: "count", target: 5, limit: 34, last: "loses" }, /35/],
  [{ game: "count", piles: 1, target: 9, limit: 3, lang: "zh" }, /差一点/],
  [{ game: "wythoff", piles: "7,10", board: "grid" }, /pile|take/],
  [{ piles: "1,1" }, /up to 4|round/],
  // The board has a lamp for the number of piles too, and here it is lit.
  [{ game: "merge", piles: "1,1,1" }, /No column is odd/],
  [{ game: "merge", piles: "2,6,5" }, /No column is odd/],
  [{ game: "count", target: 24, takes: "2,3" }, /\bsay|pile|take/],
  [{ game: "kayles", piles: "1,3,6" }, /row \d/i],
])("%j is explained without %s", (request, pattern) => {
  expect(textOf(request)).not.toMatch(pattern);
});

// Pages open an explanation by these names, so they may never change.
test.each([
  [{ piles: 20 }, "verdict pinned rounds move result"],
  [{ piles: "5,6", last: "wins" }, "verdict rounds blocks lamps mend move result"],
  [{ game: "nim", piles: "3,1", last: "loses" }, "verdict exception mend move result"],
  [{ game: "merge", piles: "1,5,4" }, "verdict pinned blocks lamps source mend move result"],
  [{ game: "subtraction", piles: 20, takes: "1,3,4" }, "verdict end pattern move result"],
  [{ game: "wythoff", piles: "7,10" }, "verdict end pattern move result"],
  [{ game: "fibonacci", piles: 20 }, "verdict parts move result"],
  [{ game: "count" }, "verdict end pattern move result"],
  [{ game: "kayles", piles: 10 }, "verdict mirror move result"],
  [{ game: "staircase", piles: "2,3,4,1" }, "verdict values blocks lamps mend move result"],
])("%j has the stages %s", (request, stages) => {
  const { steps } = analyse(request).explanation;
  expect([...new Set(steps.map(({ stage }) => stage))]).toEqual(stages.split(" "));
});

test("a choice of two amounts is not a range", () => {
  expect(analyse({ piles: 5, limit: 2 }).rules).toContain("1 or 2 beans");
});

test("the usual starts are explained in a few short steps, and merge's odd case in a few more", () => {
  const lengthOf = (request) => {
    const { steps, text } = analyse(request).explanation;
    return { steps: steps.length, words: text.split(" ").length };
  };
  const starts = Object.entries(RULES).map(([game, { opening }]) => ({ game, ...opening }));
  const usual = starts.filter(({ game }) => game !== "merge").map(lengthOf);
  expect(Math.max(...usual.map(({ steps }) => steps))).toBeLessThanOrEqual(7);
  expect(sum(usual.map(({ words }) => words)) / usual.length).toBeLessThanOrEqual(85);
  const odd = lengthOf({ game: "merge", piles: "1,5,4" });
  expect([odd.steps <= 9, odd.words <= 150]).toEqual([true, true]);
});

test("groups run as the pieces stand, with those taken first at the end", () => {
  expect(analyse({ piles: 20, limit: 3, last: "loses" }).explanation.groups).toEqual([
    [
      { size: 1, count: 1 },
      { size: 4, count: 4 },
      { size: 3, count: 1 },
    ],
  ]);
});

test("the steps of merge's odd case mark the blocks that they speak of", () => {
  const { steps, tables } = analyse({ game: "merge", piles: "1,5,4" }).explanation;
  const marked = (start) =>
    steps
      .find(({ text }) => text.startsWith(start))
      .cells.map(({ table, row, column }) => {
        const { columns, rows } = tables[table];
        return `${rows[row].cells[0]}, column ${columns[column]}: ${rows[row].cells[column]}`;
      });
  expect(marked("Choose a pile")).toEqual(["Pile 2, column 4: 1"]);
  expect(marked("Without pile 2")).toEqual(["Pile 3, column 2: 1", "Pile 3, column 1: 1"]);
});

test("a table of values has the pile on the board, and the sizes that its moves leave", () => {
  const [{ columns }] = analyse({ game: "subtraction", takes: "1,4,9,16,25", piles: 60 }).explanation.tables;
  expect(columns.slice(-6)).toEqual(["35", "44", "51", "56", "59", "60"]);
});
