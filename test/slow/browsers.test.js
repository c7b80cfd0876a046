/** Whole games in WebKit and Firefox. Set SCREENSHOTS to a folder to keep a picture of each ending. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { Firefox, WebKit } from "../support/other-browsers.js";

const site = useBrowser();
const page = (body) => site.serve("/", `<!doctype html><html lang="en"><body style="margin:0">${body}`);

describe.for([WebKit, Firefox].map((launch) => [launch.name, launch]))("%s", ([name, launch]) => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const piles = () => browser.run(() => document.querySelector("beanstone-game")?.position?.piles);

  /** From 5 beans, whoever takes 1 is left the last. */
  async function playToTheEnd(picture) {
    await expect.poll(piles).toEqual([5]);
    await browser.run(() =>
      document.addEventListener("beanstone-end", ({ detail }) => Object.assign(window, detail)),
    );
    const [x, y] = await browser.run(() => {
      const { x, y } = document
        .querySelector("beanstone-game")
        .shadowRoot.querySelector("[part~=title]")
        .getBoundingClientRect();
      return [x + 5, y + 5].map(Math.round);
    });
    await browser.click(x, y);
    for (const left of [1, 0]) {
      await expect
        .poll(async () => {
          if ((await piles())[0] === left) return true;
          await browser.run(() =>
            document.querySelector("beanstone-game").shadowRoot.querySelector("[part~=button]").focus(),
          );
          for (const key of ["Escape", "ArrowLeft", "Enter"]) await browser.press(key);
        })
        .toBe(true);
    }
    await expect.poll(() => browser.run(() => window.winner)).toBe("computer");
    if (process.env.SCREENSHOTS)
      writeFileSync(join(process.env.SCREENSHOTS, `${name}-${picture}.png`), await browser.screenshot());
  }

  test("a game by script tag", async () => {
    await browser.visit(page(site.tag({ piles: 5 }, "async")));
    await playToTheEnd("tag");
  });

  test("a game in a sandboxed frame", async () => {
    await browser.visit(
      page(
        `<iframe sandbox="allow-scripts" src="${site.service.url}/embed?piles=5" width="600" height="400" style="border:0"></iframe>`,
      ),
    );
    await browser.enterFrame();
    await playToTheEnd("frame");
  });
});
