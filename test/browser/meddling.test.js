/** What a browser may do to an element behind its back: translate it, or keep the clipboard from it. */
import { expect, test } from "vitest";
import { press, shown, useBrowser } from "../support/browser.js";
import { CLIPBOARD } from "../support/home.js";

const site = useBrowser();

test("a translation is left alone, and only text that changes is written anew", async () => {
  const page = await site.game({ game: "nim", opponent: "human" });
  const game = page.locator("beanstone-game");
  await shown(page, "Player 1's turn.");
  await game.evaluate(({ shadowRoot }) => {
    for (const [i, node] of [...shadowRoot.querySelectorAll(".card *")]
      .flatMap((each) => [...each.childNodes])
      .entries()) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      // Chromium swaps the node, and Firefox rewrites it.
      const text = node.data.toUpperCase();
      if (i % 2) node.data = text;
      else node.replaceWith(Object.assign(document.createElement("font"), { textContent: text }));
    }
  });
  await game.evaluate((element) => element.play({ pile: 0, take: 1 }));
  const text = await page.locator(".card").textContent();
  for (const kept of ["NIM", "TAKE ANY NUMBER", "NEW GAME", "Player 2's turn."]) expect(text).toContain(kept);
  expect(text).not.toContain("PLAYER 1'S TURN");
});

test("Copy works in a frame with no clipboard, and says how to where nothing does", async () => {
  const link = `${site.service.url}/embed?show=review&piles=5&moves=1-3`;
  const page = await site.open(`<iframe src="${link}" width="600" height="900"></iframe>`, CLIPBOARD);
  const frame = page.frameLocator("iframe");
  await press(frame, "Copy link");
  await shown(frame, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("moves=1-3");
  await frame.locator("body").evaluate(() => Object.assign(document, { execCommand: () => false }));
  await press(frame, "Copy link");
  await shown(frame, "Not copied. It is selected");
});
