import { expect, test } from "vitest";
import {
  button,
  calls,
  expectAccessible,
  expectToPlay,
  history,
  inSweep,
  play,
  position,
  press,
  shown,
  type,
  useBrowser,
} from "../support/browser.js";
import { example } from "../support/docs.js";

const site = useBrowser();
const address = (query) => `${site.service.url}/embed?${query}`;
const visit = (query, options) => site.visit(address(query), options);
const notices = (page) => page.locator(".notices p").allInnerTexts();
const box = (page, name) => page.locator(`beanstone-${name}`).boundingBox();

test("a game fills its window and no more, a notice included, and loads no lesson", async () => {
  const page = await visit("game=nim&piles=10,15,20&lvel=easy");
  await shown(page, "Your turn");
  for (const [width, height] of [
    [400, 400],
    [390, 664],
    [844, 390],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const extent = () =>
      page.locator("[part=game]").evaluate((card) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const { right, bottom } = card.getBoundingClientRect();
        return [
          scrollWidth,
          scrollHeight,
          Math.round(right),
          Math.round(bottom),
          card.scrollHeight > card.offsetHeight,
        ];
      });
    await expect.poll(extent).toEqual([width, height, width, height, false]);
  }
  expect(page.requested.map((request) => request.url()).join()).not.toContain("lesson");
});

test("a slip in a link is pointed out while the game plays, and each tab has its own title", async () => {
  const page = await visit("limt=2&utm_source=x&name=Ann&from=timeline");
  await expectToPlay(page);
  expect(await notices(page)).toEqual(['This link\'s "limt" is ignored. Did you mean "limit"?']);
  await expectAccessible(page);

  for (const [query, title, notice] of [
    ["GAME=nim&piles[]=3&piles[]=4&pile=5", "Nim 3,4", /"pile".*"piles"/],
    ...inSweep(
      ["game=count&target=30&limti=2", "Counting up 30", /"limit"/],
      ["pileCount=2&lang=zh", "移豆子", /是不是想写“pile-count”/],
    ),
    ["heading=<i>21</i>&show=tabel", "<i>21</i>", /show must be one of game, table.*"tabel"/],
  ]) {
    await page.goto(address(query));
    await shown(page, /Your turn|轮到你了/);
    expect([await page.title(), await notices(page)]).toEqual([
      `${title} · Beanstone`,
      [expect.stringMatching(notice)],
    ]);
  }
});

test("a link cannot name another service or bring markup, and a damaged one says what is wrong", async () => {
  const page = await visit(`api=${site.serve("/elsewhere", "")}`);
  await expectToPlay(page);
  expect(calls(page).map((call) => new URL(call.url()).origin)).toEqual([site.service.url]);
  for (const [query, message] of [
    ["game=<img src=x>", 'game="<img src=x>"'],
    ["show=review&piles=5&moves=1-9", /moves.*2/],
    ["show=table&piles=3%", 'piles="3%"'],
    ["show=quiz&seed=1&results=<img src=x>", /results/],
  ]) {
    await page.goto(address(query));
    await expect.poll(() => page.getByRole("alert").innerText(), { message: query }).toMatch(message);
    expect(await page.locator("img").count()).toBe(0);
  }
});

test("a link that a chat or an editor has been at gives the quiz that was meant", async () => {
  const page = await visit("show=quiz&game=nim&seed=7&lang=zh");
  const question = async () => {
    await page.locator("[data-pile]").first().waitFor();
    return page.locator("[part=game]").innerText();
  };
  const meant = await question();
  await page.goto(address("show=quiz&amp;game=nim&#038;seed=7&amp;lang=zh。明天交"));
  expect(await question()).toBe(meant);
});

test("the page has the language, the direction and the title of its game", async () => {
  const page = await visit(`lang=ar-EG&words=${encodeURIComponent('{"name.nim": "نيم!"}')}&game=nim`);
  await expect.poll(() => page.title()).toBe("نيم! · Beanstone");
  expect(await page.locator("html").evaluate(({ lang, dir }) => [lang, dir])).toEqual(["ar", "rtl"]);
});

test("the arrows work without a first Tab", async () => {
  const page = await visit("game=nim");
  await shown(page, "Your turn");
  await type(page, "ArrowLeft", "ArrowLeft", "Enter");
  expect((await history(page)).moves[0].move).toMatchObject({ pile: 0, take: 2 });
});

test.for([
  ["the manual's listener", () => example("docs/embed.md", "parent.js")],
  [
    "Canvas",
    () => `onmessage = ({ data }) => {
      if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height + 5; };`,
  ],
])(
  "a lesson too tall for its frame is given its height by %s, and the game keeps its own",
  async ([, listener]) => {
    const frame = `<iframe src="${address("show=game,table,why")}" width="600" height="560"></iframe>`;
    const page = await site.open(`${frame}<script>${listener()}</script>`);
    const scope = page.frameLocator("iframe");
    await scope.locator("beanstone-why [part=status]").waitFor();
    const fits = () => scope.locator("html").evaluate((root) => root.scrollHeight <= innerHeight + 1);
    await expect.poll(fits).toBe(true);
    expect((await page.locator("iframe").boundingBox()).height).toBeGreaterThan(1000);
    expect((await box(scope, "game")).height).toBeLessThan(560);
  },
);

test("teaching elements stand beside their game in a wide window, and under it in a narrow one", async () => {
  const page = await visit("show=game,table,why,review,setup&piles=11&theme=dark", {
    viewport: { width: 1280, height: 720 },
  });
  await page.locator("beanstone-setup input").first().waitFor();
  await page.locator("beanstone-table [part=board]").first().waitFor();
  expect(await page.title()).toBe("Bean game 11 · Table · Explanation · Review · New rules · Beanstone");
  expect(await box(page, "game")).toEqual({ x: 0, y: 0, width: 640, height: 720 });
  expect((await box(page, "table")).x).toBeGreaterThanOrEqual(640);
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 664 });
  const [game, table] = [await box(page, "game"), await box(page, "table")];
  expect(table.y).toBeGreaterThanOrEqual(game.height);
  expect(table.y).toBeLessThan(664);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a lesson script that does not load is named, and the game plays on", async () => {
  const page = await visit("show=game,table", {
    before: (page) => page.route("**/lesson.js*", (route) => route.abort()),
  });
  await shown(page, "The lesson could not be loaded");
  await expectToPlay(page);
});

test("a sandboxed frame tells its parent of the game, as the manual says, and its form works", async () => {
  const frame = `<iframe sandbox="allow-scripts" src="${address("show=setup")}" width="900" height="560"></iframe>`;
  const listeners = `${example("docs/embed.md", "parent.js")} told = []; onmessage = ({ data }) => told.push(data);`;
  const page = await site.open(`${frame}<script>${listeners}</script>`);
  const scope = page.frameLocator("iframe");
  await scope.locator("[name=piles]").fill("3");
  await page.keyboard.press("Enter");
  await play(scope, { take: 2 });
  await expect.poll(() => page.title()).toBe("Won by you");
  const told = await page.evaluate(() => window.told);
  expect(new Set(told.map(({ type }) => type))).toEqual(
    new Set(["ready", "change", "move", "end"].map((name) => `beanstone-${name}`)),
  );
  expect(told.find(({ type }) => type === "beanstone-move").detail).toMatchObject({
    by: "you",
    move: { take: 2 },
  });
});

test("<beanstone-setup> has its game's fields, changes the game only when they are sound, and follows it", async () => {
  const page = await visit("show=game,setup&game=count&target=30&last=misere&moves=2&opponent=human");
  const form = page.locator("beanstone-setup");
  const values = () =>
    form.locator("input, select").evaluateAll((all) => all.map(({ name, value }) => `${name}=${value}`));
  await expect.poll(values).toEqual(["piles=", "target=30", "limit=", "takes=", "last=loses"]);

  await form.getByLabel("Most in one move").fill("1,000");
  await page.keyboard.press("Enter");
  expect(await form.getByRole("alert").innerText()).toMatch(/^Most in one move cannot be "1,000"/);
  await page.locator("beanstone-game").evaluate((element) => element.play({ take: 1 }));
  expect(await position(page)).toEqual({ game: "count", piles: [3], target: 30, limit: 3, last: "loses" });
  expect(await values()).toContain("limit=1,000");
  await expectAccessible(page);

  await form.getByLabel("Most in one move").fill("1");
  await form.getByLabel("The last move").selectOption("wins");
  await press(form, "Play this");
  await expect
    .poll(() => position(page))
    .toEqual({ game: "count", piles: [0], target: 30, limit: 1, last: "wins" });

  await page.locator("beanstone-game").evaluate((element) => element.setAttribute("target", "12"));
  await expect.poll(values).toContain("target=12");
});

const bottom = ({ y, height }) => y + height;

test("a quiz's game fits a phone held sideways", async () => {
  const page = await visit("show=quiz&game=merge&seed=7", { viewport: { width: 844, height: 390 } });
  await press(page, "First");
  expect(bottom(await button(page, "Hint").boundingBox())).toBeLessThan(390);
});

test("in a wide window, the top of each further lesson shows under the one before", async () => {
  const page = await visit("show=game,table,why,review&piles=11");
  await page.locator("beanstone-why [part=title]").waitFor();
  for (const [first, next] of [
    ["table", "why"],
    ["why", "review"],
  ]) {
    await page.locator(`beanstone-${first}`).evaluate((element) => element.scrollIntoView());
    expect(bottom(await page.locator(`beanstone-${next} [part=title]`).boundingBox())).toBeLessThanOrEqual(
      720,
    );
  }
});
