/** What a reader fetches in a whole game while the service is well. Its replies are not counted. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/words/tags.js";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();
const kibOf = (path) => gzipSync(readFileSync(`dist/public${path}`)).length / 1024;

async function filesOfGame(script, lang) {
  const tag = site.tag({ piles: 9, lang }, "", site.service.url + script);
  const page = await site.open(tag, { before: (page) => page.clock.install() });
  for (let round = 0; round < 3; round++)
    await page.locator('.place button, [data-amount="1"]').last().click();
  await page.waitForFunction(() => window.events.some(({ name }) => name === "end"));
  // Whatever is fetched in idle time counts too.
  await page.clock.runFor(60_000);
  const urls = page.requested.map((request) => new URL(request.url()));
  const paths = urls.filter(({ origin }) => origin === site.service.url).map(({ pathname }) => pathname);
  return paths.filter((path) => !path.startsWith("/move"));
}

test.for(["/tiny.js", "/widget.js"])(
  "%s is all that a game fetches, but for one file of words",
  async (script) => {
    expect(await filesOfGame(script, "zh")).toEqual([script]);
    expect(await filesOfGame(script, "ru")).toEqual([script, "/words/ru.json"]);
  },
);

test.for([
  ["/tiny.js", 10.5],
  ["/widget.js", 42],
  ["/lesson.js", 74],
  ...LANGUAGES.map((tag) => [`/words/${tag}.json`, 4]),
])("%s is at most %d KiB gzipped", ([path, most]) => {
  expect(kibOf(path)).toBeLessThanOrEqual(most);
});
