import { describe, expect, test } from "vitest";
import { analyse, BeanstoneError, solve } from "../../src/index.js";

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
    expect(solve(request)).toEqual(clean);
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

  test.each(["zh-CN", "ZH", " zh_Hans_CN"])("lang %j", (lang) => {
    expect(analyse({ piles: 5, lang })).toEqual(analyse({ piles: 5, lang: "zh" }));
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
    "1e3",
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
    [{ piles: "1.000" }, "piles[0]", "ambiguous"],
    [{ piles: "3,,5" }, "piles[1]", "whole number"],
    [{ piles: [3, 4, null] }, "piles[2]", "not null"],
    [{ piles: [2 ** 52, 2 ** 52] }, "piles", "at most 9007199254740991 stones"],
    [{ piles: 9, limt: 3 }, "limt", "game, piles, limit, takes, last, level, seed, play"],
    [JSON.parse('{"piles":9,"__proto__":1}'), "__proto__", "is not a field"],
    [{ piles: 9, Piles: 8 }, "piles", "given twice"],
    [{ piles: 9, limit: 0 }, "limit", "from 1 to"],
    [{ piles: 9, limit: [2, 3] }, "limit", "not 2 values"],
    [{ piles: 9, game: "constructor" }, "game", "one of beans, nim, merge"],
    [{ piles: 9, game: "nim", limit: 3 }, "limit", "belongs to beans and fibonacci"],
    [{ piles: 9, takes: 3 }, "takes", "belongs to subtraction"],
    [{ piles: 9, game: "subtraction" }, "takes", "required"],
    [{ piles: 9, game: "subtraction", takes: "1,0" }, "takes[1]", "from 1 to"],
    [{ piles: 9, game: "subtraction", takes: Array(101).fill(1) }, "takes", "at most 100"],
    [{ piles: 9, game: "wythoff" }, "piles", "exactly 2 numbers"],
    [{ piles: "9,9", game: "fibonacci" }, "piles", "exactly 1 number"],
    [{ piles: 9, level: 1.1 }, "level", "from 0 to 1 or one of random"],
    [{ piles: 9, level: "0,5" }, "level", "from 0 to 1"],
    [{ piles: 9, seed: 2 ** 32 }, "seed", "at most 4294967295"],
    [{ piles: 9, play: "2" }, "play", "an object with play.pile"],
    [{ piles: 9, play: [2] }, "play", "an object with play.pile"],
    [{ piles: 9, play: {} }, "play.take", "required"],
    [{ piles: 9, play: { take: 1, tkae: 2 } }, "play.tkae", "play.pile, play.take"],
    [{ piles: 9, play: { take: 4 } }, "play.take", "must be 1 to 3"],
    [{ piles: "9,9", play: { take: 1 } }, "play.pile", "from 0 to 1"],
    [{ piles: 0, play: { take: 1 } }, "play", "the game is over"],
    [{ piles: 9, play: { take: 1, both: true } }, "play.both", "belongs to wythoff"],
    [{ piles: 9, game: "subtraction", takes: "2,5,12", play: { take: 3 } }, "play.take", "one of 2, 5 for"],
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

  test("an analysis has no options but lang", () => {
    expect(errorOf({ piles: 9, seed: 1 }, analyse).errors[0].field).toBe("seed");
    expect(errorOf({ piles: 9, lang: "fr" }, analyse).message).toContain("one of en, zh");
  });

  test("every wrong field is reported at once, and briefly", () => {
    const long = "x".repeat(50_000);
    const { errors, message } = errorOf({ game: long, piles: Array(50_000).fill(long), level: long });
    expect(errors.map((error) => error.field)).toEqual(["game", "piles[0]", "level"]);
    expect(message.length).toBeLessThan(500);
  });
});
