import { describe, expect, test } from "vitest";
import { analyse } from "../../src/index.js";
import {
  button,
  calls,
  events,
  expectToPlay,
  inSweep,
  play,
  position,
  press,
  setAttributes,
  shown,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";

const site = useBrowser();
const reply = (status, body) => (route) =>
  route.fulfill({ status, body, headers: { "access-control-allow-origin": "*" } });

describe("a wrong attribute", () => {
  test("is named in place, with its cause", async () => {
    const cases = [
      [{ game: "chess" }, 'game="chess"', "beans, nim, merge"],
      [{ piles: "3.5" }, 'piles="3.5"', "whole number"],
      [{ piles: "1,000" }, 'piles="1,000"', "leading zero"],
      [{ piles: Array(25).fill(1) }, "piles=", "at most 24"],
      [{ piles: "0" }, 'piles="0"', "a move"],
      [{ piles: "9007199254740991,1" }, "piles=", "9007199254740991"],
      [{ game: "wythoff", piles: "3" }, 'piles="3"', "exactly 2"],
      [{ game: "nim", limit: 3 }, 'limit="3"', "beans, fibonacci"],
      [{ limit: 0 }, 'limit="0"', "from 1"],
      [{ level: 2 }, 'level="2"', "easy"],
      [{ controls: "undo,hnit" }, "controls=", "hint"],
      [{ first: "me" }, 'first="me"', "you, computer"],
      [{ rule: "x".repeat(201) }, "rule=", "200"],
      [{ api: "javascript:1" }, "api=", "https://"],
      [{ lang: "zh", last: "<b>x</b>" }, '不能用 last="<b>x</b>"', "wins, loses"],
      [{ board: "grid" }, 'board="grid"', "piles"],
      [{ game: "nim", piles: "1,2,3", board: "grid" }, 'piles="1,2,3"', "2 numbers"],
      [{ piece: "pebble" }, 'piece="pebble"', "match"],
      [{ moves: "1-4" }, 'moves="1-4"', "move 2"],
      [{ moves: "1", piles: "random" }, 'moves="1"', "not random"],
      [{ piles: "random", "pile-count": 25 }, 'pile-count="25"', "24"],
      [{ game: "kayles", takes: 2, last: "loses" }, 'last="loses"', "1,2"],
    ];
    const page = await site.open(cases.map(([attributes]) => site.tag(attributes)).join(""));
    const messages = await page.getByRole("alert").allInnerTexts();
    for (const [i, [, name, cause]] of cases.entries()) {
      expect(messages[i]).toContain(name);
      expect(messages[i].replace(name, "")).toContain(cause);
    }
    expect(await events(page, "error")).toEqual(
      messages.map((message) => ({ name: "error", code: "invalid_attribute", message })),
    );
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
  const hurryFirstTimeout = (page) =>
    page.addInitScript(() => {
      const wait = window.setTimeout;
      let count = 0;
      window.setTimeout = (run, ms, ...rest) => wait(run, ms === 10_000 && count++ === 0 ? 50 : ms, ...rest);
    });

  test.each([
    ["is down", "network", (route) => route.abort()],
    ["is slow", "timeout", () => {}],
    ["sends an HTML page", "bad_reply", reply(200, "<h1>Welcome</h1>")],
    ["sends a 429", "bad_reply", reply(429, "Slow down")],
    ["sends other JSON", "bad_reply", reply(200, '{"ok":true}')],
    ["sends an illegal move", "bad_reply", reply(200, '{"move":{"pile":0,"take":9}}')],
    ["sends a problem", "internal_error", reply(500, '{"code":"internal_error","detail":"Sorry."}')],
  ])("that %s is reported, and the engine plays on", async (_, code, handler) => {
    const page = await site.game({}, { before: code === "timeout" ? hurryFirstTimeout : undefined });
    await page.route("**/move?*", handler);
    await play(page, { take: 1 });
    await shown(page, "The computer took 2.");
    expect(await events(page, "error")).toEqual([{ name: "error", code, message: expect.any(String) }]);
  });

  test("is left alone for a while and then asked again, and never gives the code", async () => {
    const before = (page) => page.route("https://api.invalid/**", (route) => route.abort());
    const page = await site.game({ api: "https://api.invalid" }, { before });
    for (const asked of [1, 1, 2]) {
      if (asked === 2) await page.clock.setFixedTime(Date.now() + 60_000);
      await play(page, { take: 1 });
      await visitorsTurn(page);
      expect(calls(page)).toHaveLength(asked);
    }
    const scripts = page.requested.filter((request) => request.resourceType() === "script");
    expect(scripts.map((request) => request.url())).toEqual(
      ["widget.js", "engine.js"].map((file) => `${site.service.url}/${file}`),
    );
  });

  test.each([
    { text: "x", tables: [null], groups: [] },
    { text: "x" },
    ...inSweep(
      { text: "x", tables: [{ columns: ["a", "b"], rows: [{ cells: [1, 2] }] }], groups: [] },
      {
        text: "x",
        tables: [],
        steps: [{ text: "x", piles: [], cells: [], picture: { round: 0, parts: [0.5] } }],
      },
    ),
  ])("spoils neither a deal nor an explanation: %j", async (explanation) => {
    const before = (page) => page.route("**/deal?*", reply(200, '{"positions":[{"piles":[-1]}]}'));
    const page = await site.game({ piles: "random" }, { before });
    await visitorsTurn(page);
    await page.clock.setFixedTime(Date.now() + 60_000);
    await page.route("**/analysis?*", reply(200, JSON.stringify({ explanation })));
    await press(page, "Why?");
    await shown(page, analyse(await position(page)).explanation.steps[0].text);
    expect((await events(page, "error")).map(({ code }) => code)).toEqual(["bad_reply", "bad_reply"]);
  });

  test("leaves to the engine what only its own limits refuse", async () => {
    const page = await site.game({ game: "kayles", takes: 3, piles: 1000, first: "computer" });
    await shown(page, "The computer knocked");
    const review = await site.visit(
      `${site.service.url}/embed?show=review&piles=201&moves=${Array(201).fill(1).join("-")}`,
    );
    await shown(review, "Player 1 took 1.");
  });

  test("refuses before play, in the game's language and with no retry, what the engine cannot do either", async () => {
    const page = await site.game({ game: "subtraction", piles: 1e12, takes: "1,99999999999" });
    await shown(page, "takes needs more work");
    expect([await position(page), await button(page, "Try again").count()]).toEqual([undefined, 0]);
    await setAttributes(page, { lang: "zh" });
    await shown(page, "电脑处理不了");
    expect(await page.locator("[part=game]").innerText()).not.toMatch(/[a-z]/i);
  });
});

describe("a dropped connection", () => {
  const move = (page) => page.locator("beanstone-game").evaluate((game) => game.play({ take: 1 }));
  const engines = (page) => page.requested.filter((request) => request.url().includes("engine.js"));
  const before = () => {};

  test("does not end a game that was begun, and one that nobody touches fetches no engine", async () => {
    const page = await site.game({ first: "computer" }, { before });
    await shown(page, "The computer took 3.");
    await visitorsTurn(page);
    expect(engines(page)).toEqual([]);
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request.url().includes("engine.js")),
      move(page),
    ]);
    await expect.poll(() => position(page)).toMatchObject({ piles: [13] });
    await page.context().setOffline(true);
    await move(page);
    await expect.poll(() => position(page)).toMatchObject({ piles: [9] });
  });

  test("with no engine is named, and a game and a lesson go on unasked when it is back", async () => {
    const body = '<beanstone-game></beanstone-game><beanstone-table piles="5"></beanstone-table>';
    const page = await site.open(body + site.tag({}, "", `${site.service.url}/lesson.js`), { before });
    await visitorsTurn(page);
    await shown(page, "From 5");
    const advice = page.waitForEvent("console", (line) => line.text().includes("set api"));
    await page.context().setOffline(true);
    await move(page);
    await page.locator("beanstone-table").evaluate((table) => table.setAttribute("piles", 6));
    await expect.poll(() => page.getByText("No connection.").count()).toBe(2);
    await advice;
    await page.context().setOffline(false);
    await shown(page, "The computer took 2.");
    await shown(page, "From 6");
  });

  test("aborts a request that has timed out", async () => {
    const page = await site.game({}, { before: (page) => page.clock.install() });
    const asked = new Promise((resolve) => page.route("**/move?*", resolve));
    await move(page);
    await asked;
    await Promise.all([page.waitForEvent("requestfailed"), page.clock.fastForward(10_000)]);
    await shown(page, "The computer took 2.");
  });
});

describe("races", () => {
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
