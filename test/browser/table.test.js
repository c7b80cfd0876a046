import { expect, test } from "vitest";
import { button, calls, position, press, shown, type, useBrowser } from "../support/browser.js";
import { apply, legalMoves, rowValue } from "../support/games.js";
import { element, openLesson, SAMPLES, said } from "../support/lesson.js";
import { search } from "../support/search.js";

const site = useBrowser();
const cell = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}:`) });
const letters = (all) => all.evaluateAll((found) => found.map((each) => each.dataset.letter));
const marks = (table) =>
  table.locator(".cell").evaluateAll((cells) => cells.map((each) => each.dataset.mark ?? "-").join(""));

/** The position that a name in a table stands for: "5", "(2, 3)" or "4 (≤ 2)". */
function named(sample, name) {
  const [sizes, limit] = name.split("≤").map((part) => part.match(/\d+/g).map(Number));
  const opening = sample.game === "fibonacci" && { limit: limit?.[0] ?? Math.max(sizes[0] - 1, 1) };
  return { ...sample, piles: sizes, ...opening };
}

/** Goes through a table's steps inside the page, noting what each shows. */
async function walk(table) {
  const { shadowRoot: root } = table;
  const names = (selector) => [...root.querySelectorAll(selector)].map((each) => each.ariaLabel);
  const steps = [];
  for (;;) {
    const reason = () => root.querySelector("[part=status]").textContent;
    // A winning move that leaves the table has to be asked for.
    while (!/is (won|lost)\.$/.test(reason())) await new Promise((resolve) => setTimeout(resolve));
    const [chosen] = names(".cell[aria-pressed=true]");
    steps.push({
      chosen,
      reason: reason(),
      reached: names("[data-reached]"),
      filled: names("[data-mark].cell"),
    });
    const next = root.querySelector(".main");
    if (next.ariaDisabled === "true") return { steps, count: names(".cell").length };
    next.click();
  }
}

test("where a size is faced, each step is true and rests only on earlier ones", async () => {
  const samples = SAMPLES.filter(({ game }) => game !== "count");
  const page = await openLesson(
    site,
    samples.map((each) => element("table", { ...each, mode: "steps" })).join(""),
  );
  for (const [i, sample] of samples.entries()) {
    const table = page.locator("beanstone-table").nth(i);
    await table.locator(".cell").first().waitFor();
    const { steps, count } = await table.evaluate(walk);
    expect(steps.map(({ filled }) => filled.length)).toEqual(Array.from({ length: count }, (_, n) => n + 1));
    const all = steps.map(({ chosen }) => JSON.stringify(named(sample, chosen)));
    for (const { chosen, reason, reached } of steps) {
      const here = named(sample, chosen);
      const verdict = search(here).verdict === "win" ? "won" : "lost";
      const nexts = legalMoves(here).map((move) => JSON.stringify({ ...here, ...apply(here, move) }));
      expect(chosen).toMatch(new RegExp(`: ${verdict}$`));
      expect(reason).toMatch(new RegExp(`is ${verdict}\\.$`));
      expect(reached.join()).not.toContain("blank");
      if (sample.game !== "fibonacci") {
        const ringed = reached.map((name) => JSON.stringify(named(sample, name)));
        expect(new Set(ringed)).toEqual(new Set(nexts.filter((next) => all.includes(next))));
      }
      const way = reason.match(
        /(?:Of those, |leave )([\d(),≤\s]+?)(?:, which)? is lost(?: \(.*\))?, so/,
      )?.[1];
      expect(!!way).toBe(verdict === "won" && nexts.length > 0);
      if (!way) continue;
      expect(search(named(sample, way)).verdict).toBe("loss");
      expect(nexts.map((next) => `${JSON.parse(next).piles}`)).toContain(`${named(sample, way).piles}`);
    }
  }
});

test("a strip wraps so that the pattern stands in columns, and the reader may change that", async () => {
  const page = await openLesson(site, element("table", { piles: 29, limit: 4 }));
  const columns = () =>
    page
      .locator(".cell[data-mark=L]")
      .evaluateAll((lost) => new Set(lost.map((each) => each.offsetLeft)).size);
  await cell(page, 6).click();
  expect(await said(page)).toBe("From 6 you can leave 5, 4, 3 or 2, all won, so 6 is lost.");
  expect(await columns()).toBe(1);
  await page.getByLabel("Row length").selectOption("6");
  expect(await columns()).toBe(6);
  expect(calls(page)).toHaveLength(1);
});

test("a pupil fills it in, is told nothing until the check, and is shown the first slip", async () => {
  const page = await openLesson(site, element("table", { piles: 6, mode: "fill" }), { hasTouch: true });
  const table = page.locator("beanstone-table");
  for (const mark of ["Lost", "Won", "Lost", "Won", "Won"]) await button(page, mark).tap();
  expect([await marks(table), await said(page)]).toEqual(["WLWLWW-", "From 6 you can leave 5, 4 or 3."]);
  await press(page, "Check");
  expect(await said(page)).toBe(
    "2 wrong, 1 blank. From 3 you can leave 2, 1 or 0. Of those, 1 is lost, so 3 is won.",
  );
  expect(await page.getByRole("button", { name: /wrong$/ }).count()).toBe(2);

  await table.evaluate((each) => each.setAttribute("lang", "zh"));
  // Each correction moves on to the next mistake, and then to what is blank. Choosing a cell changes nothing.
  await press(page, "胜");
  await press(page, "败");
  await press(page, "胜");
  await cell(page, 5).tap();
  await cell(page, 5).tap();
  await press(page, "检查");
  expect(await marks(table)).toBe("WLWWWLW");
  expect(await said(page)).toBe("全对！从 5 可以留给对方 4、3 或 2，它们全都必胜，所以 5 必败。");
});

test("by keyboard, a grid is one stop, and its keys stay out of the page", async () => {
  const page = await openLesson(site, element("table", { game: "wythoff", piles: "4,6", mode: "fill" }));
  await shown(page, "From (1, 0)");
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => key !== "Tab" && window.events.push(key)),
  );
  for (const key of ["Tab", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowLeft", "Space"])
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

test.each(["wins", "loses"])(
  "in a count whose last number %s, the totals to say are the won ones",
  async (last) => {
    const rules = { game: "count", target: 10, limit: 2, last };
    const page = await openLesson(site, element("table", rules));
    await shown(page, "For whoever says it");
    for (let total = 1; total <= 10; total++) {
      const isKey = search({ ...rules, piles: [total] }).verdict === "loss";
      await cell(page, total).click();
      expect(await cell(page, total).getAttribute("aria-label")).toBe(`${total}: ${isKey ? "won" : "lost"}`);
      expect(await cell(page, total).getAttribute("data-letter")).toBe(isKey ? "W" : "L");
      expect(await said(page)).toMatch(new RegExp(`saying ${total} ${isKey ? "wins" : "loses"}\\.$`));
    }
  },
);

test("a Kayles table has the values that its reasons rest on", async () => {
  const page = await openLesson(site, element("table", { game: "kayles", piles: 7 }));
  await cell(page, 6).click();
  await shown(page, /is lost \(the values (\d) and \1 cancel\), so 6 is won/);
  expect(await letters(page.locator(".cell sup"))).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7].map((size) => `${rowValue([1, 2], size)}`),
  );
});

test("an author's labels stay text, in the cells, the key and the buttons", async () => {
  const page = await openLesson(site, element("table", { piles: 2, mode: "fill", labels: "<i>,P" }));
  for (const label of ["P", "<i>"]) await press(page, label);
  expect(await letters(page.locator(".cell"))).toEqual(["<i>", "P", "<i>"]);
  expect(await page.locator(".key b").allInnerTexts()).toEqual(["<i>", "P"]);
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

test("a table of 30 by 30 prints on one page, without the game beside it", async () => {
  const page = await embed("show=table,game&game=nim&piles=30,30&mode=fill");
  await page.locator(".cell").first().waitFor();
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("beanstone-game").isVisible()).toBe(false);
});
