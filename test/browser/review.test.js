import { expect, test } from "vitest";
import { press, shown, useBrowser } from "../support/browser.js";
import { apply, legalMoves } from "../support/games.js";
import { element, openLesson, playOut, SAMPLES, said } from "../support/lesson.js";
import { IS_SWEEP, search, searchMove } from "../support/search.js";

const site = useBrowser();

/** Presses Next to the end inside the page, noting what each step shows and where the button stood. */
function walk({ shadowRoot: root }) {
  const count = (selector) => root.querySelectorAll(selector).length;
  const steps = [];
  for (;;) {
    const next = root.querySelector(".main");
    steps.push({
      text: root.querySelector("[part=status]").textContent,
      taken: count("[data-state=taken]"),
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
  expect(await review.locator("[data-state=taken] svg.match").count()).toBe(+(await said(review)).at(-2));
  await press(review, "Copy link");
  await shown(review, "Copied");

  const replay = await site.visit(await page.evaluate(() => navigator.clipboard.readText()));
  await shown(replay, "You took 2. That keeps the win.");
  expect(await replay.locator(".turn").allInnerTexts()).toEqual(
    await review.locator(".turn").allInnerTexts(),
  );
});

test("it waits for the end of this game, after going back or starting again", async () => {
  const page = await site.visit(`${site.service.url}/embed?show=game,review&piles=6&moves=2-3-1`);
  const review = page.locator("beanstone-review");
  await shown(review, "Better: take 1");
  await press(page, "Play on from there");
  await shown(review, "Finish the game");
  expect(await review.innerText()).not.toContain("Better");
  await playOut(page.locator("beanstone-game"));
  await shown(review, "That keeps the win");
});

test("a game of more moves than the service reviews is reviewed by the engine", async () => {
  const page = await openLesson(
    site,
    element("review", { piles: 201, limit: 1, moves: Array(201).fill(1).join("-") }),
  );
  await shown(page, "Player 1 took 1. There was no winning move.");
});

test("it numbers a move as the game does", async () => {
  const page = await site.visit(`${site.service.url}/embed?show=game,review&piles=10&moves=1-3-2-3-1`);
  await shown(page, "The win slipped away on move 3.");
  await shown(page, /^3\. Took 2\. Mistake$/);
  await press(page, "Play on from there");
  await shown(page, "Back at move 3.");
});
