/** Does some of each quiz of a release in Chromium, and gives what its address then holds. */
import { chromium } from "playwright-core";
import { findBrowser } from "../support/find-browser.js";
import { bestMove, playOut, settled } from "../support/lesson.js";
import { isMarkup, ownPage } from "./third/quizzes.js";

const press = (quiz, name) => quiz.getByRole("button", { name }).first().click();

/** The first game, with one hint. */
async function playFirstGame(quiz) {
  await press(quiz, /^(First|先走)$/);
  await settled(quiz.locator("beanstone-game"));
  await press(quiz, /^(Hint|提示)$/);
  const { winner } = await playOut(quiz.locator("beanstone-game"));
  await press(quiz, /^(Next|下一题)$/);
  return winner;
}

async function leaveUnderWay(quiz) {
  await playFirstGame(quiz);
  await press(quiz, /^(First|先走)$/);
  const game = quiz.locator("beanstone-game");
  await game.evaluate((element, move) => element.play(move), bestMove((await settled(game)).position));
  const { start, record } = await settled(game);
  return { start, record };
}

async function finish(quiz) {
  const winner = await playFirstGame(quiz);
  for (const _ of [2, 3]) for (const name of ["Second", "Give up", "Yes"]) await press(quiz, name);
  await quiz.getByLabel("Your name").fill("李 Li & #1");
  return { winner };
}

/** An entry for each page: the fragment of its address, and how each quiz on it was left. */
export async function recordQuizzes(origin, { UNDER_WAY, FINISHED }) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const tab = await browser.newPage({ locale: "en" });
  await tab.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, ms < 2000 ? 0 : ms);
  });
  const entries = [];
  for (const page of [...UNDER_WAY, ...FINISHED]) {
    if (isMarkup(page))
      await tab.route("**/own", (route) =>
        route.fulfill({ contentType: "text/html; charset=utf-8", body: ownPage(page, origin) }),
      );
    await tab.goto("about:blank");
    await tab.goto(origin + (isMarkup(page) ? "/own" : page));
    console.log(`Playing ${page}`);
    await tab.locator("beanstone-quiz").first().waitFor();
    const leave = FINISHED.includes(page) ? finish : leaveUnderWay;
    const quizzes = [];
    for (const quiz of await tab.locator("beanstone-quiz").all()) quizzes.push(await leave(quiz));
    entries.push([page, { hash: await tab.evaluate(() => location.hash), quizzes }]);
  }
  await browser.close();
  return entries;
}
