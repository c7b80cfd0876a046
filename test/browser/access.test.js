import { describe, expect, test } from "vitest";
import {
  events,
  expectAccessible,
  inSweep,
  play,
  shown,
  thinned,
  type,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";

const site = useBrowser();
const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute("aria-label") ?? (element.id || element.textContent);
  });

describe("by keyboard", () => {
  test("a whole game, with the focus never lost and the page never scrolled", async () => {
    const page = await site.open(
      `${site.tag({ game: "merge", piles: "1,5,4" })}<div style="height:300vh"></div>`,
    );
    await type(page, "Tab", "Tab", "ArrowDown", "ArrowLeft");
    expect(await focused(page)).toBe("Take 2 from pile 2");
    await type(page, "Shift+Tab", "Shift+Tab", "Space", "Enter");
    expect((await events(page, "move"))[0].move).toMatchObject({ pile: 1, take: 2, mergeInto: 0 });
    while (await visitorsTurn(page)) {
      expect(await focused(page)).toBe("Take…");
      await type(page, "ArrowDown", "ArrowRight", "Enter");
    }
    expect(await focused(page)).toMatch(/win/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a second Enter on the last move leaves the result in sight, and the focus in the game", async () => {
    const page = await site.game({ piles: 1, last: "wins" });
    await type(page, "Tab", "Tab", "Enter", "Enter", "Enter", "Space");
    await shown(page, "You win!");
    expect(await events(page, "change")).toHaveLength(1);
    expect(await focused(page)).toMatch(/^You win!/);
  });

  test("a held Enter makes one move, and Escape drops a choice", async () => {
    const page = await site.game({ piles: 9, opponent: "human" });
    await type(page, "Tab", "ArrowLeft", "Escape");
    expect(await page.locator("[data-state=taken]").count()).toBe(0);
    for (let i = 0; i < 4; i++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await events(page, "change")).toHaveLength(1);
  });

  test("a game never takes the focus or scrolls unasked", async () => {
    const games = site.tag({ first: "computer" }).repeat(2);
    const page = await site.open(`<input id="mine" autofocus><div style="height:200vh"></div>${games}`);
    await expect.poll(() => events(page, "move")).toHaveLength(2);
    expect([await focused(page), await page.evaluate(() => scrollY)]).toEqual(["mine", 0]);
  });
});

test("a screen reader gets the piles by name, and each thing once from one lasting live region", async () => {
  const page = await site.game({ game: "nim" });
  expect(await page.getByRole("group", { name: "Pile 2: 4" }).getByRole("button").count()).toBe(4);
  const region = page.getByRole("status");
  expect(await region.getAttribute("aria-atomic")).toBe("false");
  await region.evaluate((element) => {
    window.spoken = [];
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        if (!target.closest("[aria-hidden]"))
          window.spoken.push(...[...addedNodes].map((node) => node.textContent));
      }
    }).observe(element, { subtree: true, childList: true });
  });
  await play(page, { pile: 2, take: 5 });
  await visitorsTurn(page);
  expect(await page.evaluate(() => window.spoken.filter(Boolean))).toEqual([
    "You took 5 from pile 3.",
    "Left: 3, 4, 0.",
    "The computer's turn.",
    "The computer took 1 from pile 2.",
    "Left: 3, 3, 0.",
    "Your turn.",
  ]);
});

test("with reduced motion nothing moves", async () => {
  const duration = async (reducedMotion) =>
    (await site.game({}, { reducedMotion }))
      .locator(".token")
      .first()
      .evaluate((e) => getComputedStyle(e).transitionDuration);
  expect(await duration("reduce")).toBe("0s");
  expect(await duration("no-preference")).not.toBe("0s");
});

test.each([["light", "en", 320], ...inSweep(["dark", "zh", 1000])])(
  "axe finds nothing in any state: %s, %s, %d px",
  async (theme, lang, width) => {
    const helped = thinned([
      { game: "beans", piles: 30 },
      { game: "subtraction", piles: "9,5" },
      { game: "wythoff", piles: "3,4", board: "grid" },
      { game: "nim", piles: "3,9007199254740000" },
      { game: "merge", piles: "1,2,3,4,5" },
      { game: "count", moves: "1-1" },
      { game: "kayles", moves: "t1a2-p1t1" },
      { game: "kayles", piles: 1e9 },
      { game: "staircase", piles: "1,3,4" },
    ]);
    const others = [{ piles: 4, moves: "2-1-1" }, { opponent: "human", moves: "1" }, { piles: "x" }];
    const tags = [...helped, ...others, { api: "/nowhere", first: "computer" }].map((attributes) =>
      site.tag({ theme, lang, ...attributes }),
    );
    const before = (page) => page.route("**/engine.js*", (route) => route.abort());
    const page = await site.open(tags.join(""), {
      viewport: { width, height: 900 },
      reducedMotion: "reduce",
      before,
    });
    for (const i of helped.keys()) {
      const element = page.locator("beanstone-game").nth(i);
      await element.locator(".tools button").nth(1).dispatchEvent("click");
      await element.locator(".main[aria-disabled=false], [data-chosen]").waitFor();
      await element.locator(".tools button").nth(2).dispatchEvent("click");
      await element.locator("p.why").waitFor();
      for (let step = 0; step < 3; step++)
        await element.locator(".tools button").last().dispatchEvent("click");
    }
    for (const state of [".retry", ".back", "[role=alert]"]) await page.locator(state).waitFor();
    await expectAccessible(page);
  },
);

test("buttons are big enough for a thumb at 320 px", async () => {
  const page = await site.game({}, { viewport: { width: 320, height: 640 } });
  await shown(page, "Your turn");
  for (const target of await page.locator("button, select").all()) {
    const { width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});
