import axios from "axios";
import { Hono } from "hono";
import { hc } from "hono/client";
import qs from "qs";
import { describe, expect, test } from "vitest";
import { review, solve } from "../../src/index.js";
import beanstone from "../../src/worker.js";
import { useService } from "../support/service.js";

const service = useService({
  name: "caller",
  serviceBindings: { BEANSTONE: "beanstone" },
  script: `export default {
    fetch: (request, env) => env.BEANSTONE.fetch("https://beanstone/move?game=nim&piles=3,4,5&seed=1"),
  };`,
});
const request = { game: "nim", piles: [3, 4, 5], seed: 1 };

test("Hono's client", async () => {
  const client = hc(service.url);
  expect(await (await client.move.$get({ query: request })).json()).toEqual(solve(request));
  expect(await (await client.batch.$post({ json: [request] })).json()).toEqual([solve(request)]);
});

test("a second Worker, over a service binding", async () => {
  const caller = await service.miniflare.getWorker("caller");
  expect(await (await caller.fetch("http://caller/")).json()).toEqual(solve(request));
});

test("mounted under a prefix, it keeps its errors and leaves its host's routes alone", async () => {
  const app = new Hono().route("/games", beanstone).get("/games/mine", (c) => c.text("mine"));
  expect(await (await app.request("/games/move?game=nim&piles=3,4,5&seed=1")).json()).toEqual(solve(request));
  expect(await (await app.request("/games/move")).json()).toMatchObject({
    status: 400,
    code: "invalid_input",
  });
  expect((await app.request("/games/batch")).status).toBe(405);
  expect(await (await app.request("/games/mine")).text()).toBe("mine");
  const { servers } = await (await app.request("https://example.com/games/openapi.json")).json();
  expect(servers).toEqual([{ url: "https://example.com/games" }]);
});

describe("with the scripts alone beside it", () => {
  const env = { ASSETS: { fetch: async () => Response.json({ pages: false, files: [] }) } };

  test.for(["initialize", "tools/list", "resources/list"])("%s does not offer show", async (method) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { protocolVersion: "2025-11-25" } });
    const { result } = await (await beanstone.request("/mcp", { method: "POST", body }, env)).json();
    expect(JSON.stringify(result)).not.toMatch(/\bshow\b/);
  });

  test("a lost reader is sent to no page", async () => {
    const response = await beanstone.request("/challenges.", { headers: { accept: "text/html" } }, env);
    expect([response.status, await response.text()]).toEqual([404, expect.not.stringContaining("href")]);
  });
});

describe("mounted behind middleware that has read a body with no Content-Length", () => {
  const form = new FormData();
  for (const [key, value] of Object.entries(request)) form.append(key, value);
  const post = (read, body) =>
    new Hono()
      .use((c, next) => c.req[read]().then(next))
      .route("/games", beanstone)
      .request("/games/move", { method: "POST", body });

  test.each([
    ...["json", "text", "arrayBuffer", "blob"].map((read) => [read, JSON.stringify(request)]),
    ...["parseBody", "formData", "text"].flatMap((read) => [
      [read, form],
      [read, new URLSearchParams(request)],
    ]),
  ])("it answers after %s (%#)", async (read, body) => {
    expect(await (await post(read, body)).json()).toEqual(solve(request));
  });

  test("it still refuses a body that is too large", async () => {
    expect((await post("text", " ".repeat(70_000))).status).toBe(413);
  });
});

describe("as HTTP libraries write a request", () => {
  const start = { game: "merge", piles: [3, 5, 8] };
  const first = solve({ ...start, seed: 1, lang: "en" }).best;
  // A reply's own move, with all that it carries.
  const move = { ...start, seed: 1, play: first };
  const game = {
    ...start,
    moves: [
      { pile: 0, take: 1 },
      { pile: 1, take: 2, mergeInto: 2 },
      { pile: 0, take: 1 },
    ],
  };
  const single = { game: "subtraction", piles: [9], takes: [2], seed: 1 };
  const client = () => axios.create({ baseURL: service.url, proxy: false });

  test.each(
    [false, true, null].flatMap((indexes) => [
      [indexes, false],
      [indexes, true],
    ]),
  )("axios, with indexes %j and dots %j", async (indexes, dots) => {
    const options = { paramsSerializer: { indexes, dots }, formSerializer: { indexes, dots } };
    const form = { ...options, headers: { "content-type": "application/x-www-form-urlencoded" } };
    for (const [path, params, engine] of [
      ["/move", move, solve],
      ["/move", single, solve],
      ["/review", game, review],
      ["/review", { piles: [10], positions: [8, 5] }, review],
    ]) {
      const replies = [
        await client().get(path, { ...options, params }),
        await client().post(path, params, form),
        await client().postForm(path, params, options),
      ];
      expect(replies.map(({ data }) => data)).toEqual(Array(3).fill(engine(params)));
    }
  });

  test("positions, as text, as repeated keys and with indexes", async () => {
    const positions = [
      [3, 5, 2],
      [3, 2],
    ];
    const repeated = "positions=3,5,2&positions=3,2";
    for (const query of ["positions=3,5,2/3,2", repeated, qs.stringify({ positions })]) {
      const response = await service.fetch(`/review?game=merge&piles=3,5,8&${query}`);
      expect(await response.json()).toEqual(review({ ...start, positions }));
    }
  });

  test.each(
    ["indices", "brackets", "repeat", "comma"].flatMap((format) => [
      [format, false],
      [format, true],
    ]),
  )("qs, with %s and dots %j", async (arrayFormat, allowDots) => {
    const get = async (path, params) =>
      (
        await service.fetch(
          `${path}?${qs.stringify(params, { arrayFormat, allowDots, commaRoundTrip: allowDots })}`,
        )
      ).json();
    for (const params of [move, single]) expect(await get("/move", params)).toEqual(solve(params));
    // Objects cannot be joined by commas, so there the moves go as a record.
    const moves = arrayFormat === "comma" ? review(game).record : game.moves;
    expect(await get("/review", { ...game, moves })).toEqual(review(game));
  });
});
