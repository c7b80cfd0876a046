/** What docs/hosting.md says of the assets. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ASSET_PATHS, PAGE_PATHS, useService } from "../support/service.js";

const service = useService();
const headersOf = async (path) => Object.fromEntries((await service.fetch(path, { method: "HEAD" })).headers);

test("the rate-limiting rule spares every asset, and nothing else", () => {
  const [, rule] = readFileSync("docs/hosting.md", "utf8").match(/(not http\.request.+?)```/s);
  const inFolder = /^(\/\w+\/).*/;
  const spared = new Set(ASSET_PATHS.map((path) => path.replace(inFolder, "$1")));
  expect(rule.match(/\/[^"]*/g).sort()).toEqual([...spared].sort());
});

test.for(ASSET_PATHS)("%s is open to any page, and cached only if it is a public script", async (path) => {
  const isPublicScript = /^\/(tiny|widget|lesson|engine|words\/)/.test(path);
  expect(await headersOf(path)).toMatchObject({
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    "x-content-type-options": "nosniff",
    "cache-control": expect.stringContaining(isPublicScript ? "max-age=3600" : "max-age=0"),
  });
});

test.for(PAGE_PATHS)("%s runs only its own scripts", async (path) => {
  const policy = (await headersOf(path))["content-security-policy"];
  const isFramed = /^\/(embed|learn|challenges)/.test(path);
  const host = isFramed ? " https://127.0.0.1 http://127.0.0.1:*" : "";
  expect(policy.split("; ")).toEqual(
    expect.arrayContaining([`default-src 'self'${host}`, "require-trusted-types-for 'script'"]),
  );
  expect(policy).not.toContain("script-src");
  expect(policy.includes("frame-ancestors 'none'")).toBe(!isFramed);
});

test("/marks can send the names that are pasted there nowhere", async () => {
  expect((await headersOf("/marks"))["content-security-policy"]).toContain("connect-src 'none'");
});
