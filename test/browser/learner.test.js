import { expect, test } from "vitest";
import { calls, expectAccessible, PHONE, play, press, shown, useBrowser } from "../support/browser.js";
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

test("practice empties just the lost sizes, which the table confirms, and then it resigns at them", async () => {
  const page = await site.visit(`${site.service.url}/embed?show=learner&seed=3&first=computer`);
  const learner = page.locator("beanstone-learner");
  await press(page, "Practise 10");
  await shown(page, /It won \d+ of 10\./);
  await learner.evaluate((each) => each.train(1000));
  expect(await cupsOf(page)).toEqual([[1], [2], [3], [], [1], [2], [3], []]);
  await press(page, "Table");
  await shown(page, "The empty cups are just the lost sizes");
  await press(page, "Play the machine");
  await shown(page, "Cup 8 is empty, so the machine resigns.");

  await learner.evaluate((each) => {
    each.reset();
    each.cups[0].pop();
  });
  expect(await cupsOf(page)).toEqual(FULL);
});

test("a seed repeats its practice, and a new language keeps what it has learnt", async () => {
  const page = await openLesson(site, element("learner", { seed: 9 }).repeat(2));
  const [first, second] = await page.locator("beanstone-learner").evaluateAll(async (all) => {
    for (const each of all) await each.train(20);
    all[1].setAttribute("lang", "zh");
    return all.map((each) => each.cups);
  });
  expect(second).toEqual(first);
  expect(first).not.toEqual(FULL);
});

test("what it cannot learn is refused by name", async () => {
  const cases = [
    [{ game: "nim" }, /game must be one of beans, subtraction/],
    [{ piles: 31 }, /piles must be one number up to 30/],
    [{ piles: "3,4" }, /piles must be one number/],
    [{ limit: 7 }, /limit may allow at most 6 amounts/],
    [{ game: "subtraction", piles: 20, takes: "primes", lang: "zh" }, /takes 最多只能有 6 种拿法/],
  ];
  const page = await openLesson(site, cases.map(([attributes]) => element("learner", attributes)).join(""));
  await expect
    .poll(() => page.getByRole("alert").allInnerTexts())
    .toEqual(cases.map(([, text]) => expect.stringMatching(text)));
});
