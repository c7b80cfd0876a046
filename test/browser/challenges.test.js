/** `/challenges`, as a child meets it. */
import { expect, test } from "vitest";
import { LADDER } from "../../widget/pages/challenges/ladder.ts";
import {
  button,
  calls,
  expectAccessible,
  PHONE,
  play,
  position,
  press,
  shown,
  type,
  useBrowser,
} from "../support/browser.js";
import { playOut, settled } from "../support/lesson.js";
import { IS_SWEEP, search } from "../support/search.js";

const site = useBrowser();
const gameOn = (page) => page.locator("beanstone-game");
const link = (page, name) => page.getByRole("link", { name, exact: true });
const total = (page) => page.locator(".total b").textContent();

/** With `before` the tab is a new one, and so has nothing stored. */
const visit = (place, options) =>
  site.visit(`${site.service.url}/challenges${place}`, { ...PHONE, before() {}, ...options });

/** Answers "Who goes first?" rightly, if it is asked, and wins by search. */
async function win(page) {
  await settled(gameOn(page));
  if (await page.locator(".bar.asking").count())
    await press(page, search(await position(page)).verdict === "win" ? "Me" : "Computer");
  expect((await playOut(gameOn(page))).winner).toBe("you");
  await page.locator(".prize").waitFor();
}

test("the ladder is climbed to the top, and its stars are there after a reload", async () => {
  const page = await visit("", { reducedMotion: "reduce" });
  await link(page, "Challenges").tap();
  await page.locator("[data-suggested]").tap();
  const stars = LADDER.map((_, index) => (IS_SWEEP || index % 8 === 4 ? 3 : 2));
  for (const [index, { title, idea }] of LADDER.entries()) {
    await page.locator("#playing", { hasText: `${index + 1} ${title.en}` }).waitFor();
    await win(page);
    expect(await page.locator(".prize").innerText()).toContain(idea.en);
    if (stars[index] === 3) {
      await page.getByRole("button", { name: "Fresh deal" }).tap();
      await win(page);
    }
    await page.locator(".bar a.main").tap();
  }

  await page.reload();
  await shown(page, IS_SWEEP ? "Every star!" : "You reached the top!");
  const lit = (stops) => stops.map((stop) => stop.querySelectorAll("[data-lit]").length);
  expect(await page.locator(".stop").evaluateAll(lit)).toEqual(stars);
  expect(calls(page)).toEqual([]);

  await press(page, "Erase progress");
  await press(page, "Yes, erase it all");
  await page.reload();
  expect([await total(page), await page.evaluate(() => localStorage.length)]).toEqual(["0", 0]);
});

test("a loss keeps the secret: another try, then where it slipped, then Why?", async () => {
  const page = await visit("#last-bean");
  const afterLosing = async () => {
    await play(page, { take: 3 }, "tap");
    await button(page, "Try again").waitFor();
  };
  await afterLosing();
  expect(await gameOn(page).getByRole("button").count()).toBe(0);
  expect(await gameOn(page).locator(".card").innerText()).not.toMatch(/4|slipped/);
  expect(await page.locator(".tray, .prize").count()).toBe(0);
  await press(page, "Try again");
  await afterLosing();
  await shown(page, "The win slipped away on move 1.");
  expect(await button(page, "Why?").count()).toBe(0);
  await press(page, "Try again");
  await afterLosing();
  await button(page, "Why?").waitFor();

  await press(page, "Play on from there");
  await shown(page, "Win with help");
  await win(page);
  expect(await total(page)).toBe("1");
});

test("by keyboard, in Chinese, a win is read out and the next challenge is one key on", async () => {
  const options = { viewport: { width: 1280, height: 720 }, isMobile: false, reducedMotion: "reduce" };
  const page = await visit("?lang=zh#last-bean", options);
  await page.locator('[data-amount="1"]').press("Enter");
  const { position: left } = await settled(gameOn(page));
  await page.locator(`[data-amount="${left.piles[0]}"]`).press("Enter");
  expect(await page.locator(".prize:focus").textContent()).toMatch(/你赢了！.*2 颗星.*留下 4 颗/);
  // Under reduced motion things only fade in.
  const moving = () => document.getAnimations().filter(({ animationName }) => animationName !== "arrive");
  expect(await page.evaluate(moving)).toEqual([]);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expectAccessible(page);
  await type(page, "Tab", "Tab", "Enter");
  expect(await page.locator("#playing:focus").innerText()).toMatch(/2\s*更多豆子/);
});

test("it opens with the day's puzzle, which is what seed=daily deals, and gives a line to share", async () => {
  const before = (page) => page.clock.setFixedTime(new Date(2027, 2, 12, 10));
  const page = await visit("", { before, permissions: ["clipboard-read", "clipboard-write"] });
  const { start } = await settled(gameOn(page));
  const daily = { game: "nim", piles: "random", "pile-count": 4, most: 7, seed: "daily" };
  expect((await settled(gameOn(await site.game(daily, { before })))).start).toEqual(start);

  await page.bringToFront();
  await expectAccessible(page);
  await win(page);
  await page.reload();
  await press(page, "Share");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Beanstone 2027-03-12 🔥 Matches: won on try 1, with no help ⭐ ${site.service.url}/challenges`);
});

test("with storage refused it plays on, and says that stars cannot be kept", async () => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused.", "SecurityError");
      },
    });
  const page = await visit("#twins", { before: (page) => page.addInitScript(refuse) });
  await shown(page, "cannot keep your stars");
  await win(page);
  expect(await total(page)).toBe("2");
});
