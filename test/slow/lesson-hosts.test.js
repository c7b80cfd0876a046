/** The teaching elements in other people's pages, and when things go wrong. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, calls, events, expectAccessible, press, shown, useBrowser } from "../support/browser.js";
import { copiedLink, element, openLesson, playOut } from "../support/lesson.js";

const site = useBrowser();
const lessonTag = (attributes, file = "lesson.js") => site.tag(attributes, "", `${site.service.url}/${file}`);

const ALL = [
  element("table", { piles: 11, mode: "fill" }),
  element("why", { game: "merge", piles: "1,5,4" }),
  element("review", { piles: 7, moves: "1-1-3-1-1" }),
  element("quiz", { game: "nim", seed: 1 }),
].join("");

async function expectAllToWork(page) {
  for (const selector of [".cell", "beanstone-why .token", ".turn", ".prompt"])
    await page.locator(selector).first().waitFor();
  await page.locator("beanstone-quiz .main").first().click();
  await page.locator("beanstone-game [part=board]").waitFor();
}

test("the scripts are ASCII, and work in a GBK page with a strict CSP and Trusted Types", async () => {
  for (const file of ["lesson.js", "lesson.standalone.js"])
    expect(readFileSync(`dist/public/${file}`).every((byte) => byte < 128)).toBe(true);
  const { url } = site.service;
  const csp = `default-src 'none'; script-src ${url}; connect-src ${url}; require-trusted-types-for 'script'`;
  const headers = { "content-type": "text/html; charset=gbk", "content-security-policy": csp };
  const page = await openLesson(site, ALL, { headers, html: 'lang="zh-CN"' });
  await expectAllToWork(page);
  await press(page, "检查");
  const cards = await page.locator(".card").allInnerTexts();
  expect(cards.join()).not.toMatch(/[a-z]{2}/i);
});

test.each([
  ["en", "light"],
  ["zh", "dark"],
])("on a small phone, in %s and %s, every state passes axe", async (lang, theme) => {
  const more = [
    element("table", { game: "wythoff", piles: "14,5", mode: "steps" }),
    element("quiz", { count: 2, seed: 1, results: "first:1:1-2-0 second::0-0-0" }),
  ];
  const head = theme === "dark" ? "<style>body { background: #111; color: #eee }</style>" : "";
  const options = { html: `lang="${lang}"`, head, viewport: { width: 320, height: 600 } };
  const page = await openLesson(site, ALL + more.join(""), options);
  for (const selector of [
    "[data-single][data-mark=W]",
    "[data-single][data-mark=L]",
    "beanstone-table .main",
    "beanstone-why .main",
    ".outcome",
  ])
    await page.locator(selector).first().click();
  await page.locator("beanstone-quiz .turn").waitFor();
  expect(await page.locator(".card[data-dark]").count()).toBe(theme === "dark" ? 7 : 0);
  await expectAccessible(page);
});

test("an element finds its game whichever script comes first, and even if the game comes later", async () => {
  const table = element("table", { for: "a" });
  const game = element("game", { id: "a", piles: 6 });
  const widget = site.tag({}, "data-manual");
  for (const body of [lessonTag() + table + game + widget, widget + game + table + lessonTag()]) {
    const page = await site.open(body);
    await shown(page, "so 6 is won");
    expect(await events(page, "error")).toEqual([]);
  }
  const page = await site.open(widget + table + lessonTag());
  await shown(page, "must be the id of a <beanstone-game>");
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), game);
  await shown(page, "so 6 is won");
});

test("one tag gives a linked set, passes on every attribute of the game, and is not doubled by a rerun", async () => {
  const page = await site.open(
    lessonTag({ show: "setup,table", piles: 9, mode: "steps", first: "computer" }),
  );
  await shown(page, "The computer took");
  await page.locator("[name=piles]").fill("4");
  await press(page, "Play this");
  await expect.poll(() => page.locator(".cell").count()).toBe(5);

  const [own, shared] = await page.evaluate(() =>
    ["game", "why"].map((name) => customElements.get(`beanstone-${name}`).observedAttributes),
  );
  const everything = Object.fromEntries(own.map((name) => [name, "x"]));
  const other = await site.open(lessonTag({ ...everything, show: "game" }));
  expect((await other.locator("beanstone-game").evaluate((game) => game.getAttributeNames())).sort()).toEqual(
    [...own].sort(),
  );
  expect(own).toEqual(expect.arrayContaining(shared.filter((name) => !["for", "stage"].includes(name))));

  await page.evaluate(async () => {
    const old = document.querySelector("script");
    const again = document.createElement("script");
    for (const { name, value } of old.attributes) again.setAttribute(name, value);
    old.replaceWith(again);
    await new Promise((resolve) => again.addEventListener("load", resolve));
  });
  expect(await page.locator("beanstone-table").count()).toBe(1);
});

test.each([
  ["is gone", (route) => route.abort()],
  [
    "is garbled",
    (route) =>
      route.fulfill({
        json: { rows: ["WX"], explanation: { tables: [null] }, turns: [{}], positions: [{ piles: "x" }] },
        headers: { "access-control-allow-origin": "*" },
      }),
  ],
])("when the service %s, the engine answers", async (_, answer) => {
  const page = await openLesson(site, ALL, {
    before: (page) => page.route(/\/(table|analysis|review|deal|move)\?/, answer),
  });
  await expectAllToWork(page);
  expect((await events(page, "error")).length).toBeGreaterThan(0);
});

test("with no engine or game either, it says so, and can be tried again", async () => {
  const page = await openLesson(site, element("quiz"), {
    before: (page) => page.route(/deal\?|(engine|widget)\.js/, (route) => route.abort()),
  });
  await shown(page, "No connection");
  await page.unrouteAll();
  await press(page, "Try again");
  await press(page, "First");
  await page.locator("beanstone-game [part=board]").waitFor();
});

test("the standalone file asks nothing, and its links open on the page that made them", async () => {
  const copy = site.serve("/copy.js", readFileSync("dist/public/lesson.standalone.js"), {
    "content-type": "text/javascript",
  });
  const page = await site.open(site.tag({ show: "game,review", piles: 2 }, "", copy));
  await playOut(page.locator("beanstone-game"));
  const link = await copiedLink(page);
  expect(page.requested.map((request) => request.url())).toEqual([page.url(), copy]);

  const other = await site.visit(`${link}&api=${site.service.url}`);
  await shown(other.getByRole("dialog"), "You took 1. That keeps the win.");
  expect(calls(other)).toEqual([]);
  await button(other, "Close").click();
  await other.getByRole("dialog").waitFor({ state: "hidden" });
});

test("a wrong attribute or a damaged link names its cause, as text", async () => {
  const quiz = { game: "nim", count: 2, seed: 1 };
  const cases = [
    ["table", { mode: "quiz" }, /mode must be one of show, steps, fill/],
    ["table", { game: "nim", piles: "3,4,5" }, /piles must be one or two numbers/],
    ["table", { piles: "1e9" }, /at most [\d,]+ cells/],
    ["table", { wrap: 1 }, /wrap must be a whole number from 2/],
    ["why", { game: "chess", lang: "zh" }, /game 只能是/],
    ["review", { piles: 9 }, /moves is required/],
    ["review", { piles: 9, moves: "1-2-4" }, /move 3, "4"\. The amount must be 1 to 3/],
    ["review", { piles: 9, moves: "1-<u>x", lang: "zh" }, /第 2 步“<u>x”有误/],
    ["quiz", { count: 21 }, /count must be at most 20/],
    ["quiz", { controls: "answers" }, /controls must be one of .*hint/],
    ["quiz", { results: "first::0-0-0" }, /seed is required/],
    ["quiz", { ...quiz, results: "first::0-0-0" }, /cut short at game 2/],
    ["quiz", { ...quiz, results: "first::0-0-0 second:p1t1:0-" }, /cut short at game 2/],
    [
      "quiz",
      { ...quiz, results: "first:p9t1:0-0-0 first::0-0-0" },
      /results for game 1 goes wrong at move 1, "p9t1"/,
    ],
  ];
  const body = cases.map(([name, attributes]) => element(name, attributes)).join("");
  const page = await site.open(body + lessonTag({ show: "tabel" }));
  const alerts = () => page.getByRole("alert").allInnerTexts();
  await expect.poll(alerts).toEqual(cases.map(([, , message]) => expect.stringMatching(message)));
  expect((await events(page, "error")).map(({ code }) => code)).toEqual(cases.map(() => "invalid_attribute"));
  await shown(page, 'show must be one of game, table, why, review, quiz, learner, setup, not "tabel"');

  await page
    .locator("beanstone-table")
    .first()
    .evaluate((table) => table.setAttribute("mode", "show"));
  await shown(page, "so 20 is won");
});
