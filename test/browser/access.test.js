import { describe, expect, test } from "vitest";
import {
  button,
  events,
  expectAccessible,
  play,
  press,
  setAttributes,
  shown,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";

const site = useBrowser();
const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute("aria-label") ?? (element.id || element.textContent);
  });
const type = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

describe("by keyboard", () => {
  test("a whole game, with the focus never lost and the page never scrolled", async () => {
    const page = await site.open(
      `${site.tag({ game: "merge", piles: "1,5,4" })}<div style="height:300vh"></div>`,
    );
    await type(page, "Tab", "Tab", "ArrowDown", "ArrowLeft");
    expect(await focused(page)).toBe("Take 2 from pile 2");
    await type(page, "Shift+Tab", "Space", "Tab", "Enter");
    expect((await events(page, "move"))[0].move).toMatchObject({ pile: 1, take: 2, mergeInto: 0 });
    while (await visitorsTurn(page)) {
      expect(await focused(page)).toBe("Take…");
      await type(page, "ArrowDown", "ArrowRight", "Enter");
    }
    expect(await focused(page)).toMatch(/New game|Play on/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a puzzle that ends with no button keeps the focus", async () => {
    const page = await site.game({ piles: 1, controls: "none" });
    await type(page, "Tab", "Enter", "Enter");
    expect(await page.evaluate(() => document.activeElement.shadowRoot.activeElement.part[0])).toBe("status");
  });

  test("a held Enter makes one move, and Escape drops a choice", async () => {
    const page = await site.game({ piles: 1 });
    await type(page, "Tab", "Tab", "Enter", "Escape");
    expect(await page.locator(".taken").count()).toBe(0);
    await type(page, "Enter");
    for (let i = 0; i < 4; i++) await page.keyboard.down("Enter");
    expect(await events(page, "change")).toHaveLength(1);
  });

  test("a game never takes the focus or scrolls unasked", async () => {
    const games = site.tag({ first: "computer" }).repeat(2);
    const page = await site.open(`<input id="mine" autofocus><div style="height:200vh"></div>${games}`);
    await expect.poll(() => events(page, "move")).toHaveLength(2);
    expect([await focused(page), await page.evaluate(() => scrollY)]).toEqual(["mine", 0]);
  });
});

test("a screen reader gets the piles by name, and each move from one lasting live region", async () => {
  const page = await site.game({ game: "nim" });
  expect(await page.getByRole("group", { name: "Pile 2: 4" }).getByRole("button").count()).toBe(4);
  const region = await page.getByRole("status").elementHandle();
  await play(page, { pile: 2, take: 5 });
  await visitorsTurn(page);
  expect(await region.textContent()).toMatch(/^The computer took 1 from pile 2\.Left: 3, 3, 0\.Your turn\./);
});

test("with reduced motion nothing moves", async () => {
  const duration = async (reducedMotion) =>
    (await site.game({}, { reducedMotion }))
      .locator(".place")
      .first()
      .evaluate((e) => getComputedStyle(e).transitionDuration);
  expect(await duration("reduce")).toBe("0s");
  expect(await duration("no-preference")).not.toBe("0s");
});

test.each([
  ["light", "en", 320],
  ["dark", "zh", 320],
  ["light", "zh", 1000],
  ["dark", "en", 1000],
])("axe finds nothing in any state: %s, %s, %d px", async (theme, lang, width) => {
  const page = await site.game({ theme, lang }, { viewport: { width, height: 1600 } });
  const tool = (index) => page.locator(".tools button").nth(index).click();
  for (const attributes of [
    { game: "beans", piles: 100 },
    { game: "subtraction", piles: "20,9" },
    { game: "wythoff", piles: "7,10" },
    { game: "fibonacci", piles: 20 },
    { game: "nim", piles: "3,9007199254740000" },
    { game: "merge", piles: "1,2,3,4,5,6,7,8,9,10,11,12,13" },
  ]) {
    await setAttributes(page, attributes);
    await tool(1);
    await page.locator(".main[aria-disabled=false]").waitFor();
    await tool(2);
    await page.locator(".why").waitFor();
    await expectAccessible(page);
  }

  await setAttributes(page, { game: "beans", piles: 4 });
  await expectAccessible(page);
  await page.route("**/move?*", (route) => route.abort(), { times: 1 });
  await play(page, { take: 2 });
  await page.locator(".retry").waitFor();
  await expectAccessible(page);
  await page.locator(".retry").click();
  await play(page, { take: 1 });
  await page.locator(".back").waitFor();
  await expectAccessible(page);
  await setAttributes(page, { opponent: "human" });
  await play(page, { take: 1 });
  await page.locator("[data-take]").first().click();
  await expectAccessible(page);
  await setAttributes(page, { piles: "x" });
  await expectAccessible(page);
});

test("buttons are big enough for a thumb at 320 px", async () => {
  const page = await site.game({}, { viewport: { width: 320, height: 640 } });
  await shown(page, "Your turn");
  for (const target of await page.locator("button, select").all()) {
    const { width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await press(page, "Take more");
  expect(await button(page, "Take 1").count()).toBe(2);
});
