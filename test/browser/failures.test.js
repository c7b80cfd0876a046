import { describe, expect, test } from "vitest";
import {
  events,
  expectToPlay,
  play,
  position,
  press,
  setAttributes,
  shown,
  useBrowser,
} from "../support/browser.js";

const site = useBrowser();
const reply = (status, body) => (route) =>
  route.fulfill({ status, body, headers: { "access-control-allow-origin": "*" } });

describe("a wrong attribute", () => {
  test.each([
    [{ game: "chess" }, 'game="chess"', "beans, nim, merge"],
    [{ piles: "3.5" }, 'piles="3.5"', "whole numbers"],
    [{ piles: "1,000" }, 'piles="1,000"', "leading zero"],
    [{ piles: Array(25).fill(1) }, "piles=", "no more than 24"],
    [{ piles: "0" }, 'piles="0"', "No move"],
    [{ piles: "9007199254740991,1" }, "piles=", "9007199254740991 in all"],
    [{ game: "wythoff", piles: "3" }, 'piles="3"', "exactly 2"],
    [{ game: "nim", limit: 3 }, 'limit="3"', "beans, fibonacci"],
    [{ limit: 0 }, 'limit="0"', "from 1"],
    [{ level: 2 }, 'level="2"', "easy"],
    [{ controls: "undo,hnit" }, "controls=", "hint"],
    [{ first: "me" }, 'first="me"', "you, computer"],
    [{ lang: "fr" }, 'lang="fr"', "en, zh"],
    [{ api: "javascript:1" }, "api=", "https://"],
    [{ lang: "zh", last: "<b>x</b>" }, '不能用 last="<b>x</b>"', "wins, loses"],
  ])("%j is named in place", async (attributes, name, cause) => {
    const page = await site.game(attributes);
    const message = await page.getByRole("alert").innerText();
    expect(message).toContain(name);
    expect(message).toContain(cause);
    expect(await events(page, "error")).toEqual([{ name: "error", code: "invalid_attribute", message }]);
  });

  test("loses nothing: once mended, the game goes on", async () => {
    const page = await site.game();
    await expectToPlay(page);
    const played = await position(page);
    await setAttributes(page, { theme: "pink" });
    await shown(page, 'theme="pink"');
    await setAttributes(page, { theme: "dark" });
    await shown(page, "Your turn");
    expect(await position(page)).toEqual(played);
  });
});

describe("a failing service", () => {
  test.each([
    ["is down", "network", (route) => route.abort()],
    ["is slow", "timeout", () => {}],
    ["sends an HTML page", "bad_reply", reply(200, "<h1>Welcome</h1>")],
    ["sends a 429", "bad_reply", reply(429, "Slow down")],
    ["sends other JSON", "bad_reply", reply(200, '{"ok":true}')],
    ["sends an illegal move", "bad_reply", reply(200, '{"move":{"pile":0,"take":9}}')],
    ["sends a problem", "internal_error", reply(500, '{"code":"internal_error","detail":"Sorry."}')],
  ])("that %s leaves the game to retry", async (_, code, handler) => {
    const page = await site.game();
    await page.route("**/move?*", handler, { times: 1 });
    await play(page, { take: 1 });
    await page.getByText("Your game is kept.").waitFor({ timeout: 20_000 });
    expect(await events(page, "error")).toEqual([{ name: "error", code, message: expect.any(String) }]);
    expect((await position(page)).piles).toEqual([19]);
    await press(page, "Try again");
    await shown(page, "The computer took 2.");
  });

  test("spoils neither a deal nor an explanation for good", async () => {
    const before = (page) => page.route("**/batch*", reply(200, "[]"), { times: 1 });
    const page = await site.game({ piles: "random" }, { before });
    await press(page, "Try again");
    await page.route("**/analysis?*", reply(200, '{"explanation":{"text":"x"}}'), { times: 1 });
    await press(page, "Why?");
    await shown(page, "Your game is kept.");
    await expectToPlay(page);
  });

  test("that refuses the position gives its reason", async () => {
    const page = await site.game({
      game: "subtraction",
      piles: 1e12,
      takes: "1,99999999",
      first: "computer",
    });
    await shown(page, "takes needs more work");
  });
});

describe("races", () => {
  test.each([
    [{ piles: 20, opponent: "human" }, [19]],
    [{ piles: 1 }, [0]],
  ])("a double click makes one move: %j", async (attributes, piles) => {
    const page = await site.game(attributes);
    await page.locator('[data-take="1"]').dblclick();
    await page.locator(".main").dblclick();
    expect((await position(page)).piles).toEqual(piles);
    expect(await events(page, "change")).toHaveLength(1);
  });

  test("a slow hint shows that it is coming, and leaves a newer choice alone", async () => {
    const page = await site.game({ game: "nim" });
    const held = new Promise((resolve) => page.route("**/move?*", resolve));
    await press(page, "Hint");
    await shown(page, /Your turn\. …/);
    await press(page, "Take 5 from pile 3");
    await (await held).continue();
    await shown(page, "To win, take 2 from pile 1.");
    expect(await page.locator(".main").innerText()).toBe("Take 5 from pile 3");
  });

  test.each(["Undo", "New game"])("a reply that arrives after %s is dropped", async (name) => {
    // With no signal to cancel it, the request really does come back late.
    const before = (page) =>
      page.addInitScript(() => {
        const send = window.fetch;
        window.fetch = (url) =>
          new Promise((resolve) => Object.assign(window, { release: () => send(url).then(resolve) }));
      });
    const page = await site.game({}, { before });
    await play(page, { take: 1 });
    await press(page, name);
    await page.evaluate(() => window.release());
    await page.waitForTimeout(300);
    expect((await position(page)).piles).toEqual([20]);
    expect(await events(page, "move")).toHaveLength(1);
  });
});
