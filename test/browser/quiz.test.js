import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { button, inSweep, press, shown, thinned, useBrowser } from "../support/browser.js";
import { copiedLink, element, openLesson, playOut, settled } from "../support/lesson.js";
import { giveUp, handIn, prompts, rows, warns } from "../support/quiz.js";
import { search } from "../support/search.js";

const site = useBrowser();
const address = (query) => `${site.service.url}/embed?show=quiz&${query}`;

test("one tag gives a class the seed's deals, and the teacher's link shows each game and the help used", async () => {
  const attributes = { show: "quiz", game: "nim", count: 3, most: 4, seed: 5 };
  const page = await site.open(site.tag(attributes, "", `${site.service.url}/lesson.js`));
  const { positions } = deal({ game: "nim", count: 3, most: 4, seed: 5, verdict: "any" });
  await page.evaluate(() =>
    addEventListener("beanstone-done", ({ detail }) => Object.assign(window, { detail })),
  );
  const game = page.locator("beanstone-game");
  const choices = positions.map((start, i) =>
    (search(start).verdict === "win") === (i !== 1) ? "First" : "Second",
  );

  await press(page, choices[0]);
  expect((await settled(game)).start).toEqual(positions[0]);
  await press(page, "Hint");
  expect((await playOut(game)).winner).toBe("you");
  await press(page, "Next question");
  await press(page, choices[1]);
  expect((await playOut(game)).winner).toBe("computer");
  await press(page, "Next question");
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
  const link = await handIn(page, pupil);
  const results = new URL(link).searchParams.get("results");
  expect(await page.evaluate(() => window.detail)).toEqual({ count: 3, right: 2, won: 1, results });

  const teacher = await site.visit(link);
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
  const link = await handIn(page, "小明");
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
  await shown(page, "Would you go");
  expect(await warns(page)).toBe(false);
  await press(page, "First");
  await giveUp(page);
  expect([await warns(page), page.url()]).toEqual([true, url]);
  await handIn(page);
  await press(page, "Copy link");
  await expect.poll(() => warns(page)).toBe(false);
});

test("a saved address opens in a tab that shows its quiz, but Back from a link within the page undoes nothing", async () => {
  const page = await site.visit(address("count=4"));
  const answer = async () => {
    await press(page, "First");
    await giveUp(page);
  };
  await answer();
  const saved = page.url();
  await answer();
  await page.evaluate(() => location.assign("#rules"));
  await answer();
  await page.goBack();
  await expect.poll(() => page.url().match(/first/g).length).toBe(3);
  expect(await prompts(page)).toEqual(["4 / 4"]);

  await page.goto(saved);
  await expect.poll(() => prompts(page)).toEqual(["2 / 4"]);
  expect(page.url()).toBe(saved);
});

test.each([[667, 340], ...inSweep([390, 664], [600, 560], [1920, 1080])])(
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
      const hint = await button(page, "Hint").boundingBox();
      expect([await misfits(), hint.y + hint.height > 0.9 * height], game).toEqual([[], true]);
    }
  },
);

test.each([
  [320, 568],
  [667, 340],
])("at %d × %d, none of the game's buttons comes where a choice was", async (width, height) => {
  const page = await site.visit(address("deals=6/5"), { viewport: { width, height } });
  await button(page, "First").and(page.locator("[aria-disabled=false]")).waitFor();
  const choice = await button(page, "First").boundingBox();
  await button(page, "First").click();
  const move = await page.locator('[data-amount="1"]').boundingBox();
  expect(choice.y + choice.height).toBeLessThanOrEqual(move.y);
});
