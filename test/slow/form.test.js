/** The front page's form, and the codes that it writes. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  events,
  expectAccessible,
  expectToPlay,
  position,
  press,
  shown,
  useBrowser,
} from "../support/browser.js";
import { CLIPBOARD, code, field, pasted, tile } from "../support/home.js";

const site = useBrowser();
const visit = (query, options) => site.visit(`${site.service.url}/${query}`, options);

test("each code makes the game that was previewed, and the address keeps it through a reload and Back", async () => {
  const page = await visit("", CLIPBOARD);
  await press(page, "Subtraction");
  await page.getByLabel("Pile size").fill("9 12");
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
  const html = await code(await visit("?piles=11&code=element"));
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

test("one pile follows only into a game that is played with one", async () => {
  const page = await visit("?piles=17");
  await press(page, "Subtraction");
  expect((await position(page)).piles).toEqual([17]);
  await press(page, "Nim");
  expect((await position(page)).piles).toEqual([3, 4, 5]);
});

test("what is changed in the preview reaches the form and the code", async () => {
  const page = await visit("?show=game,table,setup");
  await page.locator("beanstone-setup [name=piles]").fill("13");
  await page.locator("beanstone-setup [name=limit]").fill("4");
  await press(page, "Play this");
  await expect.poll(() => code(page)).toContain('data-piles="13" data-limit="4"');
  expect(await field(page, "piles").inputValue()).toBe("13");
  await press(page, "Let the computer start");
  await expect.poll(() => code(page)).toContain('data-first="computer"');
  expect(await field(page, "first").inputValue()).toBe("computer");
  await expect.poll(async () => (await position(page)).piles).toEqual([11]);
});

test("Table suits every game, follows the pieces, and never covers the links below", async () => {
  const page = await visit("?piece=coin", { viewport: { width: 1280, height: 800 } });
  await tile(page, "Table");
  await expect.poll(() => page.locator("beanstone-table [part=rule]").innerText()).toContain("coins");
  for (const tab of ["Nim", "Take and merge", "Staircase Nim"]) {
    await press(page, tab);
    const { piles } = await position(page);
    expect(piles).toHaveLength(2);
    expect(await field(page, "piles").getAttribute("placeholder")).toBe(piles.join(", "));
    expect(await page.getByRole("alert").count()).toBe(0);
  }
  await page.evaluate(() => scrollTo(0, 1e4));
  const [preview, more] = await Promise.all([".preview", ".more"].map((s) => page.locator(s).boundingBox()));
  expect(preview.y + preview.height).toBeLessThanOrEqual(more.y);
});

test("a quiz keeps its number and the help that was chosen, and does not seed the game", async () => {
  const page = await visit("?deal=1&controls=new,level&code=element", CLIPBOARD);
  await tile(page, "Quiz");
  const seed = await field(page, "seed").inputValue();
  for (const name of ["Quiz", "Explanation", "Quiz", "Explanation"]) await tile(page, name);
  expect((await code(page)).match(/<[\w-]+(?=.* seed=)|seed="\d+"/g)).toEqual([
    "<beanstone-quiz",
    `seed="${seed}"`,
  ]);
  const ids = new Set();
  for (let copies = 0; copies < 2; copies++) {
    await press(page, "Copy");
    await shown(page, "Copied");
    ids.add((await page.evaluate(() => navigator.clipboard.readText())).match(/ id="(.+?)"/)[1]);
  }
  expect(ids.size).toBe(2);

  await tile(page, "Game");
  await page.locator("summary").click();
  expect(await page.locator("fieldset label").allInnerTexts()).toEqual(["Hint", "Why?", "Undo"]);
  await page.getByRole("checkbox", { name: "Undo" }).check();
  await press(page, "First");
  await button(page.locator("beanstone-quiz"), "Undo").waitFor();
  expect(await button(page.locator("beanstone-quiz"), "Hint").count()).toBe(0);
});

test("a wrong option is marked at its own field, in the form's words, and cannot be copied", async () => {
  const page = await visit("");
  for (const [query, name, message] of [
    ["piles=3.5", "piles", /^Pile size must be a whole number/],
    ["game=subtraction&piles=1e12&takes=1,1e11", "piles", /too much to work out/],
    ["game=kayles&takes=2&last=loses", "last", /^The last move can be a loss only/],
    ["game=nim&piles=1,2,3&show=table", "piles", /for a table/],
    ["show=quiz&count=99", "count", /^Questions must be at most 20/],
    ["game=subtraction&takes=squares&deal=1&most=1e9", "most", /no deal can be found/],
    ["piles=0", "piles", /^Pile size must leave a move/],
    ["limit=0", "limit", /^Most in one move must be/],
    ["game=count&piles=40", "piles", /^Start from must not be above/],
    ["game=nim&board=grid&piles=1,2,3", "piles", /^Piles must be 2 numbers/],
    ["game=count&target=9000&show=table", "target", /^Count up to must be/],
    ["game=nim&deal=1&pile-count=3&show=game,table", "pile-count", /^Piles in a deal must be 1 or 2/],
    ["deal=1&most=1&first=computer&last=wins", "most", /no deal can be found/],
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

test("a start that is lost, won in one move or too large for its table gets a warning by its fields", async () => {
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
  await page.goto(`${site.service.url}/?game=nim&deal=1&most=80&show=game,table`);
  await expect.poll(warning).toMatch("too large for its table");
});

test.for([
  ["dark", "zh", 320, "limit=x", ".fault"],
  ["light", "en", 1200, "piles=21&show=game,table,quiz", ".warning"],
])("passes axe: %s, %s, %d px", async ([colorScheme, locale, width, query, note]) => {
  const page = await visit(`?${query}`, { colorScheme, locale, viewport: { width, height: 900 } });
  await page.locator("summary").click();
  await page.locator(note).first().waitFor();
  await expectAccessible(page);
  await press(page, locale === "en" ? "中文" : "English");
  await shown(page, locale === "en" ? "轮到你了" : "Your turn");
});

test("the learner is offered in the games that it can learn, and the form has its defaults", async () => {
  const page = await site.visit(`${site.service.url}/?show=learner`);
  await shown(page.locator("beanstone-learner"), "Whoever takes the last one wins.");
  expect(await page.locator("[name=piles]").getAttribute("placeholder")).toBe("8");
  await page.getByLabel("The last move").selectOption("loses");
  await shown(page.locator("beanstone-learner"), "Whoever takes the last one loses.");
  await press(page, "Nim");
  await page.locator("beanstone-game [part=board]").waitFor();
  expect([await page.getByText("Learning machine").count(), await page.getByRole("alert").count()]).toEqual([
    0, 0,
  ]);
});
