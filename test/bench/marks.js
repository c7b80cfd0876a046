/** The mark sheet in Chromium: the time from a paste until its sheet is painted, and the page's longest pause. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { deal } from "../../dist/src/index.js";
import { writeSitting } from "../../dist/src/setup/sitting.js";
import { findBrowser } from "../support/find-browser.js";
import { classOf } from "../support/pupils.js";
import { alternate, medianOf, printTable } from "./measure.js";

const SIZES = [300, 3000];
const QUIZ = { game: "nim", count: "5", seed: "7" };
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** `cut` letters are lost from the end of each link. */
function chatOf(size, cut) {
  const help = { hint: 0, why: 0, undo: 0 };
  const messages = classOf(size, deal({ ...QUIZ, verdict: "any" }).positions, QUIZ).map((sitting) => {
    const attempts = sitting.attempts.map((attempt) => ({ ...attempt, help }));
    const code = writeSitting({ ...sitting, stage: "finished", attempts }).slice(0, -cut || undefined);
    return `${sitting.pupil} 19:05\n老师，我做完了：https://games.example.com/embed?result=${code}。`;
  });
  return messages.join("\n");
}

/** Runs in the page, whose clipboard has the chat. It times each frame from the paste until every row is painted. */
function timePaste(size) {
  window.timing = new Promise((resolve) => {
    const watch = () => {
      const frames = [performance.now()];
      let isDrawn = false;
      requestAnimationFrame(function note() {
        frames.push(performance.now());
        const pauses = frames.slice(1).map((time, index) => time - frames[index]);
        if (isDrawn) return resolve({ ms: frames.at(-1) - frames[0], pause: Math.max(...pauses) });
        isDrawn = document.querySelectorAll("tbody tr, .unmarked li").length === size;
        requestAnimationFrame(note);
      });
    };
    addEventListener("paste", watch, { capture: true });
  });
}

export async function marks() {
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] });
    response.end(readFileSync(`dist/public${path}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: findBrowser() });

  const paste =
    ([size, cut]) =>
    async () => {
      const page = await browser.newPage({ permissions: ["clipboard-write"] });
      await page.goto(`http://127.0.0.1:${server.address().port}/marks.html`);
      await page.evaluate((chat) => navigator.clipboard.writeText(chat), chatOf(size, cut));
      await page.evaluate(timePaste, size);
      await page.locator("textarea").press("ControlOrMeta+V", { timeout: 0 });
      const timing = await page.evaluate(() => window.timing);
      await page.close();
      return timing;
    };
  const cases = [0, 9].flatMap((cut) => SIZES.map((size) => [size, cut]));
  const rounds = await alternate(3, cases.map(paste));
  await browser.close();
  server.close();
  printTable(
    ["results", "ms until the sheet is painted", `times that of ${SIZES[0]}`, "longest pause, ms"],
    cases.map(([size, cut], i) => [
      `${size} ${cut ? "damaged" : "whole"}`,
      medianOf(rounds, (round) => round[i].ms).toFixed(0),
      medianOf(rounds, (round) => round[i].ms / round[i - (i % SIZES.length)].ms).toFixed(1),
      medianOf(rounds, (round) => round[i].pause).toFixed(0),
    ]),
  );
}
