import { describe, expect, test } from "vitest";
import {
  button,
  calls,
  expectAccessible,
  expectToPlay,
  position,
  press,
  shown,
  useBrowser,
} from "../support/browser.js";
import { GAMES } from "../support/games.js";

const site = useBrowser();
const visit = (path, options) => site.visit(site.service.url + path, options);

describe("/", () => {
  test("plays, and offers every game", async () => {
    const page = await visit("/");
    await expectToPlay(page);
    const offered = [];
    for (const tab of await page.locator(".games button").all()) {
      await tab.click();
      offered.push((await position(page)).game);
    }
    expect(offered).toEqual(Object.keys(GAMES));
  });

  test("warns when the visitor cannot win", async () => {
    const page = await visit("/");
    await page.getByLabel("Piles", { exact: true }).fill("21");
    await shown(page, "The visitor cannot win");
    await page.getByLabel("Who starts").selectOption("computer");
    await shown(page, "The computer took");
    expect(await page.locator(".warning").count()).toBe(0);
  });

  test("gives four snippets that each make the game previewed", async () => {
    const page = await visit("/", { permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, "Subtraction");
    await page.getByLabel("Piles", { exact: true }).fill("9 12");
    await page.getByLabel("Amounts allowed").fill("2,3");
    await page.getByLabel("The last move").selectOption("loses");
    await page.getByRole("checkbox", { name: "Hint" }).uncheck();
    const previewed = await position(page);
    expect(previewed).toEqual({ game: "subtraction", piles: [9, 12], takes: [2, 3], last: "loses" });

    for (const copy of await button(page, "Copy").all()) {
      await page.bringToFront();
      await copy.click();
      await copy.locator("..").getByText("Copied").waitFor();
      const code = await page.evaluate(() => navigator.clipboard.readText());
      const host = await (code.startsWith("http") ? site.visit(code) : site.open(code));
      const scope = code.startsWith("<iframe") ? host.frameLocator("iframe") : host;
      await shown(scope, "Your turn");
      expect(await position(scope)).toEqual(previewed);
      expect(await button(scope, "Hint").count()).toBe(0);
    }
  });

  test("keeps what was typed as text in its snippets", async () => {
    const page = await visit("/");
    await page.getByLabel("Piles", { exact: true }).fill('"><b>');
    expect(await page.locator("#script").innerText()).toContain('data-piles="&#34;&#62;&#60;b&#62;"');
  });

  test.each([
    ["light", "en", 1200],
    ["dark", "zh", 320],
  ])("passes axe: %s, %s, %d px", async (colorScheme, locale, width) => {
    const page = await visit("/", { colorScheme, locale, viewport: { width, height: 900 } });
    await page.locator("[name=piles]").fill("21");
    await page.locator(".warning").waitFor();
    await expectAccessible(page);
    expect(await page.locator("#link").innerText()).toContain(`lang=${locale}`);
    await press(page, locale === "en" ? "中文" : "English");
    await shown(page, locale === "en" ? "轮到你了" : "Your turn");
  });
});

describe("/embed", () => {
  test("reads its query as the service does, and ignores other keys", async () => {
    const page = await visit("/embed/?Game=nim&piles=3&piles=4&utm_source=x&lang=zh");
    await shown(page, "轮到你了");
    expect(await position(page)).toEqual({ game: "nim", piles: [3, 4], last: "wins" });
    await expectAccessible(page);
  });

  test("cannot be pointed at another service, or given markup", async () => {
    const page = await visit(`/embed?api=${site.serve("/elsewhere", "")}`);
    await expectToPlay(page);
    expect(calls(page).map((call) => new URL(call.url()).origin)).toEqual([site.service.url]);
    const other = await visit("/embed?game=<img src=x>");
    await shown(other, 'game="<img src=x>"');
    expect(await other.locator("img").count()).toBe(0);
  });

  test.each([
    [1920, 1080],
    [1024, 768],
  ])("fills a window of %d by %d", async (width, height) => {
    const page = await visit("/embed?game=nim", { viewport: { width, height } });
    await expect
      .poll(async () => (await page.locator("[part=game]").boundingBox()).height)
      .toBeGreaterThan(0.8 * height);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    await press(page, "Why?");
    await expect.poll(async () => (await page.locator(".why").boundingBox()).y).toBeLessThan(height / 2);
  });
});
