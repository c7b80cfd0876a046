import { describe, expect, test } from "vitest";
import { press, shown, useBrowser } from "../support/browser.js";
import { apply, legalMoves } from "../support/games.js";
import { copiedLink, element, openLesson, playOut, SAMPLES, said, settled } from "../support/lesson.js";
import { IS_SWEEP, search, searchMove } from "../support/search.js";

const site = useBrowser();
const ask = async (route, request) => (await site.service.post(`/${route}`, request)).json();

/** Presses Next to the end inside the page, noting what each step shows and where the button stood. */
function walk({ shadowRoot: root }) {
  const count = (selector) => root.querySelectorAll(selector).length;
  const steps = [];
  for (;;) {
    const next = root.querySelector(".main");
    steps.push({
      text: root.querySelector("[part=status]").textContent,
      piles: count(".pile[data-lit]"),
      groups: count(".group[data-lit]"),
      cells: count(".board:not([data-later]) tr [data-lit]"),
      taken: count("[data-taken]"),
      top: next.offsetTop,
    });
    if (next.ariaDisabled === "true") return steps;
    next.click();
  }
}

async function walkEach(page, tag, i) {
  const each = page.locator(tag).nth(i);
  await each.locator(".main").waitFor();
  const steps = await each.evaluate(walk);
  expect(new Set(steps.map(({ top }) => top)).size).toBe(1);
  return steps;
}

describe("the review", () => {
  test("in a game between two people, marks the mistakes that a search finds", async () => {
    const samples = SAMPLES.filter(({ game }) => IS_SWEEP || ["nim", "kayles"].includes(game));
    const pair = (sample, i) =>
      element("game", { ...sample, id: `g${i}`, opponent: "human" }) + element("review", { for: `g${i}` });
    const page = await openLesson(site, samples.map(pair).join(""));
    const clumsy = (position) => legalMoves(position).at(position.piles[0] % 2 ? -1 : 0);
    let mistakes = 0;
    for (const [i, sample] of samples.entries()) {
      const review = page.locator("beanstone-review").nth(i);
      await shown(review, "Finish the game");
      const { moves, winner } = await playOut(page.locator(`#g${i}`), clumsy);
      let position = sample;
      const slips = moves.map(({ move }) => {
        const isSlip = search(position).verdict === "win" && searchMove(position, move).verdict === "loss";
        position = apply(position, move);
        return isSlip;
      });
      mistakes += slips.filter(Boolean).length;
      await review.locator(".turn").first().click();
      const marked = await review.locator(".turn").allInnerTexts();
      expect(marked.map((text) => text.includes("Mistake"))).toEqual(slips);
      const steps = await walkEach(page, "beanstone-review", i);
      expect(steps.map(({ taken }) => taken)).toEqual([
        ...moves.map(({ move }) => move.take * (move.both ? 2 : 1)),
        0,
      ]);
      expect(steps.at(-1).text).toBe(`Player ${winner.at(-1)} won.`);
    }
    expect(mistakes).toBeGreaterThan(samples.length);
  });

  test("opens at the slip, shows the better move, and copies a link that replays the game", async () => {
    const body = element("game", { id: "a", piles: 11, piece: "match" }) + element("review", { for: "a" });
    const page = await openLesson(site, body, { permissions: ["clipboard-read", "clipboard-write"] });
    const review = page.locator("beanstone-review");
    await playOut(page.locator("#a"), ({ piles: [size] }) => ({ take: size === 11 || size === 6 ? 2 : 1 }));
    await shown(review, "Mistake");
    expect(await said(review)).toMatch(/^You took \d\. That turned a win into a loss\. Better: take \d\.$/);
    await press(review, "Show the better move");
    expect(await review.locator("[data-taken] svg.match").count()).toBe(+(await said(review)).at(-2));
    await press(review, "Copy link");
    await shown(review, "Copied");

    const replay = await site.visit(await page.evaluate(() => navigator.clipboard.readText()));
    await shown(replay, "You took 2. That keeps the win.");
    expect(await replay.locator(".turn").allInnerTexts()).toEqual(
      await review.locator(".turn").allInnerTexts(),
    );
  });
});

describe("the quiz", () => {
  const rows = async (page) =>
    (await page.locator("beanstone-quiz tr").allInnerTexts())
      .slice(1)
      .map((row) => row.replace(/\s+/g, " ").trim());

  test("one tag gives a class the seed's deals, and the teacher's link shows each game and the help used", async () => {
    const attributes = { show: "quiz", game: "nim", count: 3, most: 4, seed: 5 };
    const page = await site.open(site.tag(attributes, "", `${site.service.url}/lesson.js`));
    const { positions } = await ask("deal", { game: "nim", count: 3, most: 4, seed: 5, verdict: "any" });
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
    await press(page, "Give up");

    const names = positions.map(({ piles }) => `(${piles.join(", ")})`);
    const wanted = [
      `${names[0]} ${choices[0]} right Won Hint × 1`,
      `${names[1]} ${choices[1]} wrong Lost –`,
      `${names[2]} ${choices[2]} right Gave up –`,
    ];
    await expect.poll(() => rows(page)).toEqual(wanted);
    const pupil = "<b>Li</b> & 李";
    await page.getByLabel("Name").fill(pupil);

    const teacher = await site.visit(await copiedLink(page));
    await expect.poll(() => rows(teacher)).toEqual(wanted);
    for (const text of [pupil, "Won 1 of 3. With no help: 0.", "not a proof"]) await shown(teacher, text);
    await press(teacher, "Lost");
    await teacher.locator("beanstone-review .turn").first().waitFor();
  });
});
