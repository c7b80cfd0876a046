/** Addresses in which a release kept a pupil's unfinished homework. Each must still open where it was left. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { events, thinned, useBrowser } from "../support/browser.js";
import { FINISHED, isMarkup, ownPage, UNDER_WAY } from "./saved-quizzes.js";

const site = useBrowser();
const recorded = JSON.parse(readFileSync("test/release/recorded/quizzes.json"));

function reopen(page) {
  const { url } = site.service;
  return site.visit(
    (isMarkup(page) ? site.serve("/own", ownPage(page, url)) : url + page) + recorded[page].hash,
  );
}

const gamesInHand = (tab) =>
  tab.locator("beanstone-quiz beanstone-game").evaluateAll((games) => games.map((game) => game.history));

test.for(thinned(UNDER_WAY))("the second game goes on in %s", async (page) => {
  const tab = await reopen(page);
  await expect.poll(() => gamesInHand(tab)).toMatchObject(recorded[page].quizzes);
  expect(await events(tab, "error")).toEqual([]);
});

test.for(FINISHED)("the results and the name are there in %s", async (page) => {
  const tab = await reopen(page);
  const [{ winner }] = recorded[page].quizzes;
  const results = new RegExp(`${winner === "you" ? "Won" : "Lost"}.*Hint\\D*1.*Gave up.*Gave up`, "s");
  await expect.poll(() => tab.locator("beanstone-quiz table").innerText()).toMatch(results);
  expect(await tab.getByLabel("Your name").inputValue()).toBe("李 Li & #1");
});
