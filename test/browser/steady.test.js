/** Nothing jumps when a script, or an answer, comes late. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/words/built-in.js";
import { codesOf } from "../../widget/pages/home/codes.js";
import { inSweep, useBrowser } from "../support/browser.js";
import { element, openLesson } from "../support/lesson.js";

const site = useBrowser();
const WIDTHS = [375, ...inSweep(1280)];

const late = (width) => ({
  viewport: { width, height: 800 },
  async before(page) {
    await page.route(/\.js$|\/(moves|table|analysis|review|deal)\?/, (route) =>
      sleep(400).then(() => route.continue()),
    );
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) window.shift += value;
      }).observe({ type: "layout-shift", buffered: true });
    });
  },
});

const waitingIn = (page) => page.locator("[role=status], .prompt", { hasText: /^…$/ }).count();

async function shiftOf(page) {
  await page.locator(".room > *, .board > .pile").first().waitFor({ state: "attached" });
  await expect.poll(() => page.locator(":not(:defined)").count()).toBe(0);
  await expect.poll(() => waitingIn(page)).toBe(0);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  return page.evaluate(() => window.shift);
}

const firstTag = (page) => () =>
  readFileSync(page, "utf8")
    .match(/<script.*/)[0]
    .replace("https://HOST", site.service.url);
const handedOut = (way, choices) => () =>
  codesOf({ choices, base: `${site.service.url}/`, lang: "en", words: BUILT_IN.en, id: "game" })[way];

const CODES = [
  ["the README's tag", firstTag("README.md")],
  ...inSweep(
    ["the tag in teaching.md", firstTag("docs/teaching.md")],
    ["the front page's tiny code", handedOut("tiny", {})],
    ["the tag in widget.md", firstTag("docs/widget.md")],
    ["the tag in the Chinese quick start", firstTag("docs/quick-start.zh.md")],
    ["the front page's HTML", handedOut("element", {})],
    ["the front page's HTML of a lesson", handedOut("element", { show: "game,why,setup" })],
    ...["game", "quiz", "learner", "game,review,setup"].map((show) => [
      `the front page's tag for ${show}`,
      handedOut("script", { show }),
    ]),
  ),
];

test.for(CODES.flatMap(([name, code]) => WIDTHS.map((width) => [name, width, code])))(
  "%s holds its room at %d px, and leaves no gap",
  async ([, width, code]) => {
    const text = "Words around it. ".repeat(40);
    const page = await site.open(`<h1>A post</h1>${code()}<p id="after">${text}</p>`, late(width));
    expect(await shiftOf(page)).toBeLessThanOrEqual(0.02);
    const [card, after] = await Promise.all(
      [page.locator("[part=game]").last(), page.locator("#after")].map((each) => each.boundingBox()),
    );
    expect(after.y - card.y - card.height).toBeGreaterThan(0);
    expect(after.y - card.y - card.height).toBeLessThan(40);
  },
);

const PAGES = [
  "/",
  ...inSweep(
    "/learn/beans",
    "/learn/zh/merge",
    "/learn/machine",
    "/embed?show=game,table,why",
    "/?show=game,table",
  ),
];

test.for(PAGES.flatMap((path) => WIDTHS.map((width) => [path, width])))(
  "%s stands still at %d px",
  async ([path, width]) => {
    expect(await shiftOf(await site.visit(site.service.url + path, late(width)))).toBeLessThanOrEqual(0.02);
  },
);

test("an element that is waiting for an answer already has its size", async () => {
  const body = [
    element("game", { game: "nim", piles: "random" }),
    element("table", { piles: 29, limit: 4, mode: "fill" }),
    element("table", { game: "kayles", piles: "4,5" }),
    element("why", { game: "merge", piles: "1,5,4" }),
    element("review", { piles: 7, moves: "1-1-3-1-1" }),
    element("quiz", { game: "nim" }),
  ];
  const held = [];
  let isOpen = false;
  const before = (page) =>
    page.route(/\/(table|analysis|review|deal)\?/, (route) => (isOpen ? route.continue() : held.push(route)));
  const page = await openLesson(site, body.join(""), { viewport: { width: 375, height: 800 }, before });
  const heights = () =>
    page.locator("[part=game]").evaluateAll((all) => all.map((card) => card.offsetHeight));
  await expect.poll(() => held.length).toBe(body.length);
  const waiting = await heights();
  isOpen = true;
  for (const route of held) await route.continue();
  await expect.poll(() => page.locator(".room > *").count()).toBe(body.length);
  await expect.poll(() => waitingIn(page)).toBe(0);
  expect(await heights()).toEqual(waiting);
});
