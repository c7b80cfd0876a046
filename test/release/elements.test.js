/** The elements as the released manual describes them: attributes, events, members, parts, properties and keys. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();
const SCRIPT = { "content-type": "text/javascript" };

const events = (page, name) => page.evaluate((name) => window.events.filter((e) => e.name === name), name);
const count = (page, name) => expect.poll(async () => (await events(page, name)).length);
const part = (page, name) => page.locator(`[part~=${name}]`).first();
const position = (page) => page.locator("beanstone-game").evaluate((element) => element.position);
const element = (attributes, options) =>
  site.open(`${site.tag({}, "data-manual")}<beanstone-game ${attributes}></beanstone-game>`, options);

/** Takes the least from the first pile, by the documented keys. A press may be ignored as hasty, so it repeats. */
async function takeLeast(page) {
  const before = (await events(page, "move")).length;
  await expect
    .poll(async () => {
      if ((await events(page, "move")).length > before) return true;
      await page.locator("[part~=button]:not([disabled]):visible").first().focus();
      for (const key of ["Escape", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
      return (await events(page, "move")).length > before;
    })
    .toBe(true);
}

/** Puts each set of attributes on an element of its own, and gives the first event of each. */
const firstEvents = (page, sets) =>
  page.evaluate((sets) => {
    const begin = (attributes) =>
      new Promise((resolve) => {
        const element = document.createElement("beanstone-game");
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
        for (const name of ["ready", "error"]) {
          element.addEventListener(`beanstone-${name}`, ({ detail }) => resolve(detail));
        }
        document.body.append(element);
      });
    return Promise.all(sets.map(begin));
  }, sets);

describe("attributes", () => {
  test("have their defaults and loose spellings", async () => {
    const beans = { game: "beans", piles: [20], limit: 3, last: "loses" };
    const cases = [
      [{}, beans],
      [{ game: "", piles: " ", limit: "", level: "", controls: "", "data-x": "1", other: "?" }, beans],
      [
        { level: "0.5", first: "you", opponent: "human", controls: "none", lang: "zh-CN", theme: "auto" },
        beans,
      ],
      [{ level: "Easy", controls: "new undo, hint;why,level", theme: "DARK", api: "/elsewhere" }, beans],
      [{ game: "nim" }, { game: "nim", piles: [3, 4, 5], last: "wins" }],
      [{ game: "merge" }, { game: "merge", piles: [3, 5, 8], last: "wins" }],
      [{ game: "subtraction" }, { game: "subtraction", piles: [20], takes: [1, 3, 4], last: "wins" }],
      [{ game: "wythoff" }, { game: "wythoff", piles: [7, 10], last: "wins" }],
      [{ game: "fibonacci" }, { game: "fibonacci", piles: [20], limit: 19, last: "wins" }],
      [
        { game: " Nim ", piles: "３，0、5", last: "Loses" },
        { game: "nim", piles: [3, 0, 5], last: "loses" },
      ],
      [
        { piles: "9007199254740991", limit: "7" },
        { ...beans, piles: [2 ** 53 - 1], limit: 7 },
      ],
      [{ piles: `${Array(24).fill(1)}` }, { ...beans, piles: Array(24).fill(1) }],
      [
        { game: "subtraction", takes: "5 2 2" },
        { game: "subtraction", piles: [20], takes: [2, 5], last: "wins" },
      ],
    ];
    const details = await firstEvents(
      await site.open(site.tag({}, "data-manual")),
      cases.map(([set]) => set),
    );
    expect(details.map((detail) => detail.position ?? detail)).toEqual(cases.map(([, start]) => start));
  });

  test("that are wrong give invalid_attribute, with a message that names them", async () => {
    const wrong = { game: "chess", piles: "3.5", last: "x", limit: "0", takes: "1", level: "2", first: "me" };
    const entries = Object.entries({
      ...wrong,
      opponent: "x",
      controls: "x",
      theme: "x",
      api: "a b",
    });
    const page = await site.open(site.tag({}, "data-manual"));
    expect(
      await firstEvents(
        page,
        entries.map((entry) => Object.fromEntries([entry])),
      ),
    ).toEqual(
      entries.map(([name]) => ({ code: "invalid_attribute", message: expect.stringContaining(name) })),
    );
  });

  test("start a new game if they change the position, as reset() does, and keep it otherwise", async () => {
    const page = await element('opponent="human"');
    const change = (attributes) =>
      page.locator("beanstone-game").evaluate((element, entries) => {
        for (const [name, value] of entries) element.setAttribute(name, value);
      }, Object.entries(attributes));
    await takeLeast(page);
    await change({ theme: "dark", lang: "zh", level: "easy", controls: "undo" });
    await expect.poll(() => part(page, "rule").innerText()).toMatch(/\p{Script=Han}/u);
    expect((await position(page)).piles).toEqual([19]);
    await page.locator("beanstone-game").evaluate((element) => element.reset());
    await expect.poll(async () => (await position(page)).piles).toEqual([20]);
    await change({ piles: "5,6", game: "wythoff" });
    await expect.poll(() => position(page)).toEqual({ game: "wythoff", piles: [5, 6], last: "wins" });
    expect(await events(page, "error")).toEqual([]);
  });
});

test("a script tag puts a game where it stands, which tells of each step and asks nothing until played", async () => {
  const page = await site.open(`<p>${site.tag({ piles: 6 }, "async")}</p>`);
  const at = (size) => ({ game: "beans", piles: [size], limit: 3, last: "loses" });
  await count(page, "ready").toBe(1);
  expect(await page.locator("p > script + beanstone-game").count()).toBe(1);
  expect(page.requested.filter((request) => request.resourceType() === "fetch")).toEqual([]);

  await page.locator("beanstone-game").evaluate((element) => element.setAttribute("piles", "5"));
  await takeLeast(page);
  await count(page, "move").toBe(2);
  await takeLeast(page);
  await count(page, "end").toBe(1);
  expect(await events(page, "ready")).toMatchObject([{ position: at(6) }]);
  expect(await events(page, "move")).toMatchObject([
    { by: "you", move: { pile: 0, take: 1, next: at(4) } },
    { by: "computer", move: { pile: 0, take: 3, next: at(1) } },
    { by: "you", move: { pile: 0, take: 1, next: at(0) } },
  ]);
  expect((await events(page, "change")).slice(-4).map((event) => event.position)).toEqual(
    [5, 4, 1, 0].map(at),
  );
  expect(await events(page, "end")).toMatchObject([{ winner: "computer" }]);
});

test("two people are player1 and player2", async () => {
  const page = await element('game="nim" piles="2" opponent="human"');
  await takeLeast(page);
  await takeLeast(page);
  expect(await events(page, "move")).toMatchObject([{ by: "player1" }, { by: "player2" }]);
  await expect.poll(() => events(page, "end")).toMatchObject([{ winner: "player2" }]);
});

test("the parts and custom properties style it", async () => {
  const parts = ["game", "title", "rule", "board", "status", "button", "why"];
  const colours = { background: 11, text: 12, board: 13, piece: 14, accent: 15 };
  const head = `<style>
    beanstone-game { --beanstone-font: Georgia; --beanstone-size: 21px;
      ${Object.entries(colours)
        .map(([name, red]) => `--beanstone-${name}: rgb(${red}, 0, 0);`)
        .join("")} }
    ${parts.map((name) => `beanstone-game::part(${name}) { --part: ${name} }`).join("")}</style>`;
  const page = await element("", { head });
  await page.getByRole("button", { name: "Why?" }).click();
  await part(page, "why").waitFor();
  await page.keyboard.press("ArrowLeft");
  const style = (name, property) =>
    part(page, name).evaluate(
      (node, property) => getComputedStyle(node).getPropertyValue(property),
      property,
    );

  for (const name of parts) expect(await style(name, "--part")).toBe(name);
  expect(await style("game", "background-color")).toBe("rgb(11, 0, 0)");
  expect(await style("game", "color")).toBe("rgb(12, 0, 0)");
  expect(await style("board", "background-color")).toBe("rgb(13, 0, 0)");
  expect([await style("game", "font-family"), await style("game", "font-size")]).toEqual(["Georgia", "21px"]);
  const painted = () =>
    part(page, "game").evaluate((card) =>
      [...card.querySelectorAll("*")].flatMap((node) =>
        [null, "::before", "::after"].flatMap((pseudo) => {
          const { fill, backgroundColor } = getComputedStyle(node, pseudo);
          return [fill, backgroundColor];
        }),
      ),
    );
  await expect.poll(painted).toEqual(expect.arrayContaining(["rgb(14, 0, 0)", "rgb(15, 0, 0)"]));
});

test("a link to /embed gives its game", async () => {
  const page = await site.visit(
    `${site.service.url}/embed/?Game=nim&piles=3&piles=4&last=loses&lang=zh&utm_source=x`,
  );
  await takeLeast(page);
  expect(await events(page, "ready")).toMatchObject([
    { position: { game: "nim", piles: [3, 4], last: "loses" } },
  ]);
  expect(await part(page, "rule").innerText()).toMatch(/\p{Script=Han}/u);
});

describe.for([
  ["widget.js", true],
  ["widget.standalone.js", false],
])("%s, copied alone to another site", ([file, asks]) => {
  test("deals, moves, hints and explains in every released game", async () => {
    const src = site.serve("/copy/widget.js", readFileSync(`dist/public/${file}`), SCRIPT);
    const games = ["beans", "nim", "merge", "subtraction", "wythoff", "fibonacci"];
    const options = { api: site.service.url, piles: "random", first: "computer" };
    const page = await site.open(games.map((game) => site.tag({ game, ...options }, "", src)).join(""));
    await count(page, "move").toBe(games.length);

    for (const each of await page.locator("beanstone-game").all()) {
      await expect
        .poll(async () => {
          if (await part(each, "why").isVisible()) return true;
          await each.getByRole("button", { name: "Why?" }).click();
          return part(each, "why")
            .waitFor({ timeout: 2000 })
            .then(
              () => true,
              () => false,
            );
        })
        .toBe(true);
    }
    await part(page, "game").press("Escape");
    const before = await part(page, "status").innerText();
    await page.getByRole("button", { name: "Hint" }).first().click();
    await expect.poll(() => part(page, "status").innerText()).not.toBe(before);

    expect(await events(page, "error")).toEqual([]);
    const hosts = new Set(page.requested.map((request) => new URL(request.url()).origin));
    expect(hosts.has(site.service.url)).toBe(asks);
  });
});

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
