/** Whole games in WebKit and Firefox. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { Firefox, WebKit } from "../support/other-browsers.js";

const site = useBrowser();
const page = (body) => site.serve("/", `<!doctype html><html lang="en"><body style="margin:0">${body}`);

describe.for(Object.entries({ WebKit, Firefox }))("%s", ([, launch]) => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const poll = (read) => expect.poll(read, { timeout: 30_000 });
  const history = () => browser.run(() => document.querySelector("beanstone-game")?.history);
  const centreOf = (tag, selector) =>
    browser.run(
      (tag, selector) => {
        const box = document.querySelector(tag)?.shadowRoot?.querySelector(selector)?.getBoundingClientRect();
        return box?.width ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
      },
      tag,
      selector,
    );

  async function click(selector) {
    await poll(() => centreOf("beanstone-game", selector)).not.toBeNull();
    await browser.click(...(await centreOf("beanstone-game", selector)));
  }

  /** From 6 beans: one by mouse, which leaves the computer lost, and the right answer by keyboard. */
  async function win() {
    await click('[data-amount="1"]');
    await poll(async () => (await history()).moves.length).toBe(2);
    const { take } = (await history()).moves[1].move;
    for (const key of [...Array(4 - take).fill("ArrowLeft"), "Enter"]) await browser.press(key);
    await poll(history).toMatchObject({ winner: "you", moves: { length: 4 } });
  }

  test("a game by script tag", async () => {
    await browser.visit(page(site.tag({ piles: 6 }, "async")));
    await win();
  });

  test("a game whose service has gone", async () => {
    await browser.visit(page(site.tag({ piles: 6, api: "/gone" })));
    await win();
  });

  test("the tiny game", async () => {
    await browser.visit(page(site.tag({ piles: 2 }, "async", `${site.service.url}/tiny.js`)));
    const said = () => browser.run(() => document.querySelector("beanstone-tiny").shadowRoot.textContent);
    const lastPiece = () => centreOf("beanstone-tiny", ".place:last-child button");
    await poll(lastPiece).not.toBeNull();
    await browser.click(...(await lastPiece()));
    await poll(said).toContain("You win!");
  });

  test("a lesson in a sandboxed frame", async () => {
    const src = `${site.service.url}/learn/zh/beans`;
    await browser.visit(
      page(`<iframe sandbox="allow-scripts" src="${src}" width="700" height="450"></iframe>`),
    );
    await browser.enterFrame();
    await poll(() => centreOf("beanstone-table", ".cell")).not.toBeNull();
    expect(await browser.run(() => getComputedStyle(document.querySelector("nav")).display)).toBe("flex");
  });

  test("a game and its table in a sandboxed frame", async () => {
    const src = `${site.service.url}/embed?show=game,table&piles=6`;
    await browser.visit(
      page(
        `<iframe sandbox="allow-scripts" src="${src}" width="700" height="450" style="border:0"></iframe>`,
      ),
    );
    await browser.enterFrame();
    await poll(() => centreOf("beanstone-table", "[part~=board]")).not.toBeNull();
    await win();
  });
});
