/** The front page: its first screen, its address and its first code. The form is in test/slow/form.test.js. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  calls,
  expectToPlay,
  inSweep,
  position,
  press,
  shown,
  useBrowser,
} from "../support/browser.js";
import { GAMES } from "../support/games.js";
import { CLIPBOARD, code, field } from "../support/home.js";

const site = useBrowser();
const visit = (query, options) => site.visit(`${site.service.url}/${query}`, options);

test("a phone's first screen holds the whole of every game, and the page asks nothing until played", async () => {
  const page = await visit("", { viewport: { width: 390, height: 664 } });
  await shown(page, "Your turn");
  expect(page.requested.map((request) => request.url()).join()).not.toMatch(/lesson|move/);
  await expectToPlay(page);
  const offered = [];
  for (const tab of await page.locator(".games button").all()) {
    await tab.click();
    offered.push((await position(page)).game);
    const { y, height } = await button(page, "New game").last().boundingBox();
    expect(y + height).toBeLessThanOrEqual(664);
  }
  expect(offered).toEqual(Object.keys(GAMES));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("it leads with the README's code, and offers the tiny one where that can play the set-up", async () => {
  const page = await visit("?game=merge&piles=3,5,8");
  const [first] = readFileSync("README.md", "utf8").match(/<script.*/);
  const lead = first.replace("https://HOST/tiny.js", `${site.service.url}/widget.js`);
  expect(await code(page)).toBe(lead);
  await press(page, "Tiny");
  expect(await code(page)).toBe(lead.replace("widget.js", "tiny.js"));
  await shown(page.locator("beanstone-tiny"), "Your turn");
  await field(page, "piles").fill("30,40,50");
  expect(await code(page)).toContain("widget.js");
  for (const query of ["game=kayles", ...inSweep("piles=121", "opponent=human", "deal=1", "show=game,why")]) {
    await page.goto(`${site.service.url}/?code=tiny&${query}`);
    await shown(page, "So this is the usual tag.");
    expect(await code(page), query).not.toContain("tiny.js");
  }
});

test("an address cannot put into the code what the form does not show, and nothing goes unsaid", async () => {
  const page = await visit("?game=chess&board=grid&takes=2&api=/x&moves=1&show=x&code=x&level=x");
  const notices = (await page.locator(".notices p").allInnerTexts()).join("\n");
  for (const said of ['game="chess"', 'show="x"', '"takes" is ignored', '"moves" is ignored'])
    expect(notices).toContain(said);
  expect(await page.locator("#fault").innerText()).toMatch(/^Level must be one of/);
  expect(calls(page)).toEqual([]);
  await field(page, "level").selectOption("perfect");
  expect(await code(page)).toMatch(/widget.js" data-game="beans" style=/);
  expect(await page.locator(".notices p").count()).toBe(0);
});

test("an address is read as a link to /embed is, and the form shows what it said", async () => {
  const page = await visit("?GAME=ＮＩＭ&last=misere&piles=3&piles=4&piece=🐟&level=ＥＡＳＹ&code=iframe。");
  await expect.poll(() => position(page)).toEqual({ game: "nim", piles: [3, 4], last: "loses" });
  const values = ["last", "piece", "level"].map((name) => field(page, name).inputValue());
  expect(await Promise.all(values)).toEqual(["loses", "🐟", "easy"]);
  expect(await page.locator("details").textContent()).not.toContain("As the page");
});

test("Back over a link within the page leaves the address saying what the form does", async () => {
  const page = await visit("?piles=15");
  await page.getByRole("link", { name: "Get the code" }).click();
  await field(page, "piles").fill("33");
  for (const go of ["goBack", "reload", "goForward"]) {
    await page[go]();
    await expect.poll(() => new URL(page.url()).search, { message: go }).toBe("?piles=33");
    expect(await field(page, "piles").inputValue()).toBe("33");
  }
});

test("every code carries the language of play", async () => {
  const page = await visit("?game=nim");
  await page.locator("summary").click();
  await field(page, "speaks").selectOption({ label: "Español" });
  await page.locator("beanstone-game [lang=es]").first().waitFor();
  for (const way of await page.locator(".ways button").all()) {
    await way.click();
    expect(await code(page)).toMatch(/lang="?es/);
  }
});

test("Copied goes with its code", async () => {
  const page = await visit("", CLIPBOARD);
  await press(page, "Copy");
  await shown(page, "Copied");
  await field(page, "piles").fill("12");
  expect(await page.locator("#copied").innerText()).toBe("");
});

test("today's puzzle is one tag, and the same for everyone", async () => {
  const page = await visit("?game=nim");
  await page.getByRole("link", { name: "Today's puzzle" }).click();
  await expect.poll(() => code(page)).toContain('data-game="nim" data-piles="random" data-seed="daily"');
  await shown(page, "Your turn");
  expect(
    calls(page)
      .map((call) => call.url())
      .join(),
  ).toMatch(/seed=20\d{6}00/);
  await page.getByLabel("A puzzle a day").uncheck();
  expect(await code(page)).not.toContain("seed");
});
