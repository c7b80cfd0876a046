/** Helpers for the browser tests of the quiz and the mark sheet. */
import { press } from "./browser.js";
import { copiedLink } from "./lesson.js";

export const rows = async (page) =>
  (await page.locator("beanstone-quiz tr").allInnerTexts())
    .slice(1)
    .map((row) => row.replace(/\s+/g, " ").trim());

export async function giveUp(scope) {
  await press(scope, "Give up");
  await press(scope, "Yes");
}

export async function handIn(scope, pupil = "Ann") {
  await scope.getByLabel("Your name").fill(pupil);
  return copiedLink(scope);
}

export const warns = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
export const prompts = (page) => page.locator("beanstone-quiz .prompt mark").allInnerTexts();
