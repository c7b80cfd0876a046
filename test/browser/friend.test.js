/** Two friends on two phones. */
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  PHONE,
  play,
  position,
  press,
  shown,
  useBrowser,
} from "../support/browser.js";
import { CLIPBOARD } from "../support/home.js";

const site = useBrowser();
const visit = (path) => site.visit(new URL(path, site.service.url).href, { ...PHONE, ...CLIPBOARD });
const piles = async (page) => (await position(page)).piles;

async function send(page) {
  await page.bringToFront();
  await press(page, "Send this move");
  await shown(page, "Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a game from the front page goes to a friend and back, and the last link shows its ending", async () => {
  const ann = await visit("/?piles=4");
  await ann.getByRole("link", { name: "Play a friend" }).click();
  await play(ann, { take: 3 });
  const ben = await visit(await send(ann));
  await shown(ben, "Player 1 took 3.");
  await shown(ben, "Player 2's turn.");
  await expectAccessible(ben);
  await play(ben, { take: 1 });
  await ann.goto(await send(ben));
  await shown(ann, "Player 1 wins.");
});

test("a reload keeps the moves, less any that were undone", async () => {
  const page = await visit("/embed?opponent=human&piles=9&moves=1");
  await play(page, { take: 2 });
  await press(page, "Undo");
  await play(page, { take: 3 });
  await page.reload();
  expect(await piles(page)).toEqual([5]);
});

test("only a move of one's own can be sent, also after a reload", async () => {
  const page = await visit("/embed?opponent=human&piles=9&moves=1");
  const canSend = async () =>
    (await button(page, "Send this move").getAttribute("aria-disabled")) === "false";
  await shown(page, "Player 2's turn.");
  expect(await canSend()).toBe(false);
  await play(page, { take: 2 });
  await page.reload();
  await shown(page, "Player 1's turn.");
  expect(await canSend()).toBe(true);
  await press(page, "Undo");
  await expect.poll(canSend).toBe(false);
});

test("New game begins from the start, not from the link's moves", async () => {
  const page = await visit("/embed?opponent=human&piles=9&moves=p1t1,2");
  await press(page, "New game");
  await expect.poll(() => piles(page)).toEqual([9]);
  expect(page.url()).not.toContain("moves");
});

test("a damaged link says so, and leads to a new game", async () => {
  const page = await visit("/embed?opponent=human&piles=9&moves=1-7");
  await shown(page, "This link is damaged");
  await page.getByRole("link", { name: "New game" }).click();
  await shown(page, "Player 1's turn.");
});
