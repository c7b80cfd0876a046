/** The quiz in frames, in other people's pages, and on paper. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, press, shown, useBrowser } from "../support/browser.js";
import { copiedLink, element, openLesson, playOut } from "../support/lesson.js";
import { giveUp, handIn, prompts, rows } from "../support/quiz.js";

const site = useBrowser();
const address = (query) => `${site.service.url}/embed?show=quiz&${query}`;

test("a frame with only allow-scripts says that work can be lost, and Copy link copies or else says how to", async () => {
  const frame = `<iframe src="${address("deals=5")}" sandbox="allow-scripts" width="400" height="560"></iframe><input>`;
  const page = await site.open(frame);
  const scope = page.frameLocator("iframe");
  await shown(scope, "loses your answers");
  await press(scope, "First");
  await giveUp(scope);
  await handIn(scope);
  await press(scope, "Copy link");
  await shown(scope, "Copied");
  await page.locator("body > input").press("ControlOrMeta+V");
  expect(await page.locator("body > input").inputValue()).toBe(await copiedLink(scope));

  await scope.locator("html").evaluate(() => Object.assign(document, { execCommand: () => false }));
  await press(scope, "Copy link");
  await shown(scope, "Not copied. It is selected");
});

test("a lost game that is taken up again is under way, and all its help counts", async () => {
  const page = await site.visit(address("deals=6"));
  const game = page.locator("beanstone-game");
  await press(page, "First");
  await playOut(game, ({ piles: [size] }) => ({ take: Math.min(size, 2) }));
  await press(page, "Play on from there");
  await press(page, "Hint");
  await shown(page, "To win");
  expect(await button(page, "See results").count()).toBe(0);
  await giveUp(page);
  await expect.poll(() => rows(page)).toEqual(["6 First right Gave up Hint × 1 Undo × 1"]);
});

test("Why? and a hint after a loss leave the game lost", async () => {
  const page = await site.visit(address("deals=6"));
  await press(page, "First");
  await playOut(page.locator("beanstone-game"), ({ piles: [size] }) => ({ take: Math.min(size, 2) }));
  await button(page, "Play on from there").waitFor();
  await press(page, "Why?");
  await press(page, "Close");
  await press(page, "Hint");
  await shown(page, "To win");
  await press(page, "See results");
  await expect.poll(() => rows(page)).toEqual(["6 First right Lost Hint × 1 Why × 1"]);
});

test("under htmx's boost, work is there again after Back", async () => {
  const htmx = site.serve("/htmx.js", readFileSync("node_modules/htmx.org/dist/htmx.min.js"));
  site.serve("/other", "<body><h1>Another post</h1></body>");
  const body = `<a href="/other" hx-boost="true">On</a>${element("quiz", { deals: "5/6" })}`;
  const page = await openLesson(site, body, { head: `<script src="${htmx}"></script>` });
  await press(page, "First");
  await giveUp(page);
  await page.getByRole("link").click();
  await shown(page, "Another post");
  await page.goBack();
  await expect.poll(() => prompts(page)).toEqual(["2 / 2"]);
});

test("a quiz that has been begun needs no connection", async () => {
  const page = await site.visit(address("deals=6/5"));
  const engine = page.waitForEvent("requestfinished", (request) => request.url().includes("engine"));
  await press(page, "First");
  await engine;
  await page.route("**/*", (route) => route.abort());
  expect((await playOut(page.locator("beanstone-game"))).winner).toBe("you");
});

test("in an Arabic page, only a quiz's heading and a game outside it are Arabic", async () => {
  const quiz = element("quiz", { deals: "5", heading: "واجب" });
  const page = await openLesson(site, quiz + element("game"), { html: 'lang="ar" dir="rtl"' });
  await press(page, "First");
  await shown(page, "Take 1");
  await page.locator(".card[lang=ar]").waitFor();
  const voices = (all) => all.map((each) => `${each.lang} ${getComputedStyle(each).direction}`);
  expect(await page.locator(".card, .quiz > .title").evaluateAll(voices)).toEqual([
    "en ltr",
    "ar rtl",
    "en ltr",
    "ar rtl",
  ]);
});

test("Share hands the link to the device, or else copies it", async () => {
  const page = await site.visit(address("deals=5"));
  await page.evaluate(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async (shared) => Object.assign(window, { shared }),
    }),
  );
  await press(page, "First");
  await giveUp(page);
  expect(await button(page, "Share").getAttribute("aria-disabled")).toBe("true");
  const url = await handIn(page);
  await press(page, "Share");
  expect(await page.evaluate(() => window.shared)).toEqual({ url });

  await page.evaluate(() => Object.assign(navigator, { share: () => Promise.reject(new Error("refused")) }));
  await press(page, "Share");
  await shown(page, "Copied");
});

test("a teacher's own starts are the questions, and come back with the result", async () => {
  const page = await site.visit(address("game=nim&deals=3,4,5/7,7"));
  for (const _ of [1, 2]) {
    await press(page, "First");
    await giveUp(page);
  }
  const teacher = await site.visit(await handIn(page));
  await expect
    .poll(() => rows(teacher))
    .toEqual(["(3, 4, 5) First right Gave up –", "(7, 7) First wrong Gave up –"]);
});

test("a result that is printed from a projector's window has its review's whole board", async () => {
  const results = "game=wythoff&board=grid&deals=9,7&results=first:p1t1-p2t1:0-0-0";
  const page = await site.visit(address(results), { viewport: { width: 1920, height: 1080 } });
  await press(page, "Gave up");
  const squares = page.locator("beanstone-review .room > *");
  await squares.waitFor();
  // Printing lays the page out again, and runs no script before it draws.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame() {} }));
  await page.emulateMedia({ media: "print" });
  const isCropped = (board) =>
    board.scrollWidth > board.clientWidth || board.scrollHeight > board.clientHeight;
  expect(await page.locator("beanstone-review [part=board]").evaluate(isCropped)).toBe(false);
});

test("with no service, a result link opens again after Close", async () => {
  const link = '<a href="#beanstone?show=quiz&deals=5&pupil=Ann&results=first::0-0-0">Result</a>';
  const page = await site.open(`${link}<script src="${site.service.url}/lesson.standalone.js"></script>`);
  for (const _ of [1, 2]) {
    await page.getByRole("link").click();
    await shown(page.getByRole("dialog"), "Ann");
    await press(page, "Close");
    await expect.poll(() => page.title()).toBe("Host");
  }
});
