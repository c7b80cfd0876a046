import { readFileSync } from "node:fs";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { analyse, solve } from "../../src/index.js";
import { COSTLIEST_TAKES } from "../support/costly.js";
import { useService } from "../support/service.js";
import { USUAL } from "../support/tournament.js";

const service = useService();
const usual = Object.entries(USUAL).map(([game, fields]) => ({ game, ...fields }));

async function problemOf(pending, status) {
  const response = await pending;
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  const problem = await response.json();
  expect(problem).toMatchObject({ status, title: expect.any(String), detail: expect.any(String) });
  return problem;
}

describe("/move and /analysis", () => {
  test.each(usual)("answer for $game as the engine does, by GET and by POST", async (position) => {
    for (const [path, engine, fields] of [
      ["/move", solve, { ...position, seed: 7, level: 0.5 }],
      ["/analysis", analyse, { ...position, lang: "zh-CN" }],
    ]) {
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
    expect(await (await service.fetch(path)).json()).toEqual(JSON.parse(shown));
  });

  const clean = solve({ game: "nim", piles: [3, 4, 5], seed: 1 });
  const body = '{"game":"nim","piles":[3,4,5],"seed":1}';

  test.each([
    "/move/?game=nim&piles=3,4,5&seed=1",
    "/move?game=nim&piles=3&Piles=4&piles=5&seed=1&_=1&_=2&",
    "/move?GAME=+Nim&piles=３，4+5&seed=1&limit=&level",
    "/move?game=nim&piles=3,4,7&play.pile=2&play.take=2&play.mergeInto=&seed=1",
  ])("read %s", async (path) => {
    expect(await (await service.fetch(path)).json()).toEqual(clean);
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
  ])("refuse bad query %#", async (path, code, field) => {
    expect(await problemOf(service.fetch(path), 400)).toMatchObject({ code, errors: [{ field }] });
  });

  test.each(['{"piles":3', "piles", new Uint8Array([0x7b, 0xc3, 0x28])])(
    "refuse the body %j",
    async (text) => {
      expect((await problemOf(service.post("/move", text), 400)).code).toBe("invalid_body");
    },
  );

  test("solve the costliest set within 1…24, even with 1,000 huge piles", async () => {
    const fields = { game: "subtraction", takes: COSTLIEST_TAKES, piles: Array(1000).fill(9e12 + 1) };
    for (const path of ["/move", "/analysis"]) expect((await service.post(path, fields)).status).toBe(200);
  });

  test.each([
    ["GET", "/move?piles=9&seed=0", /^public, max-age=\d+$/],
    ["GET", "/move?piles=9&seed=", /^no-store$/],
    ["POST", "/move?piles=9&seed=0", /^no-store$/],
    ["GET", "/analysis?piles=9", /^public, max-age=\d+$/],
    ["GET", "/move?seed=0", /^no-store$/],
  ])("%s %s is cached as %s", async (method, path, expected) => {
    expect((await service.fetch(path, { method })).headers.get("cache-control")).toMatch(expected);
  });
});

describe("/batch", () => {
  test("answers in order, and one bad item spoils no other", async () => {
    const good = usual.map((position) => ({ ...position, seed: 3 }));
    const replies = await (await service.post("/batch", [{ piles: -1 }, ...good, 7])).json();
    expect(replies.slice(1, -1)).toEqual(good.map(solve));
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

  test.each([...usual, { game: "subtraction", piles: 1e15, takes: COSTLIEST_TAKES }])(
    "takes 100 requests of %j",
    async (position) => {
      const replies = await (await service.post("/batch", Array(100).fill(position))).json();
      expect(replies.filter((reply) => reply.verdict)).toHaveLength(100);
    },
  );

  test.each([
    ["101 requests", "/batch", Array(101).fill({ piles: 1 }), "limit_exceeded"],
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

describe("HTTP", () => {
  test("an unknown route is a 404 problem", async () => {
    expect((await problemOf(service.fetch("/moves"), 404)).detail).toContain("/move");
  });

  test.each([
    ["PUT", "/move", "GET, HEAD, POST, OPTIONS"],
    ["PURGE", "/analysis/", "GET, HEAD, POST, OPTIONS"],
    ["GET", "/batch", "POST, OPTIONS"],
  ])("%s %s is a 405", async (method, path, allow) => {
    const response = await service.fetch(path, { method });
    expect(response.headers.get("allow")).toBe(allow);
    await problemOf(response, 405);
  });

  test("HEAD has the headers of GET and no body", async () => {
    const response = await service.fetch("/move?piles=9&seed=1", { method: "HEAD" });
    expect([response.status, response.headers.get("content-type")]).toEqual([200, "application/json"]);
    expect(await response.text()).toBe("");
  });

  test("a preflight is allowed and cached", async () => {
    const response = await service.fetch("/batch", { method: "OPTIONS", headers: { origin: "null" } });
    expect(response.status).toBe(204);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-headers": expect.stringContaining("content-type"),
      "access-control-max-age": "86400",
    });
  });

  test("a body may be 64 KiB and not a byte more", async () => {
    expect((await service.post("/move", '{"piles":9}'.padEnd(65_536))).status).toBe(200);
    expect((await problemOf(service.post("/move", '{"piles":9}'.padEnd(65_537)), 413)).code).toBe(
      "body_too_large",
    );
  });

  test.each([{}, { "content-length": 1e9 }])(
    "a long body is refused before it ends, with %j",
    async (headers) => {
      const upload = request(`${service.url}/batch`, { method: "POST", headers });
      const answered = new Promise((resolve, reject) => upload.on("response", resolve).on("error", reject));
      upload.write(" ".repeat(70_000));
      expect((await answered).statusCode).toBe(413);
      upload.destroy();
    },
  );
});

describe("assets", () => {
  test.each(["/widget.js", "/widget.standalone.js"])(
    "%s is ASCII, cached, and open to any page",
    async (path) => {
      const response = await service.fetch(path);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "content-type": expect.stringContaining("javascript"),
        "cache-control": expect.stringMatching(/^public, max-age=3600/),
        "access-control-allow-origin": "*",
        "cross-origin-resource-policy": "cross-origin",
        "x-content-type-options": "nosniff",
      });
      expect(await response.text()).toMatch(/^[\n -~]+$/);
    },
  );

  test("only /embed may be framed", async () => {
    const policy = async (path) => (await service.fetch(path)).headers.get("content-security-policy");
    expect(await policy("/")).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(await policy("/embed?game=nim")).toMatch(/^default-src 'self'(?!.*frame-ancestors)/);
  });

  test.each([
    ["dist/public/widget.js", 12],
    ["dist/worker/worker.js", 40],
  ])("%s is at most %d KiB gzipped", (file, most) => {
    expect(gzipSync(readFileSync(file)).length).toBeLessThanOrEqual(most * 1024);
  });
});
