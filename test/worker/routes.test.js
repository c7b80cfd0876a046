import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyse, deal, moves, review, solve, tabulate } from "../../src/index.js";
import { COSTLIEST_TAKES } from "../support/costly.js";
import { problemOf, useService } from "../support/service.js";
import { USUAL } from "../support/tournament.js";

const service = useService();
const usual = Object.entries(USUAL).map(([game, fields]) => ({ game, ...fields }));

describe("the routes", () => {
  test.each(usual)("answer for $game as the engine does, by GET and by POST", async (position) => {
    for (const [path, engine, fields] of [
      ["/move", solve, { ...position, seed: 7, level: 0.5, play: "p1t1", draw: true }],
      ["/moves", moves, { ...position, lang: "zh", piece: "🍎" }],
      ["/analysis", analyse, { ...position, lang: "zh-CN" }],
      ["/table", tabulate, { ...position, piles: position.piles.slice(0, 2), values: true }],
      ["/review", review, { ...position, moves: "p1t1", lang: "en" }],
      ["/deal", deal, { ...position, piles: undefined, count: 5, verdict: "any", seed: 4e9 }],
    ]) {
      if (!fields.piles) delete fields.piles;
      const replies = [
        await service.fetch(`${path}?${new URLSearchParams(fields)}`),
        await service.post(path, fields),
      ];
      for (const reply of replies) {
        expect(reply.headers.get("access-control-allow-origin")).toBe("*");
        expect(await reply.json()).toEqual(engine(fields));
      }
    }
  });

  test("give the reply that the README shows", async () => {
    const [, path, shown] = readFileSync("README.md", "utf8").match(
      /curl 'http:\/\/localhost:8787(.+?)'.+?```json(.+?)```/s,
    );
    expect(await (await service.fetch(path)).json()).toMatchObject(JSON.parse(shown));
  });

  const clean = solve({ game: "nim", piles: [3, 4, 5], seed: 1 });
  const body = '{"game":"nim","piles":[3,4,5],"seed":1}';

  test.each([
    "/move/?game=nim&piles=3,4,5&seed=1",
    "/move?game=nim&piles=3&Piles=4&piles=5&seed=1&_=1&_=2&",
    "/move?GAME=+Nim&piles=３，4+5&seed=1&limit=&level",
    "/move?game=nim&piles=3,4,7&play.pile=2&play.take=2&play.mergeInto=&seed=1",
    "/move?game=nim&piles[2]=5&piles[0]=3&piles[1]=4&seed=1&utm_source=%D6%D0&fbclid=1",
    "/move?game=尼姆博弈&piles=3-4-5&seed=1&level=100%",
  ])("read %s", async (path) => {
    expect(await (await service.fetch(path)).json()).toMatchObject(clean);
  });

  test.each([
    ["JSON sent as a form", body, "application/x-www-form-urlencoded"],
    ["JSON with no type", new TextEncoder().encode(body)],
    ["JSON with a byte-order mark", `\ufeff${body}\r\n`, "application/json"],
    ["JSON in UTF-16", Buffer.from(`\ufeff${body}`, "utf16le"), "application/json"],
    ["a form", "game=nim&piles=3%2C4%2C5&seed=1\n", "application/x-www-form-urlencoded"],
    ["a form sent as JSON", "game=nim&piles=3&piles=4&piles=5&seed=1", "application/json"],
  ])("read %s", async (_, text, type) => {
    expect(await (await service.post("/move", text, type && { "content-type": type })).json()).toEqual(clean);
  });

  test("read a multipart form, and name a damaged one", async () => {
    const form = new FormData();
    for (const [key, value] of new URLSearchParams(
      "game=nim&piles=3&piles=4&piles=7&play[pile]=2&play[take]=2&seed=1",
    ))
      form.append(key, value);
    expect(await (await service.fetch("/move", { method: "POST", body: form })).json()).toMatchObject(clean);
    for (let i = 0; i < 250; i++) form.append("_", "");
    expect((await problemOf(service.fetch("/move", { method: "POST", body: form }), 400)).code).toBe(
      "limit_exceeded",
    );
    expect((await problemOf(service.post("/move", "--x\r\npiles"), 400)).code).toBe("invalid_body");
  });

  test.each(usual)("give what /moves would as `after`, to the end of $game", async (start) => {
    const voice = { lang: "zh", piece: "coin" };
    for (let position = start; position; ) {
      const { move, after } = await (
        await service.post("/move", { ...position, ...voice, after: true })
      ).json();
      position = move?.next;
      expect(after).toEqual(move && moves({ ...position, ...voice }));
    }
  });

  test("list 200 moves of a huge pile, and say that there are more", async () => {
    const reply = await (await service.fetch("/moves?game=nim&piles=1e15")).json();
    expect([reply.moves.length, reply.moves[199].record, reply.more]).toEqual([200, "200", true]);
  });

  test("tell the player of an illegal move, in the language asked for", async () => {
    const problem = await problemOf(service.fetch("/review?piles=9&moves=1-1-1-4&lang=zh"), 400);
    expect(problem).toMatchObject({ errors: [{ field: "moves[3].take" }], text: "数目只能是 1 到 3。" });
  });

  test.each([
    ["/table", { game: "subtraction", piles: 5399, takes: "2-100, 9999" }],
    ["/table", { game: "kayles", piles: [72, 72] }],
    [
      "/review",
      {
        game: "merge",
        piles: Array(6).fill(99),
        moves: Array.from({ length: 200 }, (_, i) => `p${1 + (i % 6)}t1`),
      },
    ],
    ["/review", { piles: 1000, moves: Array(200).fill({ take: 1 }) }],
    [
      "/analysis",
      { game: "kayles", takes: "1-4", piles: Array.from({ length: 1000 }, (_, i) => (i % 2 ? 1e9 + i : i)) },
    ],
    ["/deal", { game: "merge", pileCount: 24, most: 1e9, count: 20, verdict: "any" }],
    // Only the amounts that fit in a pile are work.
    ["/move", { game: "subtraction", piles: 40_000, takes: "1, 40001-40099" }],
    ["/analysis", { game: "subtraction", piles: [...Array(999).fill(2), 72_001], takes: "1, 80001-80099" }],
  ])("have room for %s, case %#", async (path, fields) => {
    expect(await (await service.post(path, fields)).json()).not.toHaveProperty("code");
  });

  test("charge for counting wins by the amounts that fit in each pile", async () => {
    // The values take 960,000 steps, and each of the 1,000 piles has 50 moves to try.
    const odd = Array.from({ length: 50 }, (_, i) => 2 * i + 1);
    const fields = { game: "subtraction", piles: [...Array(999).fill(100), 15_501], takes: [...odd, 20_000] };
    expect(await (await service.post("/move", fields)).json()).toMatchObject({ verdict: "win" });
    expect(await problemOf(service.post("/analysis", fields), 400)).toMatchObject({
      code: "too_much_work",
      errors: [{ field: "piles" }],
    });
  });

  test("read a POST's query too, and refuse a field that is in both", async () => {
    expect(await (await service.post("/move?seed=1", { game: "nim", piles: "3 4 5" })).json()).toEqual(clean);
    expect((await problemOf(service.post("/move?seed=2", body), 400)).detail).toBe("seed is given twice.");
  });

  test.each([
    ["/move?piles=9&limit=2&limit=2", "invalid_input", "limit"],
    ["/move?piles=3,4&piles=5", "invalid_input", "piles[0]"],
    ["/move?piles=3%A3%AC4", "invalid_input", "piles"],
    ["/move?piles=9&play.take=4", "illegal_move", "play.take"],
    [`/move?piles=${Array(1001).fill(1)}`, "limit_exceeded", "piles"],
    [`/analysis?game=merge&piles=${Array(101).fill(1)}`, "limit_exceeded", "piles"],
    ["/move?game=subtraction&piles=999999999&takes=1,9999999", "too_much_work", "takes"],
    ["/move?game=kayles&piles=99999&takes=3", "too_much_work", "takes"],
    ["/table?piles=5400", "limit_exceeded", "piles"],
    [`/review?piles=999&moves=${Array(201).fill(1).join("-")}`, "limit_exceeded", "moves"],
    [`/move?piles=3${"&_".repeat(1400)}`, "limit_exceeded", "query"],
  ])("refuse bad query %#", async (path, code, field) => {
    expect(await problemOf(service.fetch(path), 400)).toMatchObject({ code, errors: [{ field }] });
  });

  test.each(['{"piles":3', "piles", new Uint8Array([0x7b, 0xc3, 0x28])])(
    "refuse the body %j",
    async (text) => {
      expect((await problemOf(service.post("/move", text), 400)).code).toBe("invalid_body");
    },
  );

  test.each([
    ["GET", "/move?piles=9&seed=0", /^public, max-age=\d+$/],
    ["GET", "/move?piles=9&seed=", /^no-store$/],
    ["POST", "/move?piles=9&seed=0", /^no-store$/],
    ["GET", "/moves?piles=9", /^public, max-age=\d+$/],
    ["GET", "/analysis?piles=9", /^public, max-age=\d+$/],
    ["GET", "/table?piles=9", /^public, max-age=\d+$/],
    ["GET", "/deal?seed=1", /^public, max-age=\d+$/],
    ["GET", "/deal", /^no-store$/],
    ["GET", "/move?seed=0", /^no-store$/],
  ])("%s %s is cached as %s", async (method, path, expected) => {
    expect((await service.fetch(path, { method })).headers.get("cache-control")).toMatch(expected);
  });
});

describe("/batch", () => {
  test("answers in order, and one bad item spoils no other", async () => {
    const good = usual.map((position) => ({ ...position, seed: 3 }));
    const replies = await (await service.post("/batch", [{ piles: -1 }, ...good, 7])).json();
    expect(replies.slice(1, -1)).toEqual(good.map((request) => solve(request)));
    expect(replies[0].error).toMatchObject({ status: 400, errors: [{ field: "piles[0]" }] });
    expect(replies.at(-1).error.code).toBe("invalid_input");
  });

  test("bad items cost no more than they would if mended", async () => {
    const long = { piles: `${Array(1001).fill(1)}`, PILES: `${Array(1001).fill(1)}` };
    const typo = { gam: "nim", piles: Array(9).fill(1_000_000).join(", ") };
    const replies = await (
      await service.post("/batch", [long, ...Array(98).fill(typo), { piles: 6 }])
    ).json();
    expect(replies.map((reply) => reply.error?.status ?? reply.verdict)).toEqual([
      ...Array(99).fill(400),
      "win",
    ]);
  });

  test.each([
    ["101 requests", "/batch", Array(101).fill({ piles: 1 }), "limit_exceeded"],
    ["100 moves in words", "/batch", Array(100).fill({ piles: 9, play: "take 2" }), "too_much_work"],
    ["100 words that are no move", "/batch", Array(100).fill({ piles: 9, play: "eat 2" }), "too_much_work"],
    ["no array", "/batch", { piles: 1 }, "invalid_input"],
    ["a query", "/batch?level=0", [], "invalid_input"],
    [
      "too much work",
      "/batch",
      Array(100).fill({ game: "merge", piles: Array(99).fill(5) }),
      "too_much_work",
    ],
  ])("refuses %s whole", async (_, path, requests, code) => {
    expect((await problemOf(service.post(path, requests), 400)).code).toBe(code);
  });
});

describe("what the manual says always fits", () => {
  const pilesOf = (count, size) => Array.from({ length: count }, (_, i) => size - 7 * i);
  const expectToFit = async (path, body) =>
    expect(await (await service.post(path, body)).text()).not.toContain('"code"');

  test.for(["/move", "/analysis"])("%s of the costliest set within 1…24, with 1,000 huge piles", (path) =>
    expectToFit(path, { game: "subtraction", takes: COSTLIEST_TAKES, piles: pilesOf(1000, 9e12) }),
  );

  test.for(["/move", "/moves", "/analysis", "/table"])(
    "%s of a kayles row of 200, with any takes",
    async (path) => {
      for (const takes of ["3", "1-100", "2-101", pilesOf(28, 200)])
        await expectToFit(path, {
          game: "kayles",
          piles: 200,
          takes,
          ...(path === "/move" && { after: true }),
        });
    },
  );

  /** By what is asked, the two numbers in its row of the manual's table. */
  const promised = (row) =>
    readFileSync("docs/api.md", "utf8").match(`\\| ${row} +\\| (\\d+) +\\| (\\d+) `).slice(1);

  describe.each(usual.filter(({ game }) => !/subtraction|kayles/.test(game)))(
    "in $game",
    ({ game, piles }) => {
      const largest = (row, size, options) => {
        const count = /wythoff|fibonacci|count/.test(game)
          ? piles.length
          : +promised(row)[game === "merge" ? 1 : 0];
        return {
          game,
          piles: pilesOf(count, size),
          ...(game === "count" && { target: 2 * size }),
          ...options,
        };
      };

      test("the moves of the most piles", async () => {
        const position = largest("`/moves`, or `/move` with `after`", 1e14, { lang: "zh" });
        if (game === "beans") position.limit = 1e9;
        await expectToFit("/moves", position);
        await expectToFit("/move", { ...position, after: true, level: 0 });
      });

      test.each([
        ["a batch of 100, with no pile above 10⁹", 1e9, {}],
        ["a batch of 100, with piles of any size", 1e14, {}],
        ["the same with `lang` or `draw`", 1e14, { lang: "zh", draw: true }],
      ])("%s", (row, size, options) => expectToFit("/batch", Array(100).fill(largest(row, size, options))));
    },
  );

  test("a batch of 50 moves in words", () =>
    expectToFit(
      "/batch",
      Array(50).fill({ game: "nim", piles: [3, 4, 5], play: "take 2 from pile 1", lang: "en" }),
    ));

  test.each([...usual, { game: "subtraction", piles: 1e15, takes: COSTLIEST_TAKES }])(
    "a batch of 100 of %j",
    (position) => expectToFit("/batch", Array(100).fill(position)),
  );
});
