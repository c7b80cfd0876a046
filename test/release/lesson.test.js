/** The teaching elements as they were released: links that were handed out, and cached scripts beside today's. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, events, inSweep, thinned, useBrowser } from "../support/browser.js";
import { element, playOut, SAMPLES } from "../support/lesson.js";

const site = useBrowser();
const folderOf = (release) => (release === "today" ? "dist/public" : `test/release/recorded/${release}`);

/** Serves one release's script, or today's, from a folder that has no service. */
const copy = (file, release = "today") =>
  site.serve(`/cached/${file}`, readFileSync(`${folderOf(release)}/${file}`), {
    "content-type": "text/javascript",
    "cache-control": "no-store",
  });
const script = (...which) => `<script src="${copy(...which)}" data-manual></script>`;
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
  const onOwnPage = (query) =>
    site.visit(`${site.serve("/class", `<body>${script("lesson.standalone.js")}`)}#beanstone?${query}`);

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

test.for(
  thinned([
    [["widget.js", "first"], ["lesson.js"]],
    [["widget.js", "second"], ["lesson.js"]],
    [["lesson.js"], ["widget.js", "second"]],
    [["widget.js"], ["lesson.js", "second"]],
    [["widget.js", "third"], ["lesson.js"]],
    [["widget.js"], ["lesson.js", "third"]],
    // It fetches today's `widget.js`.
    [["lesson.js", "second"]],
  ]),
)("the teaching elements follow a game to its end: %j %j", async (scripts) => {
  copy("widget.js");
  const api = site.service.url;
  const followers = ["table", "why", "review", "quiz"].map((name) => element(name, { for: "a", api }));
  const game = element("game", { id: "a", game: "nim", piles: "2,3", api });
  const page = await site.open(scripts.map((each) => script(...each)).join("") + game + followers.join(""));
  for (const name of ["game", "table", "why"])
    await part(page.locator(`beanstone-${name}`), "board").waitFor();

  // The first release had no `play` and no `history`.
  if (scripts[0][1] !== "first") {
    await playOut(page.locator("#a"), ({ piles }) => ({ pile: +!piles[0], take: piles[0] || piles[1] }));
    await page.locator("beanstone-review").getByText("Mistake").first().waitFor();
    await button(page.locator("beanstone-quiz"), "First").click();
    await part(page.locator("beanstone-quiz beanstone-game"), "board").waitFor();
  }
  expect(await events(page, "error")).toEqual([]);
});

test.for([["today", "third"], ...inSweep(["third", "today"], ["today", "second"], ["second", "today"])])(
  "with no service, the scripts of %s go on with the engine.js of %s",
  async ([scripts, engine]) => {
    copy("engine.js", engine);
    const start = { game: "wythoff", piles: "4,5", piece: "coin" };
    const elements = [
      element("game", { ...start, board: "grid", first: "computer", piles: "3,5" }),
      element("table", start),
      element("why", start),
      element("review", { ...start, moves: "p1t1-p2t1" }),
      element("quiz", { game: "wythoff" }),
    ];
    const page = await site.open(
      script("widget.js", scripts) + script("lesson.js", scripts) + elements.join(""),
    );
    await expect.poll(async () => (await events(page, "move")).length).toBe(1);
    for (const name of ["table", "why", "review", "quiz"])
      await part(page.locator(`beanstone-${name}`), "board").waitFor();
    await page.locator("beanstone-game").getByRole("button", { name: "Why?" }).press("Enter");
    await part(page.locator("beanstone-game"), "why").waitFor();
    expect(new Set((await events(page, "error")).map(({ code }) => code))).toEqual(new Set(["bad_reply"]));
  },
);

test.for(["third", ...inSweep("second")])(
  "the %s release's scripts show every step of today's explanations",
  async (release) => {
    const api = site.service.url;
    const starts = thinned([...SAMPLES, { game: "merge", piles: [1, 5, 4] }]);
    const elements = starts.map(
      (start) => element("game", { ...start, api }) + element("why", { ...start, api }),
    );
    const page = await site.open(
      script("widget.js", release) + script("lesson.js", release) + elements.join(""),
    );
    for (const [i, start] of starts.entries()) {
      const { steps } = (await (await site.service.post("/analysis", start)).json()).explanation;
      const [game, why] = ["game", "why"].map((name) => page.locator(`beanstone-${name}`).nth(i));
      await button(game, "Why?").dispatchEvent("click");
      // The second release tells all the steps at once, and the third has a Next button.
      const told = await part(game, "why").evaluate((first) => {
        const root = first.getRootNode();
        const next = [...root.querySelectorAll("button")].find((each) => each.textContent === "Next");
        let text = first.textContent;
        while (next?.ariaDisabled === "false") {
          next.click();
          text += root.querySelector("[part~=why]").textContent;
        }
        return text;
      });
      expect(steps.filter(({ text }) => !told.includes(text))).toEqual([]);

      const walked = await part(why, "status").evaluate(
        (status, steps) =>
          steps.map(() => {
            const text = status.textContent.replace(" Try a move on the board, or go on.", "");
            status.getRootNode().querySelector(".main").click();
            return text;
          }),
        steps,
      );
      expect(walked).toEqual(steps.map(({ text }) => text));
    }
    expect(await events(page, "error")).toEqual([]);
  },
);

test.for([
  ["", [[1], [1, 2], ...Array(6).fill([1, 2, 3])], [[1], [2], [3], [], [1], [2], [3], []]],
  [
    "game=subtraction&takes=1,3&piles=4&last=loses&first=computer",
    [[1], [1], [1, 3], [1, 3]],
    [[], [1], [], [1, 3]],
  ],
])(
  "a learner's cups are full, hold the winning moves after train(), and fill at reset(): %s",
  async ([query, full, learnt]) => {
    const page = await site.visit(`${site.service.url}/embed?show=learner&seed=3&${query}`);
    const learner = page.locator("beanstone-learner");
    await expect.poll(() => learner.evaluate(({ cups }) => cups)).toEqual(full);
    await learner.evaluate((each) => each.train(1000));
    expect(await learner.evaluate(({ cups }) => cups)).toEqual(learnt);
    await learner.evaluate((each) => each.reset());
    expect(await learner.evaluate(({ cups }) => cups)).toEqual(full);
  },
);
