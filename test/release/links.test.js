/** Links that were handed out: to a quiz's results, and to a record. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { events, thinned, useBrowser } from "../support/browser.js";

const site = useBrowser();
const part = (scope, name) => scope.locator(`[part~=${name}]:visible`).first();

/** A pupil who won the first game with help, lost the second and gave up the third. */
const RESULTS = {
  "game=nim&most=4": "second:p1t2-p2t2-p2t1-p3t1:2-0-1+first:p1t1-p3t3-p1t1-p2t1:0-0-0+first:p2t2-p3t1:0-0-0",
  "game=merge&most=5":
    "first:p3t2m1-p2t1m1-p1t3:2-0-1+first:p2t1-p1t1-p1t1m3-p2t1-p4t3-p3t3:0-0-0+second:p1t1m2-p2t1m3:0-0-0",
  "game=kayles":
    "first:p1t2a1-p3t1a2-p1t1-p2t1-p3t1-p3t1-p2t1:2-0-1+first:p1t2-p2t2-p1t1-p2t1:0-0-0+second::0-0-0",
  "game=beans": "first:3-1-3-1-3-1-3-2-2-2-2-3-1-1:2-0-1+first:2-2-3-1-1:0-0-0+second:1-3:0-0-0",
};

describe("a link", () => {
  const embed = (query) => site.visit(`${site.service.url}/embed?${query}`);
  function onOwnPage(query) {
    const headers = { "content-type": "text/javascript" };
    const script = site.serve("/copy.js", readFileSync("dist/public/lesson.standalone.js"), headers);
    const page = site.serve("/class", `<body><script src="${script}" data-manual></script>`);
    return site.visit(`${page}#beanstone?${query}`);
  }

  test.for(thinned(Object.entries(RESULTS)))(
    "to a quiz's results opens whole: %s",
    async ([game, results]) => {
      const open = game === "game=beans" ? onOwnPage : embed;
      const page = await open(`show=quiz&${game}&seed=5&count=3&pupil=%E6%9D%8E+Li&results=${results}`);
      const card = part(page.locator("beanstone-quiz"), "game");
      await expect.poll(() => card.innerText()).toMatch(/Won[\s\S]*Hint\D*2[\s\S]*Lost[\s\S]*Gave up/);
      expect(await card.innerText()).toMatch(/\b1 of 3\b/);
      expect(await card.innerText()).toContain("李 Li");
      expect(await events(page, "error")).toEqual([]);
    },
  );

  test("to a record starts the game after its moves, and reviews them", async () => {
    const query = "game=merge&piles=3,5,8&moves=p1t1m2-p3t1&opponent=human";
    const page = await embed(query);
    const piles = () => page.locator("beanstone-game").evaluate((game) => game.position?.piles);
    await expect.poll(piles).toEqual([0, 7, 7]);
    await (await embed(`show=review&${query}`)).getByText("Mistake").first().waitFor();
  });
});
