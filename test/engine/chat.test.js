/** What a chat bot needs of `/move`: moves in words, the winner, and a drawing. */
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { analyse, moves, review, solve } from "../../src/index.js";
import { LANGUAGES } from "../../src/words/tags.js";
import { apply, GAMES, legalMoves } from "../support/games.js";
import { boardsOf, forEach, GAMES_AND_ENDINGS, latePositions, search } from "../support/search.js";
import { USUAL } from "../support/tournament.js";

const nim = { game: "nim", piles: [3, 4, 5] };
const count = { game: "count", piles: 3 };

/** Each game small and huge, and those whose words change with their fields. */
const STARTS = [
  ...Object.entries(USUAL).flatMap(([game, { piles, ...fields }]) => [
    { game, piles, ...fields },
    { game, piles: piles.map((size) => size * 1_234_567_891), ...fields },
  ]),
  { game: "kayles", piles: [0, 5], takes: "1-4" },
  { game: "count", piles: 1997, target: 1e9, limit: 1e7 },
  { game: "count", takes: [2, 1000], target: 1e4 },
];

function refusalOf(request) {
  try {
    solve(request);
  } catch (error) {
    return error;
  }
  assert.fail("The move was accepted.");
}

describe.each(LANGUAGES)("in %s", (lang) => {
  const fullWidth = (text) => text.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
  const asTyped = (text) => [text, ` ${fullWidth(text.toUpperCase())}。`, `${text.replace(/\s/g, "")}.`];

  test.each(Object.keys(GAMES))("whatever is said as a move of %s is read back as that move", (game) => {
    for (const position of STARTS.filter((start) => start.game === game))
      for (const voice of boardsOf(position)) {
        const request = { ...position, ...voice, lang, piece: "match" };
        const { best, random } = solve({ ...request, seed: 1 });
        for (const said of [best, random, ...moves(request).moves.slice(0, 12)].filter(Boolean)) {
          const { verdict, plies, next, over, record, ...move } = said;
          for (const play of asTyped(said.text))
            assert.deepEqual(solve({ ...request, play }).played, move, play);
        }
      }
  });

  test("the example in a refusal is a legal move", () => {
    const request = { game: "subtraction", piles: [1, 9], takes: [2, 5], lang };
    const refusal = refusalOf({ ...request, play: "?" });
    expect(refusal).toMatchObject({ lang, text: expect.stringContaining(moves(request).moves[0].text) });
  });
});

test.each([
  [count, "say 5", { take: 2 }],
  [count, "Say 4,5!", { take: 2 }],
  [count, "say 4 to 5", { take: 2 }],
  [count, "2", { take: 2 }],
  [{ ...count, limit: 9 }, "say 4 5 6 7 8", { take: 5 }],
  [{ ...count, piles: 99, target: 200 }, "say 100,101", { take: 2 }],
  [{ ...count, lang: "zh" }, "报4，5", { take: 2 }],
  [{ piles: 9 }, "take ٢ from pile 1", { take: 2 }],
  [{ piles: 9, lang: "es" }, "¡Quitar 2!", { take: 2 }],
  [{ piles: 9 }, "Take 2 beans.", { take: 2 }],
  [{ piles: 9 }, "take 1 bean", { take: 1 }],
  [{ piles: 9, lang: "zh" }, "拿走2颗豆子", { take: 2 }],
  [{ piles: 9, lang: "de" }, "nimm 3 Bohnen", { take: 3 }],
  [{ ...nim, piece: "match" }, "take 2 matches from pile 3", { pile: 2, take: 2 }],
  [{ game: "nim", piles: 9999 }, "take 2500", { take: 2500 }],
  [{ game: "kayles", piles: 2e5, lang: "zh" }, "击倒第 100,101 个", { take: 1, at: 100_100 }],
  [{ game: "kayles", piles: 2e5, lang: "zh" }, "击倒第 100、101 个", { take: 2, at: 99 }],
])("in %j, %j is the move %j", (request, play, move) => {
  expect(solve({ ...request, play }).played).toMatchObject(move);
});

test.each([
  [nim, "take 2", "That does not name a move you can make. For example: take 1 from pile 1."],
  [nim, "take 4 from pile 1", "The amount for pile 1 must be 1 to 3. For example: take 1 from pile 1."],
  [nim, "take 1 from pile 0", "Choose from pile 1 to pile 3."],
  [nim, "take 1 from both piles", "does not name"],
  ...["take -2", "take 2.500", "take 1 or 2", "take 1 2", "don't take 2", "take 2²", "take two"].map(
    (play) => [{ game: "nim", piles: 9999 }, play, "does not name"],
  ),
  [{ piles: 20 }, "take 1 bean 2", "does not name"],
  [{ piles: 20 }, "take 2 coins", "does not name"],
  [count, "say 3", "does not name"],
  [count, "say 4, 6", "does not name"],
  [count, "say 5, 6", "does not name"],
  [count, "say 7", "Say the next 1 to 3 numbers each turn. Whoever says 21 wins. For example: say 4."],
  [{ ...count, piles: 99, target: 1e6, limit: 1e6 }, "say 100,101", "does not name"],
  [{ game: "kayles", piles: 9 }, "knock down pins 3 and 5", "does not name"],
  [{ game: "kayles", piles: 9 }, "knock down pin 0", "does not name"],
  [{ game: "nim", piles: [3, 4], board: "grid" }, "move to (2, 3)", "For example: move to (2, 4)."],
  [{ piles: 0 }, "pass", "The game is over."],
])("in %j, %j is refused", (request, play, said) => {
  expect(refusalOf({ ...request, play, lang: "en" }).text).toContain(said);
});

test.each(GAMES_AND_ENDINGS)(
  "in %s, the last move %s, only a reply that ends the game has a winner",
  (game, last) => {
    forEach(latePositions(game, last), (position, seed) => {
      const play = seed % 2 ? legalMoves(position).at(-1) : undefined;
      const { move, winner } = solve({ ...position, play, level: 0, seed });
      const end = [play, move].filter(Boolean).reduce(apply, position);
      const [mover, other] = move ? ["computer", "you"] : ["you", "computer"];
      const hasEnded = (play || move) && search(end).plies === 0;
      assert.equal(winner, hasEnded ? { wins: mover, loses: other }[last] : undefined);
    });
  },
);

test.each([
  [{ piles: [12, 0, 1000] }, "Pile 1: ●●●●● ●●●●● ●● (12)", "Pile 2: 0", "Pile 3: 1,000"],
  [{ piles: [2], piece: "🍓", lang: "zh" }, "第 1 堆: 🍓🍓 (2)"],
  [{ game: "staircase", piles: [2, 1] }, "Step 2: ● (1)", "Step 1: ●● (2)"],
  [{ game: "kayles", piles: [2, 6] }, "Row 1: ①② (2)", "Row 2: ①②③④⑤ ⑥ (6)"],
  [{ game: "count", piles: 7, target: 12 }, "Total: 7 / 12", "●●●●● ●●○○○", "○○"],
  [{ game: "wythoff", piles: [2, 1], board: "grid" }, "👑 (2, 1) → ⭐ (0, 0)", "1️⃣⬜⬜👑", "0️⃣⭐⬜⬜", "⬛0️⃣1️⃣2️⃣"],
  [{ game: "nim", piles: [2, 11], board: "grid" }, "🏰 (2, 11) → ⭐ (0, 0)"],
])("the drawing of %j", (request, ...lines) => {
  expect(solve({ ...request, draw: true }).drawing.position.split("\n")).toEqual(lines);
});

test("the drawings are of the board after play, and after the computer's move", () => {
  const drawn = (play) => solve({ piles: 3, last: "wins", play, draw: true }).drawing;
  expect([drawn(1), drawn(3)]).toEqual([
    { position: "Pile 1: ●● (2)", next: "Pile 1: 0" },
    { position: "Pile 1: 0", next: null },
  ]);
});

describe("lang", () => {
  test.each([
    ["zh_Hans_CN", "zh", "zh"],
    [" ZH_cn.UTF-8", "zh", "zh"],
    ["Chinese (Simplified)_China.936", "zh", "zh"],
    ["nl-BE", "en", "en"],
    ["sr-Latn-RS-u-nu-latn", "en", "en"],
    ["x-klingon", "en", "en"],
    ["C.UTF-8", "en", "en"],
  ])("%j plays in %s, and is explained in %s", (lang, played, explained) => {
    const replies = [solve, moves, review, analyse].map((ask) => ask({ ...nim, lang }));
    expect(replies.map((reply) => reply.lang)).toEqual(Array(4).fill(played));
    expect(replies[3].explanation).toEqual({
      ...analyse({ ...nim, lang: explained }).explanation,
      lang: explained,
    });
  });

  test.each(["e", "en-", "en--US", "12", "not a tag", "en,fr", "中文!", 5])("%j is no tag", (lang) => {
    expect(refusalOf({ ...nim, lang }).errors[0].field).toBe("lang");
  });
});
