/** `/challenges`, as a child meets it. The whole climb is in test/slow/ladder.test.js. */
import { expect, test } from "vitest";
import { button, expectAccessible, PHONE, play, press, shown, type, useBrowser } from "../support/browser.js";
import { starsOn, win } from "../support/challenges.js";
import { settled } from "../support/lesson.js";

const site = useBrowser();
const gameOn = (page) => page.locator("beanstone-game");

/** With `before` the tab is a new one, and so has nothing stored. */
const visit = (place, options) =>
  site.visit(`${site.service.url}/challenges${place}`, { ...PHONE, before() {}, ...options });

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
  expect(await starsOn(page)).toBe("1");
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

test("it opens with the day's puzzle, which gives a line to share", async () => {
  // Playwright's own clock would bring back the computer's full pauses.
  const fixDate = () => {
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [2027, 2, 12, 10]));
      }
    };
  };
  const before = (page) => page.addInitScript(fixDate);
  const page = await visit("", { before, permissions: ["clipboard-read", "clipboard-write"] });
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
  expect(await starsOn(page)).toBe("2");
});

test("a tab that is left in view moves on to the new day's puzzle", async () => {
  const page = await visit("", { before: (page) => page.clock.install({ time: new Date(2027, 2, 9, 23) }) });
  await shown(page, "Three bowls");
  await page.clock.fastForward("02:00:00");
  await page.locator("#playing", { hasText: "Pins" }).waitFor();
});

test("the link that is offered before erasing brings the stars to another browser", async () => {
  const page = await visit("#last-bean");
  await win(page);
  await page.locator(".to-map").tap();
  await press(page, "Erase progress");
  const link = await page.locator("dialog .line").innerText();
  await page.waitForFunction(() => document.querySelector("dialog").getAnimations().length === 0);
  await expectAccessible(page);

  const other = await visit(new URL(link).hash);
  await press(other, "Add the stars");
  await other.reload();
  expect([await starsOn(other), await other.locator("dialog").count()]).toEqual(["2", 0]);
});
