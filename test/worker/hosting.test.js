/** What docs/hosting.md says of the assets. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useService } from "../support/service.js";

const service = useService();
const files = readdirSync("dist/public", { recursive: true }).filter((file) => file.includes("."));
const paths = files.map((file) => `/${file.replace(/(index)?\.html$/, "")}`);
const headersOf = async (path) => Object.fromEntries((await service.fetch(path, { method: "HEAD" })).headers);

test("the rate-limiting rule spares every asset but the manual, and nothing else", () => {
  const [, list] = readFileSync("docs/hosting.md", "utf8").match(/uri\.path in \{(.+?)\}/s);
  expect(list.match(/\/[^"]*/g).sort()).toEqual(
    paths.filter((path) => !/^\/(docs\/|manual\.css)/.test(path)).sort(),
  );
});

test.for(paths)("%s is open to any page, and cached only if it is a public script", async (path) => {
  const isPublicScript = /^\/(tiny|widget|lesson|engine)/.test(path);
  expect(await headersOf(path)).toMatchObject({
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    "x-content-type-options": "nosniff",
    "cache-control": expect.stringContaining(isPublicScript ? "max-age=3600" : "max-age=0"),
  });
});

test.for(paths.filter((path) => !path.includes(".")))("%s runs only its own scripts", async (path) => {
  const policy = (await headersOf(path))["content-security-policy"];
  const isFramed = /^\/(embed|learn|challenges)/.test(path);
  const host = isFramed ? " https://127.0.0.1 http://127.0.0.1:*" : "";
  expect(policy.split("; ")).toEqual(
    expect.arrayContaining([`default-src 'self'${host}`, "require-trusted-types-for 'script'"]),
  );
  expect(policy).not.toContain("script-src");
  expect(policy.includes("frame-ancestors 'none'")).toBe(!isFramed);
});
