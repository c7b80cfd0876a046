/** The lessons gone through as a pupil would, the quiz in every game, and the docs' links. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, calls, events, expectAccessible, press, shown, useBrowser } from "../support/browser.js";
import { copiedLink, element, openLesson, playOut, SAMPLES } from "../support/lesson.js";
import { search } from "../support/search.js";

const site = useBrowser();

async function expectSound(page) {
  expect(await events(page, "error")).toEqual([]);
  expect(calls(page)).toEqual([]);
  await expectAccessible(page);
}

test("the bean game, in English on a phone", async () => {
  const page = await site.visit(`${site.service.url}/learn/beans`, { viewport: { width: 360, height: 640 } });
  const part = (n) => page.locator("section").nth(n - 1);
  expect((await playOut(part(1).locator("beanstone-game"))).winner).toBe("computer");
  for (let size = 1; size <= 13; size++) await press(part(2), size % 4 === 1 ? "Lost" : "Won");
  await press(part(2), "Check");
  await shown(part(2), "All correct!");
  await part(3).locator('[data-take="3"]').click();
  await shown(part(3), "that wins");

  const byRounds = ({ piles: [size] }) => ({ take: (size - 1) % 8 });
  expect((await playOut(page.locator("#hundred"), byRounds)).winner).toBe("you");
  await expectSound(page);
});

test("the merge lesson's explanations open with their lamps lit, and give nothing away", async () => {
  const page = await site.visit(`${site.service.url}/learn/merge`, { viewport: { width: 360, height: 640 } });
  for (const part of [3, 5, 6]) {
    const why = page
      .locator("section")
      .nth(part - 1)
      .locator("beanstone-why");
    await why.locator("[data-odd]").first().waitFor();
    expect(await why.locator("[data-lit].shelf, [data-state=taken]").count()).toBe(0);
  }
});

test("take and merge, in Chinese on a dark projector", async () => {
  const options = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
  const page = await site.visit(`${site.service.url}/learn/zh/merge`, options);
  expect((await playOut(page.locator("beanstone-game").first())).winner).toBe("you");
  const quiz = page.locator("beanstone-quiz");
  const deals = [];
  for (let i = 0; i < 5; i++) {
    await shown(quiz, `${i + 1} / 5`);
    const piles = (await quiz.locator(".size b").allInnerTexts()).map(Number);
    const choice = search({ game: "merge", piles, last: "wins" }).verdict === "loss" ? "后走" : "先走";
    deals.push(`${piles.length % 2 ? "odd" : "even"} ${choice}`);
    await press(quiz, choice);
    await press(quiz, "放弃");
    await press(quiz, "确定");
  }
  expect(new Set(deals)).toEqual(new Set(["odd 先走", "even 先走", "even 后走"]));
  await expectSound(page);
  await quiz.getByLabel("你的姓名").fill("小明");
  await page.goto(await copiedLink(quiz));
  await shown(page.getByRole("dialog"), "5 局赢了 0 局。");
});

test("a quiz can be won in every game by keyboard choices, with no help on offer", async () => {
  const quiz = ({ game, takes = "" }) =>
    element("quiz", { game, takes, count: 1, most: 7, seed: 2, controls: "new,level" });
  const page = await openLesson(site, SAMPLES.map(quiz).join(""));
  for (const [i, { game, takes }] of SAMPLES.entries()) {
    const each = page.locator("beanstone-quiz").nth(i);
    const reply = await site.service.post("/deal", { game, takes, most: 7, seed: 2, verdict: "any" });
    const [start] = (await reply.json()).positions;
    await button(each, search(start).verdict === "win" ? "First" : "Second").press("Enter");
    expect(await each.locator(".prompt:focus").count()).toBe(1);
    await playOut(each.locator("beanstone-game"));
    expect(await each.getByRole("button", { name: /Hint|Undo|Why|New game/ }).count()).toBe(0);
    await button(each, "See results").press("Enter");
    await expect
      .poll(() => each.locator(".prompt:focus").innerText())
      .toMatch(/^Right choices: 1 of 1\.\s+Won 1 of 1\. With no help: 1\.$/);
  }
});

test("every lesson link in the docs shows what it lists", async () => {
  const text = ["teaching", "quick-start.zh"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join();
  const links = [...text.matchAll(/\/embed\?show=([\w,]+)[^`]*/g)];
  expect(links.length).toBeGreaterThan(5);
  for (const [link, names] of links) {
    const page = await site.visit(site.service.url + link);
    for (const name of names.split(",")) await page.locator(`beanstone-${name} [part=title]`).waitFor();
    await expect.poll(() => page.getByText("…", { exact: true }).count()).toBe(0);
    expect([await events(page, "error"), await page.locator(".notices p").count()]).toEqual([[], 0]);
    await page.close();
  }
});
