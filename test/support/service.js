import { readFileSync } from "node:fs";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, expect } from "vitest";

const COMPATIBILITY_DATE = readFileSync("wrangler.toml", "utf8").match(/compatibility_date = "(.+)"/)[1];

/** The built Worker and its assets in workerd, for the tests of one file. `others` are further Workers. */
export function useService(...others) {
  const service = {};
  beforeAll(async () => {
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
    service.miniflare = new Miniflare({ cf: false, host: "127.0.0.1", workers });
    service.url = (await service.miniflare.ready).origin;
    service.fetch = (path, init) => fetch(service.url + path, init);
    service.post = (path, body, headers) => {
      const isRaw = typeof body === "string" || body instanceof Uint8Array;
      return service.fetch(path, { method: "POST", body: isRaw ? body : JSON.stringify(body), headers });
    };
  });
  afterAll(() => service.miniflare.dispose());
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
