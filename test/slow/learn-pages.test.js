/** The lessons as pages. What they claim is held to the search in test/slow/learn.test.js. */
import { expect, test } from "vitest";
import { calls, events, expectAccessible, press, shown, useBrowser } from "../support/browser.js";
import { LESSON_NAMES } from "../support/lesson-pages.js";

const site = useBrowser();
const visit = (path) =>
  site.visit(`${site.service.url}/learn${path}`, { viewport: { width: 360, height: 640 } });

test("the index leads to every lesson in both languages, on to the challenges, and to homework", async () => {
  const page = await visit("");
  await expectAccessible(page);
  const links = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map(({ pathname, search }) => pathname + search));
  expect(await links("main a")).toEqual([
    ...LESSON_NAMES.flatMap((name) => [`/learn/${name}`, `/learn/zh/${name}`]),
    "/challenges",
    "/challenges?lang=zh",
  ]);
  expect(await links("footer a")).toEqual([
    "/?homework=1",
    "/marks",
    "/?homework=1&lang=zh",
    "/marks?lang=zh",
  ]);
});

test.each(["beans", "zh/merge", "machine", "zh/beans", "merge", "zh/machine"])(
  "/learn/%s shows all its elements, the proof's only when it is opened, and asks nothing of the service",
  async (path) => {
    const page = await visit(`/${path}`);
    const titles = () => page.locator("[part=title]:visible").count();
    await expect.poll(titles).toBe(await page.locator("main > section").count());
    await page.locator("#proof > summary").click();
    await expect.poll(titles).toBe(await page.locator("section").count());
    await expect.poll(() => page.getByText("…", { exact: true }).count()).toBe(0);
    expect([await events(page, "error"), calls(page)]).toEqual([[], []]);
  },
);

test("a change of language keeps the table", async () => {
  const page = await visit("/beans");
  for (const label of ["Lost", "Won"]) await press(page, label);
  await page.getByRole("link", { name: "中文" }).click();
  await shown(page, "从 3 可以留给对方");
});

test("a change of language keeps a trained machine", async () => {
  const page = await visit("/machine");
  const cups = () => page.locator("beanstone-learner").evaluateAll((all) => all.map((each) => each.cups));
  await page
    .locator("beanstone-learner")
    .nth(1)
    .evaluate((learner) => learner.train(100));
  const trained = await cups();
  await page.getByRole("link", { name: "中文" }).click();
  await shown(page, "已下 100 局");
  expect(await cups()).toEqual(trained);
});

test("a change of language keeps the quiz, even after a link within the page", async () => {
  const page = await visit("/merge");
  await press(page.locator("beanstone-quiz"), "Second");
  await page.getByRole("link", { name: "the challenge" }).click();
  await page.getByRole("link", { name: "中文" }).click();
  await shown(page.locator("beanstone-quiz"), "放弃");
});
