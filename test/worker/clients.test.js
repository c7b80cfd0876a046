import { Hono } from "hono";
import { hc } from "hono/client";
import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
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
