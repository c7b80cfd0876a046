/** The static pages: what a chat shows of a link to one, and the manual. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPages } from "../../widget/build-pages.js";
import { PAGE_PATHS, useService } from "../support/service.js";

const service = useService();
const pagesIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".html"));
const served = async (path) => (await service.fetch(path)).text();
const meta = (html, name) => html.match(new RegExp(`<meta\\s+property="og:${name}"\\s+content="(.+?)"`))?.[1];

test("every page previews with a title of its own and a description, and /embed in both languages", async () => {
  const pages = await Promise.all(PAGE_PATHS.map(served));
  expect(PAGE_PATHS.filter((_, i) => !meta(pages[i], "title") || !meta(pages[i], "description"))).toEqual([]);
  expect(new Set(pages.map((html) => meta(html, "title"))).size).toBe(PAGE_PATHS.length);
  for (const name of ["title", "description"])
    expect(meta(await served("/embed"), name)).toMatch(/[a-z]{3}.*\p{sc=Han}/u);
});

test("every page asks for the scripts of its own release", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const html = (await Promise.all(PAGE_PATHS.map(served))).join();
  const endings = [...html.matchAll(/<script [^>]*src="[^"]*?(\.js[^"]*)"/g)].map(([, ending]) => ending);
  expect(new Set(endings)).toEqual(new Set([`.js?v=${version}`]));
});

test("a page has an image only if the build is told its host", async () => {
  const folder = mkdtempSync(join(tmpdir(), "beanstone-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const images = () =>
    new Set(pagesIn(folder).map((file) => meta(readFileSync(join(folder, file), "utf8"), "image")));
  await buildPages(folder, undefined);
  expect(images()).toEqual(new Set([undefined]));
  await buildPages(folder, "https://games.example.com");
  expect(images()).toEqual(new Set(["https://games.example.com/docs/screenshot.png"]));
  expect((await service.fetch("/docs/screenshot.png")).headers.get("content-type")).toBe("image/png");
  await expect(buildPages(folder, "games.example.com")).rejects.toThrow(
    "BEANSTONE_URL must be a whole address",
  );
});

test("every link within the manual leads to a page, and to a heading that is there", async () => {
  const manual = PAGE_PATHS.filter((path) => path.startsWith("/docs/"));
  const pages = new Map(await Promise.all(manual.map(async (path) => [path, await served(path)])));
  const broken = [];
  for (const [path, html] of pages) {
    for (const [, href] of html.split("<main>")[1].matchAll(/<a href="(?!https?:)(.*?)"/g)) {
      const { pathname, hash } = new URL(href, service.url + path);
      const wanted = hash ? `id="${decodeURIComponent(hash.slice(1))}"` : "<main>";
      if (!pages.get(pathname)?.includes(wanted)) broken.push(`${path}: ${href}`);
    }
  }
  expect([manual.length, broken]).toEqual([
    readdirSync("docs").filter((file) => file.endsWith(".md")).length + 2,
    [],
  ]);
});
