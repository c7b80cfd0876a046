/** Every element reads a set-up as the game does. */
import { expect, test } from "vitest";
import { orFault } from "../../src/core/fault.js";
import { BOARD_NAMES } from "../../src/games/boards.js";
import { solve } from "../../src/index.js";
import { readLink } from "../../src/setup/link.js";
import { readAll } from "../../src/setup/show.js";
import { events, position, press, setAttributes, shown, useBrowser } from "../support/browser.js";
import { element, openLesson } from "../support/lesson.js";

const site = useBrowser();
const ALONE = ["game", "table", "why", "quiz"];
const FOLLOWERS = ["table", "why", "review", "quiz", "setup"];
const tag = (attributes) => site.tag(attributes, "", `${site.service.url}/lesson.js`);
const followed = (attributes) =>
  element("game", { id: "a", ...attributes }) + FOLLOWERS.map((name) => element(name, { for: "a" })).join("");
const rules = (page) => page.locator("[part=rule]").allInnerTexts();

function wholeGame(start) {
  const { best } = solve(start);
  return best ? [best, ...wholeGame(best.next)] : [];
}

test("every game, on each of its boards, works in every element from the defaults alone", async () => {
  const setUps = Object.entries(BOARD_NAMES).flatMap(([game, boards]) =>
    boards.map((board) => ({ game, board })),
  );
  const alone = (setUp) => ALONE.map((name) => element(name, setUp)).join("");
  const together = (setUp) => tag({ show: ["game", ...FOLLOWERS], ...setUp });
  const page = await openLesson(
    site,
    setUps.map((each) => `<p>${alone(each)}${together(each)}</p>`).join(""),
  );
  const games = page.locator("beanstone-game[id]");
  const starts = await games.evaluateAll((all) => all.map((game) => game.position));
  await games.evaluateAll((all, played) => {
    for (const game of all) game.setAttribute("opponent", "human");
    for (const [i, game] of all.entries()) for (const move of played[i]) game.play(move);
  }, starts.map(wholeGame));
  const drawn = (name, part = "[part=board] *") =>
    page.locator(`beanstone-${name}`, { has: page.locator(part) });
  for (const name of ALONE)
    await expect.poll(() => drawn(name).count(), { timeout: 30_000 }).toBe(2 * setUps.length);
  await expect.poll(() => drawn("review").count()).toBe(setUps.length);
  expect(await drawn("setup", "input").count()).toBe(setUps.length);
  expect([await events(page, "error"), await page.getByRole("alert").count()]).toEqual([[], 0]);
}, 120_000);

test("the elements in a page find the very fault that is foretold of their link", async () => {
  const queries = [
    "show=game,table&game=nim&piles=3,4,5",
    "show=game,table&game=count&target=9000",
    "show=game,quiz&game=nim&deals=3,4/0,0",
    "show=game,why&stage=end2",
    "show=game,learner&piles=31",
    "show=review&moves=1-9",
  ];
  const links = queries.map((query) => readLink(query));
  const page = await openLesson(site, links.map(({ attributes }) => tag(attributes)).join(""));
  await expect.poll(() => page.getByRole("alert").count()).toBe(queries.length);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual(
    links.map(({ shown, attributes }) =>
      expect.stringContaining(orFault(() => readAll(shown, attributes)).message),
    ),
  );
});

test("a link to a game and its table starts where the table can follow", async () => {
  const page = await site.visit(`${site.service.url}/embed?show=game,table&game=nim`);
  await page.locator("beanstone-table [part=board]").waitFor();
  expect([(await position(page)).piles, await events(page, "error")]).toEqual([[3, 4], []]);
});

test("a stray target and a language that we lack are passed over, and a rule stays text", async () => {
  const strays = { target: "_blank", lang: "nl", rule: "<b>Take</b> sweets.", piece: "🍬", moves: "1-2" };
  const names = [...ALONE, "review"];
  const page = await openLesson(site, names.map((name) => element(name, strays)).join(""), {
    html: 'lang="zh"',
  });
  await expect.poll(() => rules(page)).toEqual(names.map(() => "<b>Take</b> sweets."));
  await shown(page, "Your turn");
  for (const card of await page.locator("[part=game]").all())
    expect(await card.innerText()).not.toMatch(/\p{sc=Han}|beans?\b(?! game)/u);
  expect(await events(page, "error")).toEqual([]);
});

test("followers take their game's piece and rule, in their words too, and keep up with a change", async () => {
  const page = await openLesson(site, followed({ piles: 6, piece: "coin", moves: "1-1-3-1" }));
  const saying = (word) => async () => (await rules(page)).filter((rule) => rule.includes(word)).length;
  await expect.poll(saying("coin")).toBe(5);
  await setAttributes(page, { piece: "match" });
  await expect.poll(saying("match")).toBe(5);
  const asked = page.requested.map((request) => request.url()).filter((url) => url.includes("/analysis"));
  expect(asked.map((url) => new URL(url).searchParams.get("piece"))).toEqual(["coin", "match"]);
  await setAttributes(page, { rule: "none" });
  await expect.poll(() => rules(page)).toEqual([]);
});

test("followers of a queen's game speak of the queen", async () => {
  const page = await openLesson(site, followed({ game: "wythoff", board: "grid", moves: "p1t7-p2t10" }));
  await expect.poll(() => rules(page)).toEqual(Array(5).fill(expect.stringContaining("queen")));
  expect((await page.locator("[part=game]").allInnerTexts()).join()).not.toMatch(/stone|from pile/);
});

test("a named set stays itself at every size", async () => {
  const query = "show=game,table&game=subtraction&takes=squares&piles=30&mode=fill";
  const page = await site.visit(`${site.service.url}/embed?${query}`);
  const table = page.locator("beanstone-table");
  await table.locator("[part=board]").getByText("8", { exact: true }).click();
  await press(table, "Won");
  await table.locator("[part=board]").getByText("8", { exact: true }).click();
  const before = await table.locator("[part=rule], [part=board]").allInnerTexts();
  await press(table, "Play from here");
  await expect.poll(() => position(page)).toMatchObject({ piles: [8] });
  expect(await table.locator("[part=rule], [part=board]").allInnerTexts()).toEqual(before);
  expect(before[0]).toMatch(/25|square/);
});
