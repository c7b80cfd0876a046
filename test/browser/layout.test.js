import { expect, test } from "vitest";
import { inSweep, PHONE, press, useBrowser } from "../support/browser.js";
import { shrinkings } from "../support/drawing.js";
import { element, openLesson } from "../support/lesson.js";
import { IS_SWEEP } from "../support/search.js";

const site = useBrowser();
const many = (count, size) => Array(count).fill(size).join();

/** Puts the games on one page, each in a box of its own, with the engine inside so that none waits for a request. */
function openBoxes(cases, [width, height], options) {
  const style = `width:${width}px;${height ? `--beanstone-height:${height}px` : ""}`;
  const elements = cases.map(
    (attributes) => `<beanstone-game style="${style}" ${attributes}></beanstone-game>`,
  );
  const script = site.tag({ manual: "" }, "", `${site.service.url}/widget.standalone.js`);
  return site.open(script + elements.join(""), { reducedMotion: "reduce", ...options });
}

/** Runs in the page: loses a game with every kind of help, and gives what moved or was cut off on the way. */
async function watchGame(element) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const faults = new Set();
  const boxes = () => {
    const origin = element.getBoundingClientRect();
    const box = ({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height].map(Math.round);
    return `${all("[part=game], [part=board], select, .tools").map((each) => box(each.getBoundingClientRect()))}`;
  };
  const first = boxes();
  const look = () => {
    const state = root.querySelector("[part=status]").textContent;
    // Only the tables, for piles too large to draw, need room of their own.
    if (root.querySelector("[data-working]")) return;
    if (boxes() !== first) faults.add(`moved: ${state}`);
    for (const each of all(".main, .amount, .aside, .rule, [part=board], [role=status]"))
      if (each.scrollHeight > each.clientHeight + 2) faults.add(`${each.className} is cut off: ${state}`);
  };
  new MutationObserver(look).observe(root, { subtree: true, childList: true, attributes: true });
  const until = async (selector) => {
    do await new Promise((resolve) => setTimeout(resolve, 500));
    while (!root.querySelector(selector));
  };
  const click = (target) => {
    target?.click();
    look();
  };
  const [, hint, why] = all(".tools button");

  click(hint);
  await until("[aria-pressed=true], [role=status] span:not(:empty)");
  click(why);
  await until(".why");
  while (why.ariaDisabled === "false") click(why);
  while (!root.querySelector("[data-over]")) {
    click(root.querySelector(".amount") ?? all(".step")[1]);
    click(root.querySelector(".pair[aria-pressed=false]"));
    click(root.querySelector(".main"));
    await until("[data-mover=you], [data-over]");
  }
  await until("[data-over]");
  click(root.querySelector(".back") ?? all(".tools button")[0]);
  return [...faults].map((fault) => `${element.outerHTML} ${fault}`);
}

test.each([[[304]], ...inSweep([[400, 400]], [[844, 390]])])(
  "nothing moves or is cut off in a whole game, in %j",
  async (box) => {
    const games = [
      "piles=6",
      "game=merge",
      "game=fibonacci piles=11",
      "game=wythoff board=grid piles=4,5",
      "game=count target=9",
      "game=kayles piles=7",
      "game=staircase piles=1,2,2",
      "game=nim piles=1e15,3",
    ];
    // Short of a sweep the games take turns at the languages, and the second box gives each its other one.
    const languages = (i) => (IS_SWEEP ? ["en", "zh"] : [(i + box.length) % 2 ? "en" : "zh"]);
    const page = await openBoxes(
      games.flatMap((game, i) => languages(i).map((lang) => `${game} lang=${lang}`)),
      box,
    );
    const faults = await page.evaluate(
      `Promise.all([...document.querySelectorAll("beanstone-game")].map(${watchGame}))`,
    );
    expect(faults.flat()).toEqual([]);
  },
);

test.each([[[390, 664]], [[1920, 1080]], ...inSweep([[400, 400]], [[844, 390]], [[320, 568]], [[800, 600]])])(
  "any game of up to 150 pieces fits whole in %j",
  async (box) => {
    const games = [
      "",
      "piles=150",
      "game=nim piles=10,15,20",
      "game=merge piles=50,50,50",
      "game=wythoff board=grid piles=25,25",
      "game=count target=150",
      "game=kayles piles=150",
      `game=staircase piles=${many(10, 12)}`,
      ...inSweep(
        "piles=120",
        "game=nim piles=120,29,1",
        `game=merge piles=${many(24, 6)}`,
        "game=wythoff piles=75,75",
        `game=kayles piles=${many(24, 6)}`,
        `game=staircase piles=${many(24, 6)}`,
      ),
    ];
    const page = await openBoxes(games, box);
    const misfits = await page.locator("beanstone-game").evaluateAll(
      (elements, height) =>
        elements.flatMap((element) => {
          const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
          const isInside = (inner, outer) => {
            const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
            return (
              a.width > 4 && a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom
            );
          };
          const fits =
            element.offsetHeight === height &&
            all("[part=board]").every((board) => board.scrollHeight <= board.clientHeight) &&
            all(".place, .square, .stand, .size, input").every((each) =>
              isInside(each, all("[part=board]")[0]),
            ) &&
            all("[part]:not([part=game])").every((each) => isInside(each, element));
          return fits ? [] : [element.outerHTML];
        }),
      box[1],
    );
    expect(misfits).toEqual([]);
  },
);

/** Runs in the page: the side in px of the smallest piece, in a box of each width (by row) and height. */
async function sweep(element, [widths, heights]) {
  const sides = widths.map(() => []);
  for (const [row, width] of widths.entries()) {
    for (const height of heights) {
      element.style.cssText = `width:${width}px;--beanstone-height:${height}px`;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const board = element.shadowRoot.querySelector("[part=board]");
      const pieces = [...board.querySelectorAll(".place, .square, .counter")];
      const isWhole = board.scrollHeight <= board.clientHeight;
      sides[row].push(isWhole ? Math.min(...pieces.map((each) => each.getBoundingClientRect().width)) : 0);
    }
  }
  return sides;
}

const SIX_PILES = { game: "merge", piles: "2,6,5,7,3,9" };
const PICTURE = ["Why?", "Next", "Next", "Next"];

// Each has the least that its pieces may be in the first box. A phone of 360 px with margins leaves 328.
test.each([
  ["game", SIX_PILES, [], [328, 560], 24],
  ["game", { ...SIX_PILES, lang: "ru" }, [], [328, 560], 24],
  ["game", SIX_PILES, PICTURE, [328, 560], 12],
  ["game", SIX_PILES, [...PICTURE, "Formula"], [328, 560], 9],
  ["game", { game: "merge", piles: "3,5,8" }, [], [358, 640], 44],
  ["game", { game: "wythoff" }, PICTURE, [320, 520], 17],
  ["why", { game: "merge", piles: "2,3,3,5,7", stage: "lamps", rule: "none" }, ["Formula"], [358, 576], 17],
  ["learner", { game: "subtraction", piles: 14, takes: "1,3,4" }, [], [320, 520], 12],
])("%s %j after %j is whole from %j up, with pieces from %i px that never shrink", async (...row) => {
  const [show, attributes, presses, [width, height], least] = row;
  const page = await openLesson(site, element(show, attributes), { reducedMotion: "reduce" });
  for (const name of presses) await press(page, name);
  const boxes = [
    [0, 15, 30, 62, 102].map((more) => width + more),
    [0, 40, 90, 280].map((more) => height + more),
  ];
  const sides = await page.locator(`beanstone-${show}`).evaluate(sweep, boxes);
  expect(sides[0][0]).toBeGreaterThanOrEqual(least);
  expect(shrinkings(sides, ...boxes)).toEqual([]);
});

test("on a wide screen the board has most of the width, and the explanation stands beside it", async () => {
  const page = await openBoxes(["game=nim"], [1200, 675]);
  await press(page, "Why?");
  const why = await page.locator("[part=why]").boundingBox();
  const board = await page.locator("[part=board]").boundingBox();
  expect(board.width).toBeGreaterThan(600);
  expect(why.x).toBeGreaterThan(board.x + board.width);
});

test("on a phone a wide table needs no scrolling", async () => {
  const tag = site.tag({ game: "subtraction", takes: "1,4,9,16,25", piles: "600,7" });
  const page = await site.open(`<div style="height:300px"></div>${tag}`, PHONE);
  await press(page, "Why?");
  await page.locator(".table").first().waitFor();
  const spare = await page
    .locator(".table")
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(Math.max(...spare)).toBe(0);
});
