import { describe, expect, test } from "vitest";
import { analyse, BeanstoneError, deal, review, solve } from "../../src/index.js";
import { apply } from "../support/games.js";
import { USUAL } from "../support/tournament.js";

function errorOf(request, call = solve) {
  try {
    call(request);
  } catch (error) {
    expect(error).toBeInstanceOf(BeanstoneError);
    return error;
  }
  throw new Error("The request was accepted.");
}

describe("input as people type it", () => {
  const clean = solve({ game: "nim", piles: [3, 4, 5], seed: 1 });

  test.each([
    "3,4,5",
    "3 4 5",
    "3, 4, 5,",
    "3;4;5",
    "[3,4,5]",
    " [ 3 , 4 , 5, ] ",
    "3，4，5",
    "3、4、5",
    "3；4；5",
    "３　４　５",
    "3.0\t4.00\r\n5",
    ["3", " ４ ", 5],
    "{3,4,5}",
    "(3, 4, 5)",
    "（3，4，5）",
    "【3、4、5】",
    "3-4-5",
    "3 - 4 - 5",
  ])("piles %j", (piles) => {
    expect(solve({ game: "nim", piles, seed: 1 })).toEqual(clean);
  });

  test.each([
    { " Game ": " NIM ", PILES: [3, 4, 5], Seed: "1" },
    { game: "ｎｉｍ", piles: [3, 4, 5], seed: 1, last: "Wins", level: " Perfect" },
    { game: "nim", piles: [3, 4, 5], seed: 1, limit: null, takes: "", last: " ", play: null, _: 17 },
    { game: "nim", piles: [3, 4, 6], seed: 1, play: { Pile: "2", " take": 1, both: false, mergeInto: null } },
    { game: "nim", piles: [3, 4, 6], seed: 1, "Play.pile": "2", "play.TAKE": "1" },
  ])("%j", (request) => {
    expect(solve(request)).toMatchObject(clean);
  });

  test.each([
    [20, [20]],
    ["5,100", [5, 100]],
    [
      [-0, 1],
      [0, 1],
    ],
  ])("piles %j are %j", (piles, expected) => {
    expect(solve({ piles }).position.piles).toEqual(expected);
  });

  test.each([
    ["1e9", 1e9],
    ["2.5E+3", 2500],
    ["10^9", 1e9],
    ["3^33", 5559060566555523],
    ["1_000", 1000],
  ])("%s is exactly %d", (text, number) => {
    expect(solve({ piles: text, limit: text }).position).toMatchObject({ piles: [number], limit: number });
  });

  test.each([
    ["{1,3,4}", [1, 3, 4]],
    ...["2-4", "2..4", "2...4", "2 .. 4", "2…4", "2 to 4", "2—4", "2 ~ 4", "2到4", "{2..4}"].map((range) => [
      range,
      [2, 3, 4],
    ]),
    ["9, 1～3", [1, 2, 3, 9]],
    [
      ["1-2", 7],
      [1, 2, 7],
    ],
    ["squares", [1, 4, 9, 16, 25]],
    ["Cubes", [1, 8, 27]],
    ["primes", [2, 3, 5, 7, 11, 13, 17, 19, 23]],
    ["powers-of-2", [1, 2, 4, 8, 16]],
  ])("takes %j are %j", (takes, expected) => {
    expect(solve({ game: "subtraction", piles: [5, 27], takes }).position.takes).toEqual(expected);
  });

  test("a named set has at least its first amount", () => {
    expect(solve({ game: "subtraction", piles: 1, takes: "primes" })).toMatchObject({
      over: true,
      position: { takes: [2] },
    });
  });

  test.each([
    [{ last: "Misère" }, { last: "loses" }],
    [
      { last: "misere", game: "nim" },
      { last: "loses", game: "nim" },
    ],
    ...["normal", "win", "Winner", "won", "赢"].map((last) => [{ last }, { last: "wins" }]),
    ...["lose", "LOSS", "lost", "loser", "输"].map((last) => [
      { last, game: "nim" },
      { last: "loses", game: "nim" },
    ]),
    [{ game: "移豆子" }, { game: "beans" }],
    [
      { game: " 抢三十", target: "" },
      { game: "count", target: 30 },
    ],
    [{ game: "抢三十", target: 21 }, { game: "count" }],
    [{ game: "抢数" }, { game: "count" }],
    [{ game: "阶梯博弈" }, { game: "staircase" }],
    [{ level: "33.3%" }, { level: 0.333 }],
    [{ utm_source: "x", fbclid: "y", "UTM_Medium[]": 1 }, {}],
    [
      { game: "wythoff", piles: "9,5", "play.take": 2, "play[both]": "1" },
      { game: "wythoff", piles: [7, 3] },
    ],
  ])("%j means %j", (typed, clean) => {
    expect(solve({ piles: 9, seed: 1, ...typed })).toMatchObject(solve({ piles: 9, seed: 1, ...clean }));
  });

  test.each([
    ["lose", "loss"],
    ["Won", "win"],
  ])("verdict %s is %s", (typed, verdict) => {
    expect(deal({ verdict: typed, seed: 1 })).toEqual(deal({ verdict, seed: 1 }));
  });

  class Lesson {
    seed = 1;
    get game() {
      return "nim";
    }
    get title() {
      return "No field of a request";
    }
    count() {}
  }
  test.each([
    ["a query", new URLSearchParams("game=nim&seed=1")],
    ["a map", new Map(Object.entries({ game: "nim", seed: 1 }))],
    ["an object that inherits them", Object.create({ game: "nim", seed: 1 })],
    ["a class", new Lesson()],
  ])("the fields may be in %s", (_, request) => {
    expect(deal(request)).toEqual(deal({ game: "nim", seed: 1 }));
  });

  test("so may those of a move", () => {
    const play = Object.assign(Object.create({ both: true }), { pile: 0, take: 2 });
    expect(solve({ game: "wythoff", piles: [9, 5], play }).position.piles).toEqual([7, 3]);
  });

  test("the caller's own lists are neither changed nor kept", () => {
    const request = { game: "subtraction", piles: Object.freeze([9]), takes: Object.freeze([4, 1]) };
    const { position } = solve(request);
    expect(position.piles).not.toBe(request.piles);
    expect(position.takes).toEqual([1, 4]);
  });
});

describe("nothing is guessed", () => {
  const numbers = [
    "3.5",
    "-1",
    "12abc",
    "0x10",
    "true",
    "9007199254740993",
    "1e-3",
    "1.25e1",
    "1e16",
    "2^53",
    "0^0",
    "3_4_5",
    "3²",
    "3.0000000000000000001",
  ];
  test.each([...numbers, 3.5, -1, true, 2 ** 53, Number.NaN, 5n, { a: 1 }])(
    "%s is no whole number",
    (value) => {
      for (const key of ["piles", "limit", "seed"]) {
        const { code, errors } = errorOf({ piles: 9, [key]: value });
        expect([code, errors[0].field.replace("[0]", "")]).toEqual(["invalid_input", key]);
      }
    },
  );

  test.each([
    [{}, "piles", "piles is required."],
    [{ piles: [] }, "piles", "piles is required."],
    [{ piles: "1,000" }, "piles[1]", "leading zero"],
    [{ piles: 9, limit: "1,000" }, "limit", "leading zero"],
    [{ piles: "05" }, "piles[0]", 'has a leading zero in "05".'],
    [{ piles: "1 000" }, "piles[1]", 'has a leading zero in "000".'],
    [{ piles: 9, game: "subtraction", takes: "square" }, "takes[0]", "one of squares, cubes"],
    [{ piles: "10-20" }, "piles[0]", "ambiguous"],
    [{ piles: "[3,4}" }, "piles[0]", "whole number"],
    [{ piles: 9, level: "150%" }, "level", 'not "150%".'],
    [{ piles: 9, game: "subtraction", takes: "5-2" }, "takes[0]", "a rising range"],
    [{ piles: 9, game: "subtraction", takes: "1-1e15" }, "takes[0]", "whole number"],
    [{ piles: 9, game: "subtraction", takes: "1-999999999999" }, "takes", "at most 50000"],
    [{ "piles[0]": 3, "piles[2]": 5 }, "piles[1]", "missing"],
    [{ "piles[0]": 3, "piles[]": 5 }, "piles", "on every item, or on none"],
    [{ piles: 3, "piles[]": 5 }, "piles", "given twice"],
    [{ "piles[a]": 3 }, "piles", "must be a list"],
    [{ game: "count", piles: 22 }, "piles", "above the target, 21"],
    [{ game: "kayles", piles: [1e12, 1] }, "piles", "at most 1000000000000 pins"],
    [{ game: "kayles", piles: 9, takes: 2, last: "loses" }, "last", "no winning rule is known"],
    [{ game: "kayles", piles: 9, play: { take: 2, at: 8 } }, "play.at", "ends at pin 9"],
    [{ piles: 9, play: { take: 1, at: 0 } }, "play.at", "belongs to kayles"],
    [{ piles: "1.000" }, "piles[0]", "ambiguous"],
    [{ piles: "3,,5" }, "piles[1]", "whole number"],
    [{ piles: [3, 4, null] }, "piles[2]", "not null"],
    [{ piles: [2 ** 52, 2 ** 52] }, "piles", "at most 9007199254740991 stones"],
    [{ piles: 9, limt: 3 }, "limt", "game, piles, limit, takes, target, last, level, seed, play"],
    [JSON.parse('{"piles":9,"__proto__":1}'), "__proto__", "is not a field"],
    [{ piles: 9, Piles: 8 }, "piles", "given twice"],
    [{ piles: 9, limit: 0 }, "limit", "from 1, not"],
    [{ piles: 9, limit: [2, 3] }, "limit", "not 2 values"],
    [{ piles: 9, game: "constructor" }, "game", "one of beans, nim, merge"],
    [{ piles: 9, game: "nim", limit: 3 }, "limit", "belongs to beans, fibonacci, count"],
    [
      { piles: 9, takes: 3 },
      "takes",
      "not part of beans, the default game; it belongs to subtraction, count, kayles.",
    ],
    [{ target: 30 }, "target", "not part of beans, the default game; it belongs to count."],
    [{ piles: 9, game: "nim", target: 30 }, "target", "not part of nim;"],
    [
      { piles: "3,4", board: "grid" },
      "board",
      "not part of beans, the default game; it belongs to nim, wythoff.",
    ],
    [{ piles: "2..4" }, "piles[0]", "ambiguous"],
    [{ piles: "-3-4-5" }, "piles[0]", 'not "-3-4-5".'],
    [{ piles: Array(2) }, "piles[0]", "not undefined"],
    [{ piles: 9, game: "subtraction", takes: "2:4" }, "takes[0]", "whole number"],
    [Promise.resolve({ piles: 9 }), "piles", "not this Promise."],
    [Object.create({ gaem: "nim" }), "gaem", "is not a field"],
    [{ piles: 9, game: "subtraction" }, "takes", "required"],
    [{ piles: 9, game: "subtraction", takes: "1,0" }, "takes[1]", "from 1, not"],
    [{ piles: 9, game: "subtraction", takes: Array(50_001).fill(1) }, "takes", "at most 50000"],
    [{ piles: 9, game: "wythoff" }, "piles", "exactly 2 numbers"],
    [{ piles: "9,9", game: "fibonacci" }, "piles", "exactly 1 number"],
    [{ piles: 9, level: 1.1 }, "level", "from 0 to 1 or one of random"],
    [{ piles: 9, level: "0,5" }, "level", "from 0 to 1"],
    [{ piles: 9, seed: 2 ** 32 }, "seed", "at most 4294967295"],
    [{ piles: 9, play: { ...Array(17).fill(1) } }, "play", "more keys than any move"],
    [{ piles: 9, play: [2] }, "play", "an object with pile and take"],
    [{ piles: 9, play: {} }, "play.take", "required"],
    [{ piles: 9, play: { take: 1, tkae: 2 } }, "play.tkae", "play.pile, play.take"],
    [{ piles: 9, play: { take: 4 } }, "play.take", "must be 1 to 3"],
    [{ piles: "9,9", play: { take: 1 } }, "play.pile", "from 0 to 1"],
    [{ piles: 0, play: { take: 1 } }, "play", "the game is over"],
    [{ piles: 9, play: { take: 1, both: true } }, "play.both", "belongs to wythoff"],
    [
      { piles: 9, game: "subtraction", takes: "2,5,12", play: { take: 3 } },
      "play.take",
      "must be 2 or 5 for",
    ],
    [
      { piles: "3,0", game: "merge", play: { pile: 0, take: 1, mergeInto: 1 } },
      "play.mergeInto",
      "non-empty",
    ],
    [{ piles: "5,2", game: "wythoff", play: { take: 6, both: true } }, "play.both", "smaller pile, 2"],
    [{ piles: "0,4", game: "wythoff", play: { take: 1, both: true } }, "play.both", "smaller pile, 0"],
    [null, "piles", "Send an object"],
  ])("%j", (request, field, cause) => {
    const { errors, message } = errorOf(request);
    expect(errors[0].field).toBe(field);
    expect(message).toContain(cause);
  });

  test.each([
    ["3-6-9", "moves[1].take must be 1 to 3 at a total of 3, not 6. A record holds amounts, not totals."],
    ["-1", 'moves[0] is no move of count: "-1".'],
    ["3,-1", 'moves[1] is no move of count: "-1".'],
    ["3--1", 'moves[1] is no move of count: "-1".'],
  ])("the record %s", (moves, message) => {
    expect(errorOf({ game: "count", moves }, review).message).toContain(message);
  });

  test("an analysis has no options but lang", () => {
    expect(errorOf({ piles: 9, seed: 1 }, analyse).errors[0].field).toBe("seed");
  });

  test("a request may have 1,400 keys, and no more", () => {
    const padded = (count) => ({
      piles: 9,
      ...Object.fromEntries(Array.from({ length: count - 1 }, (_, i) => [`utm_${i}`, 1])),
    });
    expect(solve(padded(1400)).verdict).toBe("loss");
    expect(errorOf(padded(1401)).code).toBe("limit_exceeded");
  });

  test("every wrong field is reported at once, and briefly", () => {
    const long = "x".repeat(50_000);
    const { errors, message } = errorOf({ game: long, piles: Array(500).fill(long), level: long });
    expect(errors.map((error) => error.field)).toEqual(["game", "piles[0]", "level"]);
    expect(message.length).toBeLessThan(500);
  });
});

describe("moves", () => {
  test.each(Object.entries(USUAL))(
    "any move of a reply about %s can be sent back unchanged",
    (game, fields) => {
      const reply = solve({ game, ...fields, lang: "zh", seed: 3 });
      for (const play of [reply.best, reply.random, ...analyse(reply.position).winning]) {
        expect(solve({ ...reply.position, play }).position).toEqual(apply(reply.position, play));
      }
    },
  );

  test.each([
    [{ game: "nim", piles: "3,4,5" }, "take 2 from pile 1", "从第 1 堆拿走 2 颗"],
    [
      { game: "merge", piles: "1,5,4" },
      "take 2 from pile 2, merging the rest into pile 1",
      "从第 2 堆拿走 2 颗，剩下的并入第 1 堆",
    ],
    [{ game: "wythoff", piles: "4,4" }, "take 4 from both piles", "从两堆各拿走 4 颗"],
    [{ game: "count", piles: 2 }, "say 3, 4, 5", "报 3、4、5"],
    [{ game: "kayles", piles: "2,0" }, "knock down pins 1 and 2 of row 1", "击倒第 1 排的第 1、2 个"],
    [{ game: "staircase", piles: "0,0,3" }, "move 3 down from step 3", "从第 3 级下移 3 颗"],
  ])("the best move of %j has its text", (request, ...texts) => {
    expect(["en", "zh"].map((lang) => solve({ ...request, lang }).best.text)).toEqual(texts);
    expect(solve({ ...request, lang: "en" }).rules).toBe(analyse(request).rules);
    expect(JSON.stringify(solve(request))).not.toMatch(/text|rules/);
  });

  test.each([
    [
      { piles: "9,2", play: { pile: 1, take: 3 } },
      "The amount for pile 2 must be 1 or 2.",
      "第 2 堆的数目只能是 1 或 2。",
    ],
    [{ piles: "9,0", play: { pile: 1, take: 1 } }, "Pile 2 has no move left.", "第 2 堆已经不能再走。"],
    [
      { piles: "9,2", play: { pile: 2, take: 1 } },
      "Choose from pile 1 to pile 2.",
      "请选择第 1 堆到第 2 堆。",
    ],
    [{ game: "count", play: { pile: 1, take: 1 } }, "There is only one pile.", "只有一堆。"],
    [{ piles: 0, play: { take: 1 } }, "The game is over.", "游戏已经结束。"],
  ])("with lang, %j gets a sentence for the player", (request, en, zh) => {
    expect(["en", "zh", undefined].map((lang) => errorOf({ ...request, lang }).text)).toEqual([
      en,
      zh,
      undefined,
    ]);
  });
});
