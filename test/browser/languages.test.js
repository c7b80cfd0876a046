/** The built games in a page's language, and in an author's own words. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, events, PHONE, play, press, setAttributes, shown, useBrowser } from "../support/browser.js";

const site = useBrowser();
const catalogue = (tag) => JSON.parse(readFileSync(`src/words/catalogues/${tag}.json`, "utf8"));
const wordFiles = (page) => page.requested.map((each) => each.url()).filter((url) => url.includes("/words/"));
const langOf = (locator) => locator.evaluate((node) => node.closest("[lang]").lang);
const asAttribute = (words) => JSON.stringify(words).replaceAll('"', "&quot;");
const [es, de] = ["es", "de"].map(catalogue);

describe.for([
  ["widget.js", "beanstone-game"],
  ["tiny.js", "beanstone-tiny"],
])("%s", ([script, element]) => {
  const tag = (attributes = {}) => site.tag(attributes, "", `${site.service.url}/${script}`);
  const card = (page) => page.locator("[part=game]");

  /** A page whose file of words does not come until `release` is called. */
  async function openHeld(lang, attributes, options) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const before = (page) => page.route("**/words/*", (route) => released.then(() => route.continue()));
    const page = await site.open(tag(attributes), { html: `lang="${lang}"`, before, ...options });
    await card(page).waitFor({ state: "attached" });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    return { page, release };
  }

  test("fetches its page's language once for all its games", async () => {
    const page = await site.open(tag() + tag({ game: "nim" }), { html: 'lang="es-MX"' });
    await expect.poll(() => page.getByText(es["card.yourTurn"]).count()).toBe(2);
    expect(wordFiles(page)).toEqual([`${site.service.url}/words/es.json`]);
  });

  test("fetches no words for Chinese", async () => {
    const page = await site.open(tag(), { html: 'lang="zh-CN"' });
    await shown(page, "轮到你了。");
    expect(wordFiles(page)).toEqual([]);
  });

  test("shows no English while its words are on their way", async () => {
    const { page, release } = await openHeld("es");
    expect(await card(page).innerText()).not.toMatch(/[a-z]{3}/i);
    release();
    await shown(page, es["card.yourTurn"]);
  });

  test.for([
    ["de", "merge"],
    ["ja", "beans"],
  ])("keeps its height when the words of %s come, in %s", async ([lang, game]) => {
    const { page, release } = await openHeld(lang, { game }, PHONE);
    const height = async () => (await page.locator(element).boundingBox()).height;
    const before = await height();
    release();
    await shown(page, catalogue(lang)["card.yourTurn"]);
    expect(await height()).toBeCloseTo(before, 0);
  });

  test("begins in English if its words are slow to come", async () => {
    const { page } = await openHeld("es");
    await shown(page, "Your turn.");
  });

  test("keeps its new language when the words of an earlier one come late", async () => {
    const { page, release } = await openHeld("es");
    await page.locator(element).evaluate((game) => game.setAttribute("lang", "zh"));
    await shown(page, "轮到你了。");
    const come = page.waitForEvent("requestfinished", (request) => request.url().includes("/words/"));
    release();
    await come;
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    expect(await card(page).innerText()).toContain("轮到你了。");
  });

  test("plays in English if its words cannot be had", async () => {
    const before = (page) => page.route("**/words/*", (route) => route.fulfill({ body: "<html>" }));
    const page = await site.open(tag(), { html: 'lang="es"', before });
    await shown(page, "Your turn.");
    expect(await langOf(page.locator("[part=rule]"))).toBe("en");
  });

  test("mirrors its card in Arabic, and not its board", async () => {
    const page = await site.open(tag({ lang: "ar" }));
    await shown(page, catalogue("ar")["card.yourTurn"]);
    const directionOf = (part) =>
      page.locator(`[part=${part}]`).evaluate((node) => getComputedStyle(node).direction);
    expect([await directionOf("status"), await directionOf("board")]).toEqual(["rtl", "ltr"]);
  });

  test("marks an author's heading with the page's language, though it does not speak that", async () => {
    const page = await site.open(tag({ heading: "Lucifers" }), { html: 'lang="nl"' });
    await shown(page, "Your turn.");
    expect([await langOf(page.locator("[part=title]")), await langOf(card(page))]).toEqual(["nl", "en"]);
  });

  test("shows an author's words as text", async () => {
    const page = await site.open(tag({ words: asAttribute({ "card.yourTurn": "<b>Go</b>" }) }));
    await shown(page, "<b>Go</b>");
  });

  test("takes a whole language from the author's file", async () => {
    const words = site.serve("/nl.json", `\ufeff${JSON.stringify({ ...de, "card.yourTurn": "Jij bent." })}`);
    const page = await site.open(tag({ words }), { html: 'lang="nl_NL"' });
    await shown(page, "Jij bent.");
    expect(await langOf(card(page))).toBe("nl");
  });

  test("points out an unknown key or slot in the console, and plays", async () => {
    const warnings = [];
    const before = (page) => page.on("console", (line) => warnings.push(line.text()));
    await shown(
      await site.open(tag({ words: asAttribute({ yourTrun: "Go", "card.pile": "{pyle}" }) }), { before }),
      "Your turn.",
    );
    expect(warnings).toContainEqual(expect.stringContaining("yourTrun, {pyle}"));
  });

  test("says that broken JSON is that", async () => {
    const page = await site.open(tag({ words: "{'card.newGame': 'Again'}" }));
    await shown(page, /words must be a JSON object/);
    expect(await events(page, "error")).toMatchObject([{ code: "invalid_attribute" }]);
  });
});

test("an explanation in a Spanish game is marked as English, under Spanish buttons", async () => {
  const page = await site.game({ lang: "es" });
  await press(page, es["button.why"]);
  const parts = [page.getByText("Your move, and you can win."), button(page, es["button.next"])];
  expect(await Promise.all(parts.map(langOf))).toEqual(["en", "es"]);
});

test("a change of language keeps the game", async () => {
  const page = await site.game({ opponent: "human" });
  await play(page, { take: 2 });
  await setAttributes(page, { lang: "de" });
  await shown(page, de["they.take"].replace("{{player}}", de["player.player1"]).replace("{{count}}", 2));
});

test("an author's words name the moves", async () => {
  const page = await site.game({ words: asAttribute({ "move.take": "eat {{count}}" }), piece: "🍓" });
  await page.locator(".amount", { hasText: "Eat 2" }).waitFor();
  expect(await page.locator(".amount").allInnerTexts()).toEqual(["Eat 1", "Eat 2", "Eat 3"]);
});

test("the standalone game speaks every language with no request", async () => {
  const page = await site.open(site.tag({ lang: "es" }, "", `${site.service.url}/widget.standalone.js`));
  await shown(page, es["card.yourTurn"]);
  expect(wordFiles(page)).toEqual([]);
});
