/** Whatever one field of a reply lacks, an element shows its answer, from that reply or from the engine. */
import { expect, test } from "vitest";
import * as engine from "../../src/index.js";
import { useBrowser } from "../support/browser.js";
import { element, openLesson } from "../support/lesson.js";

const site = useBrowser();
const START = { game: "nim", piles: [1, 2] };

/** Copies of a value, each with one part gone or of the wrong kind. Of a list, only the last item is spoiled. */
function spoiled(value) {
  if (typeof value !== "object" || value === null) return [];
  const keys = Object.keys(value).slice(Array.isArray(value) ? -1 : 0);
  return keys.flatMap((key) =>
    [undefined, {}, ...spoiled(value[key])].map((part) =>
      Object.assign(structuredClone(value), { [key]: part }),
    ),
  );
}

test.for([
  ["review", { ...START, moves: "p1t1-p2t2" }, engine.review, "review"],
  ["table", START, engine.tabulate, "table"],
  ["why", START, engine.analyse, "analysis"],
  ["quiz", { game: "nim", seed: 1, count: 1 }, engine.deal, "deal"],
])("a garbled reply to the %s", async ([name, request, answer, route]) => {
  const replies = spoiled(answer(request));
  const before = (page) =>
    page.addInitScript(
      ([replies, route]) => {
        const send = window.fetch;
        window.fetch = async (url) => {
          const [, index, asked] = url.match(/^\/(\d+)\/(\w+)/);
          return asked === route ? Response.json(replies[index]) : send(url);
        };
      },
      [replies, route],
    );
  const elements = replies.map((_, index) => element(name, { ...request, api: `/${index}` }));
  const page = await openLesson(site, elements.join(""), { before });
  const texts = () =>
    page
      .locator("[part=game]:has([part=board] * *)")
      .evaluateAll((all) => all.map((card) => card.textContent));
  await expect.poll(async () => (await texts()).length).toBe(replies.length);
  const wrong = (await texts()).flatMap((text, i) =>
    /undefined|NaN|\[object/.test(text) ? [JSON.stringify(replies[i])] : [],
  );
  expect(wrong).toEqual([]);
});
