import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { button, history, inSweep, press, shown, thinned, useBrowser } from "../support/browser.js";
import { copiedLink, element, openLesson, playOut, settled } from "../support/lesson.js";
import { search } from "../support/search.js";

const site = useBrowser();
const address = (query) => `${site.service.url}/embed?show=quiz&${query}`;
const rows = async (page) =>
  (await page.locator("beanstone-quiz tr").allInnerTexts())
    .slice(1)
    .map((row) => row.replace(/\s+/g, " ").trim());

async function giveUp(scope) {
  await press(scope, "Give up");
  await press(scope, "Yes");
}

test("one tag gives a class the seed's deals, and the teacher's link shows each game and the help used", async () => {
  const attributes = { show: "quiz", game: "nim", count: 3, most: 4, seed: 5 };
  const page = await site.open(site.tag(attributes, "", `${site.service.url}/lesson.js`));
  const { positions } = deal({ game: "nim", count: 3, most: 4, seed: 5, verdict: "any" });
  const game = page.locator("beanstone-game");
  const choices = positions.map((start, i) =>
    (search(start).verdict === "win") === (i !== 1) ? "First" : "Second",
  );

  await press(page, choices[0]);
  expect((await settled(game)).start).toEqual(positions[0]);
  await press(page, "Hint");
  expect((await playOut(game)).winner).toBe("you");
  await press(page, "Next");
  await press(page, choices[1]);
  expect((await playOut(game)).winner).toBe("computer");
  await press(page, "Next");
  await press(page, choices[2]);
  await settled(game);
  await giveUp(page);

  const names = positions.map(({ piles }) => `(${piles.join(", ")})`);
  const wanted = [
    `${names[0]} ${choices[0]} right Won Hint × 1`,
    `${names[1]} ${choices[1]} wrong Lost –`,
    `${names[2]} ${choices[2]} right Gave up –`,
  ];
  await expect.poll(() => rows(page)).toEqual(wanted);
  const pupil = "<b>Li</b> & 李";
  await page.getByLabel("Your name").fill(pupil);

  const teacher = await site.visit(await copiedLink(page));
  await expect.poll(() => rows(teacher)).toEqual(wanted);
  for (const text of [pupil, "Won 1 of 3. With no help: 0.", "not a proof"]) await shown(teacher, text);
  expect(await teacher.title()).toMatch(/^<b>Li<\/b> & 李 · /);
  await press(teacher, "Lost");
  await shown(teacher.locator("beanstone-review"), /^<b>Li<\/b> & 李 took/);
  expect(await teacher.locator(".card").allInnerTexts()).not.toContainEqual(expect.stringMatching(/\bYou\b/));
  await teacher.emulateMedia({ media: "print" });
  expect(await teacher.locator(".report").innerText()).toMatch(/^<b>Li<\/b> & 李\n/);
});

test("on our own page a reload loses nothing, in mid-game or at the end, and nothing is stored", async () => {
  const page = await site.visit(address("game=nim&count=2&most=9&pile-count=3"));
  const game = page.locator("beanstone-game");
  await press(page, "First");
  await settled(game);
  await press(page, "Hint");
  await shown(page, /To win|No move wins/);
  await game.evaluate((element) => element.play({ pile: 0, take: 1 }));
  const { start, record } = await settled(game);
  await page.reload();
  expect(await settled(game)).toMatchObject({ start, record });

  await giveUp(page);
  await press(page, "First");
  await giveUp(page);
  await page.getByLabel("Your name").fill("小明");
  const link = await copiedLink(page);
  expect(link).toContain(`first:${record}:1-0-0`);
  await page.reload();
  expect([await copiedLink(page), await page.getByLabel("Your name").inputValue()]).toEqual([link, "小明"]);
  expect(
    await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
  ).toBe(0);

  await press(page, "Start again");
  await press(page, "Yes");
  await shown(page, "Would you go first or second?");
  expect(new URL(page.url()).hash).toBe("");
});

test("in another's page the address is left alone, and leaving asks until the link has been copied", async () => {
  const page = await openLesson(site, element("quiz", { deals: "5" }), { permissions: ["clipboard-write"] });
  const url = page.url();
  const warns = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await shown(page, "Would you go");
  expect(await warns()).toBe(false);
  await press(page, "First");
  await giveUp(page);
  expect([await warns(), page.url()]).toEqual([true, url]);
  await press(page, "Copy link");
  await expect.poll(warns).toBe(false);
});

test("in a frame with no clipboard permission, Copy link copies or else says how to", async () => {
  const frame = `<iframe src="${address("deals=5")}" width="400" height="560"></iframe><input>`;
  const page = await site.open(frame);
  const scope = page.frameLocator("iframe");
  await press(scope, "First");
  await giveUp(scope);
  await press(scope, "Copy link");
  await shown(scope, "Copied");
  await page.locator("input").press("ControlOrMeta+V");
  expect(await page.locator("input").inputValue()).toBe(await copiedLink(scope));

  await scope.locator("html").evaluate(() => Object.assign(document, { execCommand: () => false }));
  await press(scope, "Copy link");
  await shown(scope, "Not copied. It is selected");
});

test("Give up asks first, and No goes on with the same game", async () => {
  const page = await site.visit(address("deals=9/6"));
  await press(page, "First");
  await page.locator("beanstone-game").evaluate((game) => game.play({ take: 1 }));
  const { record } = await settled(page.locator("beanstone-game"));
  await press(page, "Give up");
  await press(page, "No");
  expect((await history(page)).record).toBe(record);
});

test("a lost game that is taken up again is under way, and all its help counts", async () => {
  const page = await site.visit(address("deals=6"));
  const game = page.locator("beanstone-game");
  await press(page, "First");
  await playOut(game, ({ piles: [size] }) => ({ take: Math.min(size, 2) }));
  await press(page, "Play on from there");
  await press(page, "Hint");
  await shown(page, "To win");
  expect(await button(page, "Next").count()).toBe(0);
  await giveUp(page);
  await expect.poll(() => rows(page)).toEqual(["6 First right Gave up Hint × 1 Undo × 1"]);
});

test("a teacher's own starts are the questions, and come back with the result", async () => {
  const page = await site.visit(address("game=nim&deals=3,4,5/7,7"));
  for (const _ of [1, 2]) {
    await press(page, "First");
    await giveUp(page);
  }
  const teacher = await site.visit(await copiedLink(page));
  await expect
    .poll(() => rows(teacher))
    .toEqual(["(3, 4, 5) First right Gave up –", "(7, 7) First wrong Gave up –"]);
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

test.each([[390, 664], ...inSweep([600, 560], [1920, 1080])])(
  "it fills a window of %d × %d, and no more",
  async (width, height) => {
    const page = await site.visit(address(""), { viewport: { width, height } });
    const misfits = () =>
      page
        .locator("html, .card")
        .evaluateAll((all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1));
    for (const game of thinned(GAME_NAMES)) {
      await page.goto(address(`game=${game}&seed=7`));
      await page.locator(".room > *").waitFor();
      expect(await misfits(), game).toEqual([]);
      await press(page, "First");
      const { y } = await button(page, "Hint").boundingBox();
      expect([await misfits(), y > 0.85 * height], game).toEqual([[], true]);
    }
  },
);
