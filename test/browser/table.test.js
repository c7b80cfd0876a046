/** What a table needs a browser for. Its logic and wording are in test/widget/table.test.js. */
import { expect, test } from "vitest";
import {
  button,
  inSweep,
  PHONE,
  play,
  position,
  press,
  shown,
  type,
  useBrowser,
} from "../support/browser.js";
import { element, openLesson, said } from "../support/lesson.js";

const site = useBrowser();
const cell = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const marks = (table) =>
  table.locator(".cell").evaluateAll((cells) => cells.map((each) => each.dataset.mark ?? "-").join(""));

test("by keyboard, a grid is one stop, and its keys stay out of the page", async () => {
  const page = await openLesson(site, element("table", { game: "wythoff", piles: "4,6", mode: "fill" }));
  await shown(page, "From (1, 0)");
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => key !== "Tab" && window.events.push(key)),
  );
  for (const key of ["Tab", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowLeft", "Space"])
    await page.keyboard.press(key, { delay: 30 });
  expect(await page.locator(".cell:focus").getAttribute("aria-label")).toMatch(/^\(1,\s2\): blank$/);
  await page.keyboard.press("Tab");
  expect(await page.locator("button:focus").innerText()).toBe("Won");
  expect(await page.evaluate(() => window.events)).toEqual([]);
});

test("a cell sets the linked game without shrinking the table, and the table follows new rules", async () => {
  const body = [
    element("table", { for: "a" }),
    element("game", { id: "a", game: "fibonacci", piles: 12, limit: 2, moves: "1-1" }),
  ];
  const page = await openLesson(site, body.join(""));
  await shown(page, "Each size starts a new game. From 12: Take 1 to 11 this turn.");
  await cell(page, 7).click();
  await press(page, "Play from here");
  await expect.poll(() => position(page)).toMatchObject({ piles: [7], limit: 6 });
  expect(await page.locator(".cell[aria-current=true]").getAttribute("aria-label")).toBe("7: won");
  expect(await page.locator(".cell").count()).toBe(13);

  await page.locator("#a").evaluate((game) => {
    game.setAttribute("game", "beans");
    game.setAttribute("piles", "5");
  });
  await expect.poll(() => marks(page)).toBe("WLWWWL");
});

test("it prints as a worksheet, blank or filled, in dark ink and with no controls", async () => {
  const body = ["fill", "show"].map((mode) => element("table", { piles: 5, mode, theme: "dark" }));
  const page = await openLesson(site, body.join(""));
  await expect.poll(() => marks(page)).toBe("W-----WLWWWL");
  await page.emulateMedia({ media: "print" });
  const [blank, filled] = await page.locator(".card").allInnerTexts();
  expect(blank).toMatch(/Name _+/);
  expect(blank + filled).not.toMatch(/Check|Row length|you can leave/);
  const style = await page
    .locator(".cell[aria-pressed=true]")
    .first()
    .evaluate((each) => {
      const { color, outlineStyle } = getComputedStyle(each);
      return [color, outlineStyle];
    });
  expect(style).toEqual(["rgb(0, 0, 0)", "none"]);
});

const embed = (query, options) => site.visit(`${site.service.url}/embed?${query}`, options);

test("a double click marks one cell", async () => {
  const page = await embed("show=table&piles=6&mode=fill", { pace: 1 });
  await shown(page, "From 1");
  await button(page, "Lost").dblclick();
  expect(await marks(page)).toBe("WL-----");
});

test.each([
  ["game=wythoff&piles=20,20", 1024, 768],
  ["game=count&target=100&limit=10", 1280, 720],
])("%s fits a projector of %d × %d, and a presenter's keys go through it", async (query, width, height) => {
  const page = await embed(`show=table&mode=steps&${query}`, { viewport: { width, height } });
  await page.locator(".cell").first().waitFor();
  await type(page, "PageDown", "ArrowRight", "ArrowDown", "PageUp");
  await page.locator(".cell[aria-pressed=true]").focus();
  await type(page, "PageDown", "ArrowRight", "ArrowLeft");
  expect(await page.locator(".cell[data-mark]").count()).toBe(4);
  const scrolling = await page
    .locator("html, .card, .board, .reason")
    .evaluateAll((all) =>
      all.filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth),
    );
  expect(scrolling).toEqual([]);
});

test.each([
  ["game=wythoff&piles=8,8", true],
  ...inSweep(["game=nim&piles=30,30", false], ["game=wythoff&piles=20,20&notation=math", true]),
])("a worksheet of %s prints on one page, without its game (landscape: %s)", async (query, landscape) => {
  const page = await embed(`show=table,game&mode=fill&${query}`);
  await page.locator(".cell").first().waitFor();
  const margin = { top: "1cm", bottom: "1cm" };
  const pdf = await page.pdf({ format: "Letter", landscape, margin });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("beanstone-game").isVisible()).toBe(false);
});

test.each([320, ...inSweep(1280)])("with no height given, no row is hidden at %d px", async (width) => {
  const tables = [
    ...[1, 4, 11, 100].map((piles) => ({ piles })),
    { piles: 30, wrap: 2 },
    { game: "subtraction", piles: 120, takes: "1,3,4" },
    { game: "count", target: 24, takes: "1,3,5" },
    { game: "nim", piles: "2,1" },
    { game: "wythoff", piles: "8,8" },
  ];
  const body = tables.map((each) => element("table", each)).join("");
  const page = await openLesson(site, body, { viewport: { width, height: 640 } });
  await expect.poll(() => page.locator(".cells").count()).toBe(tables.length);
  const hidden = () =>
    page
      .locator(".board")
      .evaluateAll((all) => all.map((b) => b.scrollHeight - b.clientHeight + b.scrollWidth - b.clientWidth));
  await expect.poll(hidden).toEqual(tables.map(() => 0));
});

test("a table too large for its box scrolls to the cell that it speaks of", async () => {
  const page = await embed("show=table&piles=600", PHONE);
  await shown(page, "so 600 is won");
  const [board, chosen] = await Promise.all([
    page.locator(".board").boundingBox(),
    cell(page, 600).boundingBox(),
  ]);
  expect(chosen.y + chosen.height).toBeLessThan(board.y + board.height);
});

test("quick taps on one button all count", async () => {
  const page = await embed("show=table&piles=6&mode=fill", { pace: 1 });
  await shown(page, "From 1");
  await button(page, "Won").hover();
  // Android counts taps at this pace as one multiple click.
  for (const clickCount of [1, 2, 3]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(300);
  }
  expect(await marks(page)).toBe("WWWW---");
});

test("a presenter's keys still step it after a move in its game", async () => {
  const page = await embed("show=table,game&piles=11&mode=steps");
  await play(page.locator("beanstone-game"), { take: 1 });
  await type(page, "PageDown", "PageDown");
  expect(await marks(page)).toBe("WLW---------");
});

test("the marks outlast a reload, and a saved address opens in the same tab", async () => {
  const page = await embed("show=table&piles=6&mode=fill");
  for (const label of ["Lost", "Won", "Check", "Lost"]) await press(page, label);
  // Saved addresses hold this label and these letters.
  expect(new URL(page.url()).hash).toBe("#table-3t20u=marks=-LWl");
  await page.reload();
  await expect.poll(() => marks(page)).toBe("WLWL---");
  await page.goto(page.url().replace("-LWl", "-LWWWLW"));
  await shown(page, "All correct!");
  await page.locator("beanstone-table").evaluate((table) => table.setAttribute("lang", "zh"));
  expect(await said(page)).toMatch(/^全对！/);
});

test.each(["table", "table,game"])("marks saved in 抢三十 when it went to 21 open in %s", async (show) => {
  const page = await embed(`show=${show}&game=count&mode=fill`);
  await shown(page, "After 20");
  await press(page, "Lost");
  const before = await marks(page);
  await page.goto(page.url().replace("count", "抢三十"));
  await expect.poll(() => marks(page)).toBe(before);
});

test("in another's page, a table dealt with no seed comes back with its marks", async () => {
  const page = await openLesson(site, element("table", { piles: "random", most: 60, mode: "fill" }));
  await shown(page, "From 1");
  await press(page, "Lost");
  const before = await marks(page);
  await page.reload();
  await expect.poll(() => marks(page)).toBe(before);
});
