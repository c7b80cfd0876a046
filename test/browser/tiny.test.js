import { expect, test } from "vitest";
import {
  button,
  calls,
  events,
  expectAccessible,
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

test("the best moves win by touch, under a strict CSP", async () => {
  const start = { game: "merge", piles: "2,3,4" };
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
  await expect.poll(() => status(page)).toMatch(/^\s*Left: [\d, ]+\.\s+Your turn/);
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

test("it has its size but asks nothing until it comes near", async () => {
  const page = await site.open(`<div style="height:3000px"></div>${tag()}`);
  const game = page.locator("beanstone-tiny");
  const { height } = await game.boundingBox();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(routes(page)).toEqual([]);
  await game.scrollIntoViewIfNeeded();
  await shown(page, "Your turn");
  expect((await game.boundingBox()).height).toBe(height);
});

test("Escape drops a pending choice, and with none it is the page's", async () => {
  const page = await site.open(tag({ game: "merge", piles: "2,3" }));
  await page.evaluate(() => addEventListener("keydown", ({ key }) => (document.title += ` ${key}`)));
  await shown(page, "Your turn");
  await type(page, "Tab", "ArrowLeft", "Enter", "Escape");
  expect([await page.locator(".main").count(), await page.title()]).toEqual([0, "Host Tab"]);
  await type(page, "Escape");
  expect(await page.title()).toBe("Host Tab Escape");
});

test("in Arabic the card is mirrored, and the arrows go where they point", async () => {
  const page = await site.open(tag(), { html: 'lang="ar" dir="rtl"' });
  await page.locator(".place button").first().focus();
  const leftOf = async (selector) => (await page.locator(selector).boundingBox()).x;
  const before = await leftOf("button:focus");
  await type(page, "ArrowRight");
  expect(await leftOf("button:focus")).toBeGreaterThan(before);
  expect(await leftOf(".new")).toBeLessThan(await leftOf(".status b"));
});

test("each part has its own language", async () => {
  const page = await site.open(tag({ heading: "Aardbeien" }), { html: 'lang="nl"', locale: "es" });
  await page.locator(".place").first().waitFor();
  const langOf = (part) => page.locator(`[part=${part}]`).getAttribute("lang");
  expect(await Promise.all(["title", "rule", "game"].map(langOf))).toEqual(["nl", "es", "es"]);
});

test("it says nothing until its words have come, and plays in English without them", async () => {
  const held = [];
  const before = (page) => page.route("**/words/es.json", (route) => held.push(route));
  const page = await site.open(tag(), { html: 'lang="es"', before });
  await expect.poll(() => held).toHaveLength(1);
  const { height } = await page.locator("beanstone-tiny").boundingBox();
  expect(await page.locator("[part=game]").innerText()).toBe("");
  await held[0].abort();
  await button(page, "take 3").waitFor();
  expect((await page.locator("beanstone-tiny").boundingBox()).height).toBe(height);
});

test("New game keeps the focus, and an attribute that is changed takes effect", async () => {
  const page = await site.open(tag({ piles: 1 }));
  await press(page, "take 1");
  await button(page, "New game").press("Enter");
  await shown(page, "Your turn");
  expect(await page.locator(".new:focus").count()).toBe(1);
  const set = (name, value) =>
    page.locator("beanstone-tiny").evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
  await set("piles", "3.5");
  expect(await page.getByRole("alert").innerText()).toContain("piles");
  await set("piles", "6");
  await expect.poll(() => status(page)).toContain("Left: 6");
});

test("however many the beans, those to tap are in sight on a phone", async () => {
  const page = await site.open(["120", "60,60", "40,3,40,30"].map((piles) => tag({ piles })).join(""), PHONE);
  for (const game of await page.locator("beanstone-tiny").all()) {
    await game.evaluate((element) => element.scrollIntoView());
    await shown(game, "Your turn");
    const hidden = await game.locator(".place button").evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return (
            !button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2)) ||
            width < 24
          );
        })
        .map((button) => button.ariaLabel),
    );
    expect(hidden).toEqual([]);
  }
});

test("on a narrow phone, a line of five stones fills the width of its pile", async () => {
  const page = await site.open(tag({ game: "merge" }), PHONE);
  const { width } = await page.locator(".place").first().boundingBox();
  expect(width).toBeGreaterThanOrEqual(36);
});

test.for(["de", "ru", "ar"])("on a narrow phone, the computer's merge is said whole in %s", async (lang) => {
  const page = await site.open(tag({ game: "merge", piles: "5,3,8", first: "computer", lang }), PHONE);
  await page.locator(".place button").first().waitFor();
  expect(await events(page, "move")).toMatchObject([{ move: { mergeInto: expect.any(Number) } }]);
  const [log, move] = await Promise.all(
    [".log", ".log p:last-child"].map((each) => page.locator(each).boundingBox()),
  );
  expect(move.y).toBeGreaterThanOrEqual(log.y - 1);
});
