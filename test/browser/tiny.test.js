import { expect, test } from "vitest";
import {
  button,
  calls,
  events,
  expectAccessible,
  inSweep,
  PHONE,
  press,
  shown,
  status,
  type,
  useBrowser,
} from "../support/browser.js";

const site = useBrowser();
const tag = (attributes) => site.tag(attributes, "", `${site.service.url}/tiny.js`);
const routes = (page) => calls(page).map((request) => new URL(request.url()).pathname);
const solve = async (position) => (await site.service.post("/move", { ...position, lang: "en" })).json();

/** The piece that begins a move, and then the offer that completes it, if there are several. */
async function tap(game, { pile, take, text }) {
  const pieces = game.locator(".pile").nth(pile);
  await pieces.locator(".place button", { hasText: new RegExp(`^${take}$`) }).tap();
  if (await game.locator(".main").count()) await game.getByTitle(text, { exact: true }).tap();
}

test.for([
  { game: "beans", piles: "7" },
  { game: "merge", piles: "2,3,4" },
  ...inSweep(
    { game: "nim", piles: "2,3", last: "loses" },
    { game: "subtraction", piles: "8", takes: "1,3,4" },
    { game: "wythoff", piles: "3,4" },
    { game: "fibonacci", piles: "7" },
  ),
])("the best moves win $game by touch, under a strict CSP", async (start) => {
  const { url } = site.service;
  const policy = `default-src 'none'; script-src ${url}; connect-src ${url}; require-trusted-types-for 'script'`;
  const page = await site.open(tag(start), { ...PHONE, headers: { "content-security-policy": policy } });
  let position = start;
  const made = [];
  while ((await events(page, "end")).length === 0) {
    const { best } = await solve(position);
    await tap(page, best);
    made.push(best.next);
    await shown(page, /Your turn|You win/);
    position = (await events(page, "move")).at(-1).move.next;
  }
  const moves = await events(page, "move");
  expect(moves.filter(({ by }) => by === "you").map(({ move }) => move.next)).toEqual(made);
  expect(await events(page, "end")).toMatchObject([{ winner: "you" }]);
  expect(await events(page, "error")).toEqual([]);
  await press(page, "New game");
  await expect.poll(() => status(page)).toMatch(/^\s*Left: [\d, ]+\s+Your turn/);
});

test("the keyboard plays, keeps the focus in the game, and keeps its keys from the page", async () => {
  const page = await site.open(tag({ game: "merge", piles: "2,3" }));
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (document.title += ` ${key}`)));
  await shown(page, "Your turn");
  await type(page, "Tab", "ArrowLeft", "Enter");
  await shown(page, "Choose one");
  await expectAccessible(page);
  await type(page, "Enter");
  await shown(page, "Computer: take 4");
  expect(await status(page)).toMatch(/You: take 1 from pile 2, merging.*You lose/s);
  expect(await page.locator("[part=status]").getAttribute("aria-live")).toBe("polite");
  expect(await page.locator("[part=board]:focus").count()).toBe(1);
  expect(await page.title()).toBe("Host Tab");
});

test("it follows a dark Chinese page, and the computer can start", async () => {
  const page = await site.open(tag({ first: "computer", piece: "coin" }), {
    ...PHONE,
    html: 'lang="zh-CN" style="background:#111;color:#eee"',
  });
  await shown(page, "轮到你了");
  expect(await status(page)).toContain("电脑：拿走 3 枚");
  expect(await page.locator("[data-dark]").count()).toBe(1);
  await expectAccessible(page);
});

test("it has its size but asks nothing until it comes near, and then asks twice a round", async () => {
  const page = await site.open(`<div style="height:3000px"></div>${tag()}`);
  const game = page.locator("beanstone-tiny");
  const { height } = await game.boundingBox();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(routes(page)).toEqual([]);
  await game.scrollIntoViewIfNeeded();
  await press(page, "take 3");
  await shown(page, "Your turn");
  expect(routes(page)).toEqual(["/moves", "/move", "/moves"]);
  expect((await game.boundingBox()).height).toBe(height);
});

test.for([
  ["network", (route) => route.abort()],
  ["bad_reply", (route) => route.fulfill({ json: { moves: [{}] } })],
  ["timeout", () => {}],
])("after %s the engine plays on", async ([code, fail]) => {
  const before = (page) => page.clock.install();
  const page = await site.open(tag({ piles: 5 }), code === "timeout" ? { before } : {});
  await shown(page, "Your turn");
  await page.route(/\/moves?\?/, fail);
  await press(page, "take 1");
  if (code === "timeout") await page.clock.fastForward(10_000);
  await shown(page, "Computer: take 3");
  await press(page, "take 1");
  await shown(page, "You lose");
  expect(await events(page, "error")).toMatchObject([{ code }]);
});

test("with no engine either, the game is kept for another try", async () => {
  const page = await site.open(tag({ piles: 5 }));
  await shown(page, "Your turn");
  await page.route(`${site.service.url}/**`, (route) => route.abort());
  await press(page, "take 1");
  await button(page, "Try again").waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  await shown(page, "Computer: take 3");
});

test("a wrong set-up says why, and one that is too much names widget.js", async () => {
  const cases = [
    [{ piles: "3.5" }, "piles"],
    [{ piles: "0" }, "piles"],
    [{ game: "chess" }, "game"],
    [{ level: "x" }, "level"],
    [{ first: "me" }, "first"],
    [{ piece: "x" }, "piece"],
    [{ piles: "121" }, "widget.js"],
    [{ piles: "random" }, "widget.js"],
    [{ game: "merge", piles: "30,40,50" }, "widget.js"],
    ...["count", "kayles", "staircase"].map((game) => [{ game }, "widget.js"]),
  ];
  for (const api of ["", "/gone"]) {
    const head = "<style>body { --beanstone-height: 30px }</style>";
    const page = await site.open(cases.map(([attributes]) => tag({ ...attributes, api })).join(""), { head });
    await expect
      .poll(() => page.getByRole("alert").allInnerTexts())
      .toEqual(cases.map(([, word]) => expect.stringContaining(word)));
    const codes = (await events(page, "error")).map(({ code }) => code);
    expect(codes.filter((code) => code === "invalid_attribute")).toHaveLength(cases.length);
  }
});
