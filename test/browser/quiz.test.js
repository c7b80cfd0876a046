import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { readLink } from "../../src/setup/link.js";
import { readSitting } from "../../src/setup/sitting.js";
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
  expect(link).toMatch(/\/embed\?result=[A-Z]+$/);
  const { results } = readLink(new URL(link).search).attributes;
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

const QUIZ = { game: "nim", count: 2, most: 9, "pile-count": 3 };
const frame = (query) => `<iframe src="${address(query)}" width="500" height="560"></iframe>`;
const PLACES = {
  "at its own link": () => site.visit(address(new URLSearchParams(QUIZ))),
  "placed by a tag": () =>
    site.open(site.tag({ show: "quiz", ...QUIZ }, "", `${site.service.url}/lesson.js`)),
  "in a frame": () => site.open(frame(new URLSearchParams(QUIZ))),
};

test.each(Object.keys(PLACES))("%s, work outlasts every reload until Start again", async (place) => {
  const page = await PLACES[place]();
  const scope = place === "in a frame" ? page.frameLocator("iframe") : page;
  const game = scope.locator("beanstone-game");
  await press(scope, "First");
  await settled(game);
  await press(scope, "Why?");
  await press(scope, "Close");
  await game.evaluate((element) => element.play({ pile: 0, take: 1 }));
  const { start, record } = await settled(game);
  expect(await warns(page)).toBe(false);
  await page.reload();
  expect(await settled(game)).toMatchObject({ start, record });

  await giveUp(scope);
  await press(scope, "First");
  await giveUp(scope);
  const link = await handIn(scope, "小明");
  await page.reload();
  expect([await copiedLink(scope), (await rows(scope))[0]]).toEqual([
    link,
    expect.stringMatching(/Why × 1$/),
  ]);

  await press(scope, "Start again");
  await press(scope, "Yes");
  await page.reload();
  await shown(scope, /1 \/ 2 Would you go/);
  expect(await scope.locator(".card").innerText()).not.toMatch(/damaged|loses your/);
});

test("twin quizzes keep their own work, in a page or in frames", async () => {
  const twice = (markup) => markup + markup;
  const page = await openLesson(site, twice(element("quiz", { deals: "5/6" })) + twice(frame("deals=5/6")));
  const scopes = [0, 1].flatMap((n) => [
    page.locator("beanstone-quiz").nth(n),
    page.frameLocator("iframe").nth(n),
  ]);
  for (const scope of scopes.slice(2)) {
    await press(scope, "First");
    await giveUp(scope);
  }
  await page.reload();
  const numbers = () => Promise.all(scopes.map((scope) => scope.locator(".prompt mark").innerText()));
  await expect.poll(numbers).toEqual(["1 / 2", "1 / 2", "2 / 2", "2 / 2"]);
});

test("the same quiz in another post has none of the work", async () => {
  const post = `${element("quiz", { deals: "5/6" })}<script src="${site.service.url}/lesson.js"></script>`;
  const page = await site.visit(site.serve("/?p=1", post));
  await press(page, "First");
  await page.goto(site.serve("/?p=2", post));
  await shown(page, "Would you go");
});

test("where storage is refused, leaving asks until the link has been copied", async () => {
  const head =
    "<script>Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })</script>";
  const page = await openLesson(site, element("quiz", { deals: "5" }), {
    head,
    permissions: ["clipboard-write"],
  });
  await shown(page, "loses your answers");
  expect(await warns(page)).toBe(false);
  await press(page, "First");
  await giveUp(page);
  expect(await warns(page)).toBe(true);
  await handIn(page);
  await press(page, "Copy link");
  await expect.poll(() => warns(page)).toBe(false);
});

test("an address that was escaped or cut never starts the quiz again in silence", async () => {
  const page = await site.visit(address("count=2&seed=7"));
  await press(page, "First");
  await giveUp(page);
  const [start, label, code] = page.url().split(/#|=(?=OZ)/);
  for (const [end, text] of [
    [`%23${label}%3D${code}`, "2 / 2"],
    [`#${label}=${code.slice(0, -1)}`, "damaged or cut short"],
    [`#${label.slice(0, -1)}`, "damaged or cut short"],
  ]) {
    await page.goto("about:blank");
    await page.goto(start + end);
    await shown(page, text);
  }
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
  await expect.poll(() => readSitting(page.url()).attempts.length).toBe(3);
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
