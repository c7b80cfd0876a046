/** Failures that need a real page or a real network. Outages have a file of their own. */
import { describe, expect, test } from "vitest";
import {
  button,
  calls,
  events,
  expectToPlay,
  play,
  position,
  setAttributes,
  shown,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";

const site = useBrowser();

describe("a wrong attribute", () => {
  test("is named in place, with its cause", async () => {
    const cases = [
      [{ game: "chess" }, 'game="chess"', "beans, nim, merge"],
      [{ lang: "zh", last: "<b>x</b>" }, '不能用 last="<b>x</b>"', "wins, loses"],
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
  const before = () => {};

  test("is named, and a game and a lesson go on unasked when it is back", async () => {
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
});
