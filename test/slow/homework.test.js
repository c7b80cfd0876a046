/** Homework from end to end: set on the front page, done by thirty pupils, and marked from a messy chat. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { press, shown, useBrowser } from "../support/browser.js";
import { copiedLink, playOut, settled } from "../support/lesson.js";
import { choiceFor, classOf, moveFor } from "../support/pupils.js";
import { WRAPPINGS } from "../support/wrappings.js";

const site = useBrowser();
const OUTCOMES = { won: "Won", lost: "Lost", unfinished: "Gave up" };
const CHOICES = { first: "First", second: "Second" };

async function setHomework(page) {
  await page.getByRole("link", { name: "Set homework" }).click();
  await page.getByLabel("Questions", { exact: true }).fill("3");
  await page.getByLabel("Quiz number").fill("7");
  await expect.poll(() => page.locator("#code").innerText()).toMatch(/seed=7\b/);
  return page.locator("#code").innerText();
}

/** Pressed by key, which needs no wait for the page to stand still. */
const choose = (page, name) => page.getByRole("button", { name }).press("Enter");

/** Gives the link, and how each game went against the real opponent. */
async function doHomework(page, link, starts, { pupil, attempts }, takesHint) {
  await page.goto("about:blank");
  await page.goto(link);
  const game = page.locator("beanstone-game");
  const outcomes = [];
  for (const [index, { plan }] of attempts.entries()) {
    await shown(page, `${index + 1} / ${starts.length}`);
    await press(page, CHOICES[choiceFor(starts[index], plan)]);
    expect((await settled(game)).start).toEqual(starts[index]);
    if (takesHint && index === 0) {
      await choose(page, "Hint");
      await expect.poll(() => game.evaluate(({ history }) => history.help.hint)).toBe(1);
    }
    if (plan === "givesUp") {
      await press(page, "Give up");
      await press(page, "Yes");
      outcomes.push("unfinished");
    } else {
      const { winner } = await playOut(game, (position) => moveFor(position, plan));
      await choose(page, /^(Next question|See results)$/);
      outcomes.push(winner === "you" ? "won" : "lost");
    }
  }
  expect(outcomes).toEqual(attempts.map(({ outcome }) => outcome));
  await page.getByLabel("Your name").fill(pupil);
  return copiedLink(page);
}

function readCsv(text) {
  const cellsIn = (line) => [...`${line},`.matchAll(/"((?:[^"]|"")*)",|([^,]*),/g)];
  const lines = text.trim().split("\r\n");
  return lines.map((line) => cellsIn(line).map(([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"')));
}

test("every mark is right, in the sheet and in the CSV", async () => {
  const page = await site.visit(`${site.service.url}/?game=nim`, { reducedMotion: "reduce" });
  const link = await setHomework(page);
  const dealt = await site.service.fetch("/deal?game=nim&count=3&seed=7&verdict=any");
  const { positions: starts } = await dealt.json();
  const pupils = classOf(30, starts);
  const takesHint = (number) => number % 7 === 0;

  const wrappings = Object.values(WRAPPINGS);
  const links = [];
  for (const [number, pupil] of pupils.entries())
    links.push(await doHomework(page, link, starts, pupil, takesHint(number)));
  const chat = [
    `王老师 08:00\n今天的作业：${link}，明天交。`,
    ...links.map(
      (each, number) => `19:${10 + number}\n${wrappings[number % wrappings.length](each)}\n[图片] 👍`,
    ),
    `Did it arrive? ${links[3]}`,
    `Sorry, my phone cut it: ${links[4].slice(0, -7)}`,
  ];

  await page.goto(`${site.service.url}/marks`);
  await page.locator("textarea").fill(chat.join("\n"));
  await shown(page, /^Marked 30 results\..* 1 link could not be marked\. 1 quiz link had no result\.$/);

  const helpAt = (number, index) => (takesHint(number) && index === 0 ? "Hint × 1" : "");
  const inSheet = pupils.map(({ pupil, right, won, attempts }, number) => [
    pupil,
    `${right}`,
    `${won}`,
    ...attempts.map(
      ({ isRight, choice, outcome }, index) =>
        `${isRight ? "✓" : "✗"} ${CHOICES[choice]} ${OUTCOMES[outcome]} ${helpAt(number, index)}`,
    ),
  ]);
  const shownRows = await page.locator("tbody tr").allInnerTexts();
  const spaced = (text) => text.replace(/\s+/g, " ").trim();
  expect(shownRows.map(spaced).sort()).toEqual(inSheet.map((cells) => spaced(cells.join(" "))).sort());

  const inCsv = pupils.map(({ pupil, right, won, attempts }, number) => [
    pupil.replace(/^=/, "'="),
    `${right}`,
    `${won}`,
    "3",
    ...attempts.flatMap(({ isRight, choice, outcome }, index) => [
      CHOICES[choice],
      isRight ? "1" : "0",
      OUTCOMES[outcome],
      helpAt(number, index),
    ]),
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const [, ...rows] = readCsv(readFileSync(await download.path(), "utf8"));
  expect(rows.map((cells) => cells.slice(0, -3)).sort()).toEqual(inCsv.sort());
});
