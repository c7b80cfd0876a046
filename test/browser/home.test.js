import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  calls,
  events,
  expectAccessible,
  expectToPlay,
  inSweep,
  position,
  press,
  shown,
  useBrowser,
} from "../support/browser.js";
import { GAMES } from "../support/games.js";
import { CLIPBOARD, pasted } from "../support/home.js";

const site = useBrowser();
const visit = (query, options) => site.visit(`${site.service.url}/${query}`, options);
const field = (page, name) => page.locator(`.steps [name="${name}"]`);
const code = (page) => page.locator("#code").innerText();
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

test("each code makes the game that was previewed, and the address keeps it through a reload and Back", async () => {
  const page = await visit("", CLIPBOARD);
  await press(page, "Subtraction");
  await page.getByLabel("Piles", { exact: true }).fill("9 12");
  await page.getByLabel("Amounts allowed").fill("2,3");
  await page.getByLabel("The last move").selectOption("loses");
  await page.getByText("Name, look and buttons").click();
  await page.getByLabel("Heading").fill('<b>"21" & more');
  await page.getByLabel("Pieces").selectOption("match");
  await page.getByRole("checkbox", { name: "Hint" }).uncheck();
  await page.locator("beanstone-game select").selectOption({ label: "Easy" });
  await expect.poll(() => code(page)).toContain('level="easy"');

  const state = () =>
    page.evaluate(() => [
      document.getElementById("code").textContent,
      [...document.querySelectorAll("input, select")].map(({ value, checked }) => [value, checked]),
    ]);
  const before = await state();
  await page.reload();
  expect(await state()).toEqual(before);
  await page.getByRole("link", { name: "21 matches" }).click();
  await expect.poll(() => code(page)).toContain('heading="21 matches"');
  await page.goBack();
  await expect.poll(state).toEqual(before);

  for await (const scope of pasted(site, page)) {
    await shown(scope, "Your turn");
    expect(await position(scope)).toEqual({
      game: "subtraction",
      piles: [9, 12],
      takes: [2, 3],
      last: "loses",
    });
    expect(await scope.locator("[part=title]").innerText()).toBe('<b>"21" & more');
    expect(await scope.locator("beanstone-game").getAttribute("piece")).toBe("match");
    expect(await scope.locator("beanstone-game").getAttribute("level")).toBe("easy");
    expect(await button(scope, "Hint").count()).toBe(0);
  }
});

test("the code survives a cache plugin that bundles its script into the footer", async () => {
  const html = await code(await visit("?piles=11"));
  const bundle = site.serve("/cache/all.js", readFileSync("dist/public/widget.js"), {
    "content-type": "text/javascript",
  });
  const page = await site.open(`${html.replace(/<script.*/, "")}<script src="${bundle}"></script>`);
  await expectToPlay(page);
  expect(await page.locator("beanstone-game").count()).toBe(1);
  expect(await events(page, "error")).toEqual([]);
});

test("neither a tab nor Deal erases typed piles", async () => {
  const page = await visit("?game=nim");
  const piles = field(page, "piles");
  await piles.fill("9,12,4");
  const seen = [];
  for (const tab of ["Nim", "Take and merge", "Fibonacci Nim", "Counting up", "Nim"]) {
    await press(page, tab);
    seen.push(await piles.inputValue());
  }
  expect(seen).toEqual(["9,12,4", "9,12,4", "", "", "9,12,4"]);
  await page.getByLabel("Deal a new").check();
  expect(await code(page)).toContain('piles="random"');
  await page.reload();
  await page.getByLabel("Deal a new").uncheck();
  expect(await code(page)).toContain('piles="9,12,4"');
});

test("a wrong option is marked at its own field, in the form's words, and cannot be copied", async () => {
  const page = await visit("");
  for (const [query, name, message] of [
    ["piles=3.5", "piles", /^Piles must be a whole number/],
    ["game=kayles&takes=2&last=loses", "last", /^The last move can be a loss only/],
    ["game=nim&piles=1,2,3&show=table", "piles", /for a table/],
    ["show=quiz&count=99", "count", /^Questions must be at most 20/],
    ["game=subtraction&piles=1e12&takes=1,1e11", "piles", /too much to work out/],
    ...inSweep(
      ["piles=0", "piles", /^Piles must leave a move/],
      ["limit=0", "limit", /^Most in one move must be/],
      ["game=count&piles=40", "piles", /^Start from must not be above/],
      ["game=nim&board=grid&piles=1,2,3", "piles", /^Piles must be 2 numbers/],
      ["game=count&target=9000&show=table", "target", /^Count up to must be/],
      ["game=nim&deal=1&pile-count=3&show=game,table", "pile-count", /^Piles in a deal must be 1 or 2/],
      ["deal=1&most=1&first=computer&last=wins", "most", /no deal can be found/],
    ),
    ["lang=zh&limit=x", "limit", /^每次最多\p{Script=Han}+/u],
  ]) {
    await page.goto(`${site.service.url}/?${query}`);
    await expect.poll(() => page.locator("#fault").innerText(), { message: query }).toMatch(message);
    expect(await field(page, name).getAttribute("aria-describedby")).toBe("fault");
    expect(await page.locator("#code").count()).toBe(0);
  }
  await page.locator(".copy").click({ force: true });
  await page.keyboard.press("Delete");
  await field(page, "limit").and(page.locator(":focus")).fill("4");
  expect(await code(page)).toContain('limit="4"');
});

test("an address cannot put into the code what the form does not show", async () => {
  const page = await visit(
    "?game=chess&level=x&theme=x&board=grid&takes=2&last=x&api=/x&moves=1&show=x&code=x",
  );
  expect(await code(page)).toMatch(`<beanstone-game game="beans" api="${site.service.url}/">`);
  expect(calls(page)).toEqual([]);
});

test("a start that is lost, or won in one move, gets a warning by its fields", async () => {
  const page = await visit("?piles=21");
  const warning = () => page.locator(".fields + [role=status]").first().innerText();
  await expect.poll(warning).toMatch("The visitor cannot win");
  await page.getByLabel("Who starts").selectOption("computer");
  await shown(page, "The computer took");
  expect(await warning()).toBe("");
  await page.getByLabel("Who starts").selectOption("you");
  await press(page, "Fibonacci Nim");
  await page.getByLabel("The last move").selectOption("loses");
  await expect.poll(warning).toMatch("win this in one move");
  await page.goto(`${site.service.url}/?game=subtraction&piles=5&last=loses`);
  await expect.poll(warning).toMatch("win this in one move");
});

test.for([
  ["dark", "zh", 320, "limit=x", ".fault"],
  ...inSweep(["light", "en", 1200, "piles=21&show=game,table,quiz", ".warning"]),
])("passes axe: %s, %s, %d px", async ([colorScheme, locale, width, query, note]) => {
  const page = await visit(`?${query}`, { colorScheme, locale, viewport: { width, height: 900 } });
  await page.locator("summary").click();
  await page.locator(note).first().waitFor();
  await expectAccessible(page);
  await press(page, locale === "en" ? "中文" : "English");
  await shown(page, locale === "en" ? "轮到你了" : "Your turn");
});
