/** The challenges from the first to the last, on a phone. */
import { expect, test } from "vitest";
import { LADDER } from "../../widget/pages/challenges/ladder.ts";
import { calls, PHONE, press, shown, useBrowser } from "../support/browser.js";
import { starsOn, win } from "../support/challenges.js";

const site = useBrowser();

test("the ladder is climbed to the top, and its stars are there after a reload", async () => {
  const page = await site.visit(`${site.service.url}/challenges`, { ...PHONE, reducedMotion: "reduce" });
  await page.getByRole("link", { name: "Challenges" }).tap();
  await page.locator("[data-suggested]").tap();
  // Every other challenge is won on a fresh deal too.
  const stars = LADDER.map((_, index) => (index % 2 === 0 ? 3 : 2));
  for (const [index, { title, idea }] of LADDER.entries()) {
    await page.locator("#playing", { hasText: `${index + 1} ${title.en}` }).waitFor();
    await win(page);
    expect(await page.locator(".prize").innerText()).toContain(idea.en);
    if (stars[index] === 3) {
      await page.getByRole("button", { name: "Fresh deal" }).tap();
      await win(page);
    }
    await page.locator(".bar a.main").tap();
  }

  await page.reload();
  await shown(page, "You reached the top!");
  const lit = (stops) => stops.map((stop) => stop.querySelectorAll("[data-lit]").length);
  expect(await page.locator(".stop").evaluateAll(lit)).toEqual(stars);
  expect(calls(page)).toEqual([]);

  await press(page, "Erase progress");
  await press(page, "Yes, erase it all");
  await page.reload();
  expect([await starsOn(page), await page.evaluate(() => localStorage.length)]).toEqual(["0", 0]);
});
