import fc from "fast-check";
import { describe, expect, test } from "vitest";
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
  "binary-after"(table, position) {
    const nameOfRow = (pile) => table.rows.find(({ cells }) => cells[0] === `Pile ${pile + 1}`);
    if (table.rows.length <= 25)
      checkBinary(table, {
        ...position,
        piles: position.piles.map((_, pile) => nameOfRow(pile)?.cells[1] ?? 0),
      });
    expect(table.rows.at(-1).cells[2]).toBe(0);
  },
  remainders({ rows }, position) {
    for (const [pile, { cells }] of rows.entries()) {
      const size = position.piles[pile];
      const left = valueIn(position, size);
      expect(cells.slice(1)).toEqual([size, (size - left) / (position.limit + 1), left]);
    }
  },
  values({ columns, rows: [{ cells, marked }] }, position) {
    const sizes = columns.slice(1).map(Number);
    expect(cells.slice(1)).toEqual(sizes.map((size) => valueIn(position, size)));
    expect(sizes).toEqual(expect.arrayContaining(position.piles.slice(0, 24)));
    expect(sizes.length).toBeLessThanOrEqual(40);
    expect(marked.map((i) => sizes[i - 1])).toEqual(
      sizes.filter((size) => GAMES[position.game].isLost({ ...position, piles: [size] })),
    );
  },
  keys({ rows: [{ cells }] }, position) {
    const keys = cells.slice(1);
    expect(keys.every((total) => GAMES.count.isLost({ ...position, piles: [total] }))).toBe(true);
    expect(
      keys.every(
        (key, i) => key > position.piles[0] && key - (keys[i - 1] ?? position.piles[0]) <= position.limit + 1,
      ),
    ).toBe(true);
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

test.each([
  [{ game: "subtraction", piles: 2, takes: "3,5" }, "smaller than the least that a move takes, 3."],
  [{ game: "merge", piles: "3,0,3" }, "There are 2 non-empty piles"],
  // Here there are two ways to win, and the text must not deny the other.
  [{ piles: "4,3" }, "one way to win is"],
  // Taking 1 from pile 2 makes every column even, and loses.
  [{ piles: "5,6" }, "makes every column even wins, as long as it leaves some value above 1."],
  [{ piles: "5,6" }, "from 1 to 2 makes every column even. A remainder can go up like this"],
  [{ piles: 5 }, "perfect play. From 5 you can leave 4, 3 or 2, and each of those wins for your opponent."],
  [{ game: "merge", piles: "1,5,4" }, "take 2 from pile 2, and merge the other 3 into pile 1."],
  [{ game: "merge", piles: "2,6,5" }, "any pile can be the one to go"],
  [{ game: "merge", piles: "3,3,6" }, "every column is even already, so take the whole of it"],
  [{ game: "count", target: 30, limit: 2 }, "the key numbers: 3, 6, 9, …, 30."],
])("%j is explained with: %s", (position, phrase) => {
  expect(analyse(position).explanation.text).toContain(phrase);
});

test("the steps of merge's recipe mark the digits that they speak of", () => {
  const { steps, tables } = analyse({ game: "merge", piles: "1,5,4" }).explanation;
  const marked = (start) =>
    steps
      .find(({ text }) => text.startsWith(start))
      .cells.map(({ table, row, column }) => {
        const { columns, rows } = tables[table];
        return `${rows[row].cells[0]}, column ${columns[column]}: ${rows[row].cells[column]}`;
      });
  expect(marked("The one to go")).toEqual(["Pile 2, column 4: 1"]);
  expect(marked("Without pile 2")).toEqual(["Pile 3, column 2: 1", "Pile 3, column 1: 1"]);
  expect(marked("Choose another")).toEqual(["Pile 1, column 2: 0"]);
});

test("with no odd column, merge's tables still mark the piles that the move uses", () => {
  const { tables } = analyse({ game: "merge", piles: "2,6,5" }).explanation;
  const marked = tables.map(({ rows }) =>
    rows.filter((row) => row.marked.length > 0).map((row) => row.cells.slice(0, 2)),
  );
  expect(marked).toEqual([
    [
      ["Pile 1", 2],
      ["Pile 3", 5],
    ],
    [["Pile 3", 6]],
  ]);
});

test("a table of values has the pile on the board, and the sizes that its moves leave", () => {
  const [{ columns }] = analyse({ game: "subtraction", takes: "1,4,9,16,25", piles: 60 }).explanation.tables;
  expect(columns.slice(-6)).toEqual(["35", "44", "51", "56", "59", "60"]);
});
