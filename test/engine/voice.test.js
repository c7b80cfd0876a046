import { expect, test } from "vitest";
import { describeGame, describePile } from "../../src/games/describe.js";
import { analyse, review, solve } from "../../src/index.js";

test("on the grid, the words are of squares and of the queen or the rook", () => {
  const queen = { game: "wythoff", piles: [2, 2], board: " Grid", lang: "en" };
  expect(solve(queen)).toMatchObject({
    rules:
      "Move the queen left, down or diagonally towards the star, as far as you like. Whoever reaches it wins.",
    best: { text: "move to (0, 0)" },
  });
  const rook = { game: "nim", piles: [3, 5], last: "loses", board: "grid", lang: "zh" };
  expect(analyse(rook).rules).toBe("每次把车向左或向下走任意多格。走到星星的人输。");
  expect(review({ ...rook, moves: "p2t4" }).turns[0].move.text).toBe("走到 (3, 1)");
  expect(solve({ ...rook, board: "piles", seed: 1 })).toEqual(solve({ ...rook, board: "", seed: 1 }));
});

test.each([
  [{ piles: [3, 4], board: "grid" }, 'board "grid" is not part of beans'],
  [{ game: "nim", piles: [3, 4, 5], board: "grid" }, "board needs exactly 2 piles."],
])("the board must suit %j", (request, message) => {
  expect(() => solve(request)).toThrow(message);
});

test("on the grid, no table or name speaks of piles", () => {
  for (const game of ["nim", "wythoff"]) {
    const position = { game, piles: [3, 6], last: "wins" };
    const [english, chinese] = ["en", "zh"].map(
      (lang) => analyse({ ...position, board: "grid", lang }).explanation,
    );
    const { text, tables, formula } = english;
    expect(JSON.stringify([text, tables, formula])).not.toMatch(/pile/i);
    expect(JSON.stringify(chinese)).not.toMatch("堆");
    expect(describePile(position, 1, { board: "grid" })).toEqual({ en: "Up", zh: "纵向" });
  }
});

test.each([
  ["beans", undefined, "Bean game", "移豆子"],
  ["beans", "bean", "Bean game", "移豆子"],
  ["beans", "match", "Match game", "取火柴"],
  ["merge", "coin", "Take and merge", "取硬币并堆"],
  ["nim", "match", "Nim", "尼姆博弈"],
])("%s with the piece %s is headed %s", (game, piece, en, zh) => {
  expect(describeGame(game, { piece })).toEqual({ en, zh });
});

test("the words call a piece by its name, and any one emoji a piece", () => {
  const rules = (piece, lang = "en") => solve({ piles: 5, piece, lang }).rules;
  expect(rules("Match")).toMatch("1 to 3 matches");
  expect(rules("🍎", "zh")).toMatch("1 到 3 枚棋子");
  for (const emoji of [
    " 🍎 ",
    "🍎\u200d",
    "\u200d🍎",
    "❤️",
    "Ⓜ️",
    "👍🏽",
    "🇨🇳",
    "7️⃣",
    "👨‍👩‍👧‍👦",
    "👩🏽‍❤️‍💋‍👨🏿",
    "🏳️‍🌈",
    "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
  ])
    expect(rules(emoji), emoji).toMatch("1 to 3 pieces");
  for (const other of ["apple", "constructor", "7", "豆", "🍎🍎", "🍎 🍐", "🇨🇳🇨🇳", "🇨", 7])
    expect(() => rules(other), other).toThrow(/^piece must be one of bean, .* or one emoji/);
});
