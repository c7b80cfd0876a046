import { expect, test } from "vitest";
import { calls, expectAccessible, PHONE, play, shown, useBrowser } from "../support/browser.js";
import { element, openLesson } from "../support/lesson.js";

const site = useBrowser();
const cupsOf = (page) => page.locator("beanstone-learner").evaluate((learner) => learner.cups);
const FULL = [[1], [1, 2], ...Array(6).fill([1, 2, 3])];

test("it draws a counter in sight, loses it with the game, and asks the service nothing", async () => {
  const page = await openLesson(site, element("learner", { piles: 4, first: "computer", seed: 1 }), PHONE);
  await shown(page, /From cup 4 the machine drew \d/);
  const take = Number(await page.locator("[data-counter=drawn]").innerText());
  await play(page, { take: 4 - take }, "tap");
  await shown(page, `the ${take} from cup 4 is thrown away`);
  expect((await cupsOf(page))[3]).toEqual([1, 2, 3].filter((each) => each !== take));
  expect(calls(page)).toEqual([]);
  await expectAccessible(page);
});

test("a seed repeats its practice, a new language keeps it, and reset() undoes it", async () => {
  const page = await openLesson(site, element("learner", { seed: 9 }).repeat(2));
  const [first, second] = await page.locator("beanstone-learner").evaluateAll(async (all) => {
    for (const each of all) await each.train(20);
    all[1].setAttribute("lang", "zh");
    return all.map((each) => each.cups);
  });
  expect(second).toEqual(first);
  expect(first).not.toEqual(FULL);

  const refilled = await page
    .locator("beanstone-learner")
    .first()
    .evaluate((learner) => {
      learner.reset();
      learner.cups[0].pop();
      return learner.cups;
    });
  expect(refilled).toEqual(FULL);
});
