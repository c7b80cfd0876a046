/** The guard against a hasty second press, on real timers. */
import { expect, test } from "vitest";
import { button, events, PHONE, play, position, press, shown, useBrowser } from "../support/browser.js";

const site = useBrowser();
const embed = (query) =>
  site.visit(`${site.service.url}/embed?${query}`, {
    ...PHONE,
    viewport: { width: 320, height: 900 },
    pace: 1,
  });

const HASTY = 100;
const CALM = 500;

/**
 * Taps one spot of the screen after each of these pauses, and each tap counts as a first, as on an iPhone. The
 * pauses are the page's own timers, so they keep their order with the guard's however slow the machine is.
 */
const tap = (target, ...pauses) =>
  target.evaluate(async (element, pauses) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    for (const ms of pauses) {
      await new Promise((resolve) => setTimeout(resolve, ms));
      let found = document.elementFromPoint(clientX, clientY);
      while (found.shadowRoot && found.shadowRoot.elementFromPoint(clientX, clientY) !== found)
        found = found.shadowRoot.elementFromPoint(clientX, clientY);
      found.dispatchEvent(
        new MouseEvent("click", { bubbles: true, composed: true, detail: 1, clientX, clientY }),
      );
    }
  }, pauses);

test("it neither drops a choice nor makes a second move, but a calm press counts", async () => {
  const page = await embed("game=nim&opponent=human");
  const piece = page.locator('[data-pile="2"] [data-take="2"]');
  await tap(piece, 0, HASTY, CALM);
  expect(await piece.getAttribute("aria-pressed")).toBe("false");
  await tap(piece, CALM, HASTY);
  await tap(page.locator(".main"), CALM, HASTY);
  expect((await events(page, "change")).map((event) => event.position.piles)).toEqual([[3, 4, 3]]);
});

test("it does not swap the sides back", async () => {
  const page = await embed("");
  await page.route("**/move?*", () => {});
  await tap(button(page, "Let the computer start"), 0, HASTY);
  await shown(page, "The computer's turn.");
});

test("it does not skip the first step of Why?", async () => {
  const page = await embed("game=nim");
  await button(page, "Why?").evaluate((why) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      why.click();
    });
    observer.observe(why, { childList: true });
    // The guard's clock stands still, however long the explanation takes to come.
    window.setTimeout = () => {};
    why.click();
  });
  expect(await page.locator("[part=why]").innerText()).toMatch(/^1\//);
});

test("Undo, which does the same each time, may be hammered", async () => {
  const page = await embed("piles=10&moves=2-3-1&opponent=human");
  await tap(button(page, "Undo"), 0, HASTY, HASTY);
  expect((await position(page)).piles).toEqual([10]);
});

test("it presses no button that the first has brought under the finger", async () => {
  const page = await embed("piles=10&moves=2-3-1&opponent=human");
  await button(page, "New game").evaluate((other) => {
    const undo = other.parentNode.firstChild;
    undo.addEventListener("click", () => {
      other.style.translate = `${undo.offsetLeft - other.offsetLeft}px ${undo.offsetTop - other.offsetTop}px`;
    });
  });
  await tap(button(page, "Undo"), 0, HASTY);
  expect((await position(page)).piles).toEqual([5]);
});

test.each([
  ["upright", { width: 320, height: 480 }],
  ["sideways", { width: 667, height: 340 }],
])("%s, no button of a lost game stands where a move was made", async (_, viewport) => {
  const page = await site.visit(`${site.service.url}/embed?piles=5&last=wins`, { ...PHONE, viewport });
  const spots = await Promise.all([".actions", ".board"].map((each) => page.locator(each).boundingBox()));
  await play(page, { take: 3 });
  await button(page, "Play on from there").waitFor();
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const each of await page.getByRole("button").all()) {
    const box = await each.boundingBox();
    expect(spots.filter((spot) => overlap(spot, box))).toEqual([]);
  }
});

test("every tap on a table's Won counts, however the device numbers them, but a double click counts once", async () => {
  const page = await embed("show=table&mode=fill&piles=11");
  await page.locator(".cell").first().waitFor();
  const marked = () => page.locator(".cell[data-mark]").count();
  const before = await marked();
  await button(page, "Won").evaluate(async (won) => {
    const click = (detail) => won.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    for (const detail of [1, 1, 2, 3]) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      click(detail);
    }
    click(4);
  });
  expect(await marked()).toBe(before + 4);
});

test("it does not answer a quiz's next question", async () => {
  const page = await embed("show=quiz&deals=1/2");
  await press(page, "First");
  await page.locator("beanstone-game").evaluate((game) => game.play({ take: 1 }));
  await button(page, "Next question").evaluate((next) => {
    const root = next.getRootNode();
    const cover = () => Object.assign(root.querySelector(".main").style, { position: "fixed", inset: 0 });
    root.addEventListener("click", cover, { once: true });
  });
  await tap(button(page, "Next question"), CALM, HASTY);
  await shown(page, "Would you go first or second?");
});
