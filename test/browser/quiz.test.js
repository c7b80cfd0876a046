import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { button, inSweep, press, shown, thinned, useBrowser } from "../support/browser.js";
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

async function handIn(scope, pupil = "Ann") {
  await scope.getByLabel("Your name").fill(pupil);
  return copiedLink(scope);
}

const warns = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const prompts = (page) => page.locator("beanstone-quiz .prompt mark").allInnerTexts();
const OUR_PAGE = { html: 'lang="en" data-beanstone-address' };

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

test.for([
  ["today's game", "dist/public/widget.js"],
  ["a cached game that sends no beanstone-help", "test/release/recorded/second/widget.js"],
])("Why? and a hint after a loss are counted as they are, in %s", async ([, file]) => {
  const script = site.serve("/cached/widget.js", readFileSync(file), {
    "content-type": "text/javascript",
    "cache-control": "no-store",
  });
  const quiz = element("quiz", { deals: "6", api: site.service.url });
  const page = await openLesson(site, `<script src="${script}" data-manual></script>${quiz}`, OUR_PAGE);
  await press(page, "First");
  await playOut(page.locator("beanstone-game"), ({ piles: [size] }) => ({ take: Math.min(size, 2) }));
  await button(page, "Play on from there").waitFor();
  await press(page, "Why?");
  await expect.poll(() => page.url()).toContain(":0-1-0");
  if (await button(page, "Close").count()) await press(page, "Close");
  await press(page, "Hint");
  await shown(page, "To win");
  await press(page, "See results");
  await expect.poll(() => rows(page)).toEqual(["6 First right Lost Hint × 1 Why × 1"]);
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

test("twin quizzes keep their own work, and a link to another language takes it along", async () => {
  const twins = ["a", "b"].map((id) => element("quiz", { id, deals: "5/6" })).join("");
  const page = await openLesson(site, `<a href="/zh" hreflang="zh">中文</a>${twins}`, OUR_PAGE);
  await press(page.locator("#b"), "First");
  await giveUp(page.locator("#b"));
  await page.reload();
  await expect.poll(() => prompts(page)).toEqual(["1 / 2", "2 / 2"]);
  expect(await page.getByRole("link").evaluate((link) => link.hash)).toBe(new URL(page.url()).hash);
});

test("under htmx's boost, work is there again after Back, and closing the tab meanwhile asks", async () => {
  const htmx = site.serve("/htmx.js", readFileSync("node_modules/htmx.org/dist/htmx.min.js"));
  site.serve("/other", "<body><h1>Another post</h1></body>");
  const body = `<a href="/other" hx-boost="true">On</a>${element("quiz", { deals: "5/6" })}`;
  const page = await openLesson(site, body, { head: `<script src="${htmx}"></script>` });
  await press(page, "First");
  await giveUp(page);
  await page.getByRole("link").click();
  await shown(page, "Another post");
  expect(await warns(page)).toBe(true);
  await page.goBack();
  await expect.poll(() => prompts(page)).toEqual(["2 / 2"]);
  // A page that removes its own quiz means the work to go.
  await page.locator("beanstone-quiz").evaluate((quiz) => quiz.remove());
  expect(await warns(page)).toBe(false);
});

test("Share hands the link to the device, once there is a name", async () => {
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
