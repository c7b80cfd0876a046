/** The explanation on the board, in the game and in `<beanstone-why>`. */
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/index.js";
import {
  button,
  calls,
  events,
  history,
  inSweep,
  mainLabel,
  PHONE,
  play,
  press,
  shown,
  thinned,
  type,
  useBrowser,
} from "../support/browser.js";
import { apply, legalMoves } from "../support/games.js";
import { element, openLesson, SAMPLES, said, winningMoves } from "../support/lesson.js";

const site = useBrowser();
const STILL = { reducedMotion: "reduce" };
const lamps = (scope) => scope.locator(".column").evaluateAll((all) => all.map((each) => each.ariaLabel));

/** Runs in the page: presses Next to the end, noting what each step shows and where the button stood. */
function walk({ shadowRoot: root }) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const isInside = (inner, outer) => {
    const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
    return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  };
  const steps = [];
  for (;;) {
    const next = all("button").find((each) => /^(Next|下一步)$/.test(each.textContent));
    const [[board], [status], [words]] = ["[part=board]", ".status", "p.why, .said p"].map(all);
    const pieces = all(".token:not([data-side], [data-state=passed]), .stand, .square, .column");
    steps.push({
      text: words.lastChild.textContent,
      isMarked: all("[data-state=taken], [data-chosen], .main:not(.tools *)[aria-disabled=false]").length > 0,
      isInSight: isInside(words, status) && pieces.every((piece) => isInside(piece, board)),
      place: `${[board, next].flatMap((each) => [each.offsetTop, each.offsetHeight])}`,
    });
    if (next.ariaDisabled === "true") return steps;
    next.click();
  }
}

/** The sizes of the trays of each pile, by counting the pieces that stand on them. */
const trays = (scope) =>
  scope.locator(".pile").evaluateAll((piles) =>
    piles.map((pile) => {
      const boxes = (selector) => [...pile.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
      const holds = (tray, { x, y }) =>
        x + 2 > tray.left && x + 2 < tray.right && y + 2 > tray.top && y + 2 < tray.bottom;
      return boxes(".tray").map((tray) => boxes(".token").filter((token) => holds(tray, token)).length);
    }),
  );

async function stepUntil(scope, selector) {
  while ((await scope.locator(selector).count()) === 0) await press(scope, "Next");
}

test.each(["game", "why"])("in the %s, every step is in sight, and none gives the move away", async (tag) => {
  const samples = [
    ...thinned(SAMPLES),
    { game: "merge", piles: [1, 5, 4] },
    { game: "merge", piles: [13, 27, 9, 4, 30] },
    ...inSweep({ game: "beans", piles: [5, 6] }, { game: "kayles", piles: [10] }),
    { game: "wythoff", piles: [7, 10], board: "grid" },
  ].map((sample, i) => ({ ...sample, lang: i % 3 ? "en" : "zh" }));
  const style = "width:359px;--beanstone-height:560px";
  const page = await openLesson(
    site,
    samples.map((each) => element(tag, { ...each, style })).join(""),
    STILL,
  );
  for (const [i, sample] of samples.entries()) {
    const scope = page.locator(`beanstone-${tag}`).nth(i);
    if (tag === "game") await scope.getByRole("button", { name: /Why|为什么/ }).dispatchEvent("click");
    await scope.locator(tag === "game" ? "p.why" : ".room > *").waitFor();
    const seen = await scope.evaluate(walk);
    const { steps } = analyse(sample).explanation;
    const found = steps.findIndex(({ move }) => move);
    expect(seen).toMatchObject(
      steps.map(({ text }, step) => ({
        text: expect.stringContaining(text),
        isInSight: true,
        place: seen[0].place,
        ...((found < 0 || step <= found) && { isMarked: step === found }),
      })),
    );
  }
});

describe("in the game", () => {
  test("the beans fall into rounds, and the move can be made while it is open", async () => {
    const page = await site.game({}, { ...PHONE, ...STILL });
    await press(page, "Why?");
    await stepUntil(page, ".tray.group");
    expect(await trays(page)).toEqual([[1, 4, 4, 4, 4, 3]]);
    await play(page, { take: 3 }, "tap");
    expect((await history(page)).moves[0].move).toMatchObject({ take: 3 });
    expect(await page.locator(".why").count()).toBe(0);
  });

  test("its last step shows the lost position, but the game has not moved", async () => {
    const page = await site.game({ game: "merge", piles: "1,5,4" }, STILL);
    await press(page, "Why?");
    await stepUntil(page, ".lamp");
    expect(await lamps(page)).toEqual(["piles odd", "4 odd", "2 odd", "1 odd"]);
    await stepUntil(page, '[aria-label="Pile 2: 0"]');
    expect(await lamps(page)).toEqual(["piles even", "4 even", "2 even", "1 even"]);
    expect(await mainLabel(page)).toBe("Take 2 from pile 2, merging the rest into pile 1");
    await press(page, "Close");
    await page.getByRole("group", { name: "Pile 2: 5" }).waitFor({ state: "attached" });
    expect(await events(page, "change")).toEqual([]);
  });

  test("Enter opens it and goes through it, and Escape closes it", async () => {
    const page = await site.game({ game: "nim" });
    await button(page, "Why?").press("Enter");
    await shown(page, /^1\/\d$/);
    await type(page, "Enter", "Enter");
    await shown(page, /^3\/\d$/);
    await type(page, "Escape");
    expect(await button(page, "Why?").evaluate((each) => each.matches(":focus"))).toBe(true);
  });
});

describe("in its own element", () => {
  const start = { game: "nim", piles: [3, 5, 7], last: "wins" };

  test("the lamps and the verdict answer every move that the reader tries", async () => {
    const page = await openLesson(site, element("why", start), STILL);
    await stepUntil(page, ".lamp");
    for (const move of legalMoves(start)) {
      await page.locator(`[data-pile="${move.pile}"] [data-take="${move.take}"]`).dispatchEvent("click");
      const sum = apply(start, move).piles.reduce((a, b) => a ^ b);
      expect(await lamps(page)).toEqual([4, 2, 1].map((bit) => `${bit} ${sum & bit ? "odd" : "even"}`));
      expect(await said(page)).toMatch(sum ? /that loses/ : /that wins/);
    }
    expect(calls(page)).toHaveLength(1);
  });

  test("a changed pile keeps the picture, and every winning move can be listed", async () => {
    const page = await openLesson(site, element("why", start), STILL);
    await stepUntil(page, ".lamp");
    await press(page, "Pile 1: one more");
    await expect.poll(() => trays(page)).toEqual([[4], [4, 1], [4, 2, 1]]);
    await press(page, "Winning moves");
    const wanted = winningMoves({ ...start, piles: [4, 5, 7] });
    expect((await page.locator(".winning button").allInnerTexts()).sort()).toEqual(
      wanted.map(({ pile, take }) => `Take ${take} from pile ${pile + 1}`).sort(),
    );
    await page.locator(".winning button").last().click();
    expect(await lamps(page)).toEqual(["4 even", "2 even", "1 even"]);
  });

  test("it opens at a stage, or at the start if the explanation has no such stage", async () => {
    const page = await openLesson(site, element("why", { ...start, stage: "lamps" }), STILL);
    const { steps } = analyse(start).explanation;
    await expect.poll(() => said(page)).toBe(steps.find(({ stage }) => stage === "lamps").text);
    await page.locator("beanstone-why").evaluate((why) => why.setAttribute("stage", "rounds"));
    await expect.poll(() => said(page)).toContain(steps[0].text);
  });

  test("the queen's steppers speak of directions, and of no pile", async () => {
    const page = await openLesson(site, element("why", { game: "wythoff", board: "grid", lang: "zh" }));
    expect(await page.locator(".changing small").allInnerTexts()).toEqual(["横向", "纵向"]);
  });

  test("Page Down steps through it while the focus is in the game that it follows", async () => {
    const page = await openLesson(site, element("game", { id: "a" }) + element("why", { for: "a" }));
    const why = page.locator("beanstone-why");
    await page.locator("#a [data-amount='1']").press("Enter");
    await why.locator('[aria-label="17"]').waitFor({ state: "attached" });
    await type(page, "PageDown");
    expect(await said(why)).toBe(analyse({ piles: 17 }).explanation.steps[1].text);
  });

  test("beside a game of Kayles, it numbers the pins as the game does", async () => {
    const game = element("game", {
      id: "a",
      game: "kayles",
      piles: "9,3",
      opponent: "human",
      moves: "p1t2a1",
    });
    const page = await openLesson(site, game + element("why", { for: "a" }));
    await page.locator("beanstone-why .stand").first().waitFor();
    await press(page, "Winning moves");
    // Pins 1, 4 to 9 and 10 to 12 stand, with the values 1, 3 and 3.
    const firstPins = [0, 9, 3];
    const wanted = winningMoves({ game: "kayles", piles: [1, 3, 6], takes: [1, 2], last: "wins" });
    const told = await page.locator(".winning button").allInnerTexts();
    expect(told.map((text) => `${text.match(/\d+/g)}`).sort()).toEqual(
      wanted
        .map(({ pile, take, at = 0 }) => `${[1, 2].slice(0, take).map((n) => firstPins[pile] + at + n)}`)
        .sort(),
    );
  });

  test("it follows a game, with one request for each of the reader's turns", async () => {
    const page = await openLesson(
      site,
      element("why", { for: "a" }) + element("game", { id: "a", piles: 11 }),
    );
    const why = page.locator("beanstone-why");
    await why.locator('[aria-label="11"]').waitFor({ state: "attached" });
    await page.locator("#a").evaluate((game) => game.play({ take: 1 }));
    await why.locator('[aria-label="9"]').waitFor({ state: "attached" });
    expect(calls(page).filter((call) => call.url().includes("/analysis"))).toHaveLength(2);
  });
});

test.each([
  ["game", "width:359px;--beanstone-height:620px"],
  ["why", "width:359px"],
  ...inSweep(["game", "width:359px"], ["why", "width:359px;--beanstone-height:620px"]),
])("in the %s with %s, the formula moves no button, follows a try, and prints", async (tag, style) => {
  const start = { game: "merge", piles: [1, 5, 4], last: "wins" };
  const page = await openLesson(site, element(tag, { ...start, style }), STILL);
  if (tag === "game") await press(page, "Why?");
  await button(page, "Formula").and(page.locator("[aria-disabled=false]")).waitFor();
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const buttons = await boxes("[part=button]");
  await press(page, "Formula");
  await shown(page, "0 ⊕ 4 ⊕ 3 = 7");
  expect(await boxes("[part=button]")).toEqual(buttons);
  expect(await page.locator(".own").evaluate((pane) => pane.scrollHeight - pane.clientHeight)).toBeLessThan(
    2,
  );

  const board = await boxes("[part=board]");
  await press(page, "Take 1 from pile 2");
  await shown(page.locator(".tried"), "0 ⊕ 3 ⊕ 3 = 0");
  expect(await boxes("[part=board]")).toEqual(board);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".formula:visible").count()).toBe(1);
  const hidden = (board) => board.scrollHeight - board.clientHeight;
  await expect.poll(() => page.locator("[part=board]").evaluate(hidden)).toBeLessThan(2);
});
