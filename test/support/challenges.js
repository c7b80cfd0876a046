/** Playing on `/challenges`, in a browser. */
import { expect } from "vitest";
import { position, press } from "./browser.js";
import { playOut, settled } from "./lesson.js";
import { search } from "./search.js";

export const starsOn = (page) => page.locator(".total b").textContent();

/** Answers "Who goes first?" rightly, if it is asked, and wins by search. */
export async function win(page) {
  const game = page.locator("beanstone-game");
  await settled(game);
  if (await page.locator(".bar.asking").count())
    await press(page, search(await position(page)).verdict === "win" ? "Me" : "Computer");
  expect((await playOut(game)).winner).toBe("you");
  await page.locator(".prize").waitFor();
}
