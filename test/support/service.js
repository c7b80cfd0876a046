import { readdirSync, readFileSync } from "node:fs";
import { Miniflare } from "miniflare";
import { afterAll, expect, test } from "vitest";

export const COMPATIBILITY_DATE = readFileSync("wrangler.toml", "utf8").match(
  /compatibility_date = "(.+)"/,
)[1];

/** The path at which each asset is served. */
export const ASSET_PATHS = readdirSync("dist/public", { recursive: true })
  .filter((file) => file.includes("."))
  .map((file) => `/${file.replace(/(index)?\.html$/, "")}`);
export const PAGE_PATHS = ASSET_PATHS.filter((path) => !path.includes("."));

function start(...others) {
  const beanstone = {
    name: "beanstone",
    scriptPath: "dist/worker/worker.js",
    assets: { directory: "dist/public", routerConfig: { has_user_worker: true } },
  };
  const workers = [beanstone, ...others].map((worker) => ({
    modules: true,
    compatibilityDate: COMPATIBILITY_DATE,
    ...worker,
  }));
  return new Miniflare({ cf: false, host: "127.0.0.1", workers });
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from the pattern which fixtures this one needs.
const withService = test.extend("usual", { scope: "worker" }, ({}, { onCleanup }) => {
  const miniflare = start();
  onCleanup(() => miniflare.dispose());
  return miniflare;
});

/** The built Worker and its assets in workerd. Files share one, unless they bring `others`, further Workers. */
export function useService(...others) {
  const service = {
    fetch: (path, init) => fetch(service.url + path, init),
    post(path, body, headers) {
      const isRaw = typeof body === "string" || body instanceof Uint8Array;
      return service.fetch(path, { method: "POST", body: isRaw ? body : JSON.stringify(body), headers });
    },
  };
  withService.beforeAll(async ({ usual }) => {
    service.miniflare = others.length ? start(...others) : usual;
    service.url = (await service.miniflare.ready).origin;
  });
  if (others.length) afterAll(() => service.miniflare.dispose());
  return service;
}

/** The body of a response that must be a problem with this status. */
export async function problemOf(pending, status) {
  const response = await pending;
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  const problem = await response.json();
  expect(problem).toMatchObject({ status, title: expect.any(String), detail: expect.any(String) });
  return problem;
}
