import { readFileSync } from "node:fs";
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
  thinned,
  useBrowser,
} from "../support/browser.js";
import { GAMES_AND_ENDINGS } from "../support/search.js";

const site = useBrowser();
const ELEMENT = "<beanstone-game></beanstone-game>";
const games = (page) => page.locator("beanstone-game");
const styleOf = (page, part, property) =>
  page.locator(`[part=${part}]`).evaluate((element, name) => getComputedStyle(element)[name], property);
const standalone = () =>
  site.serve("/beanstone.js", readFileSync("dist/public/widget.standalone.js"), {
    "content-type": "text/javascript",
  });

describe("on any page", () => {
  test("a strict CSP with Trusted Types, which lets the engine load too", async () => {
    const { url } = site.service;
    const policy = `default-src 'none'; script-src ${url}; connect-src ${url}; require-trusted-types-for 'script'`;
    const page = await site.game({}, { headers: { "content-security-policy": policy } });
    await press(page, "Why?");
    await page.locator(".why").waitFor();
    await page.route("**/move?*", (route) => route.abort());
    await expectToPlay(page);
    expect(await styleOf(page, "game", "borderRadius")).toBe("16px");
  });

  test("COEP, by script and by iframe", async () => {
    const headers = { "cross-origin-embedder-policy": "require-corp" };
    const frame = `<iframe src="${site.service.url}/embed" width="400" height="600"></iframe>`;
    const page = await site.open(site.tag() + frame, { headers });
    await expectToPlay(page);
    await expectToPlay(page.frameLocator("iframe"));
  });

  test("a sandboxed iframe, by script and by /embed", async () => {
    for (const src of [site.serve("/inner", `<body>${site.tag()}`), `${site.service.url}/embed`]) {
      const page = await site.open(
        `<iframe sandbox="allow-scripts" src="${src}" width="400" height="600"></iframe>`,
      );
      await expectToPlay(page.frameLocator("iframe"));
    }
  });

  test("a GBK page", async () => {
    const headers = { "content-type": "text/html; charset=gbk" };
    for (const src of [undefined, standalone()]) {
      const page = await site.open(site.tag({ piles: "20&#12289;4" }, "", src), {
        headers,
        html: 'lang="zh"',
      });
      expect(await page.evaluate(() => document.characterSet)).toBe("GBK");
      await shown(page, "每次从一堆中拿走 1 到 3 颗豆子");
      await expectToPlay(page);
    }
  });

  test.each([
    [
      "aggressive CSS",
      {
        head: "<style>*{font:italic 40px/3 serif!important;color:#300!important;letter-spacing:9px;text-align:right;text-transform:uppercase;white-space:pre}button,svg,div{display:none}</style>",
      },
    ],
    ...inSweep([
      "a right-to-left page in a language that it does not speak",
      { html: 'lang="he" dir="rtl"' },
    ]),
  ])("%s changes nothing inside", async (_, options) => {
    const picture = async (page) => page.locator("[part=game]").screenshot();
    const pin = "<style>beanstone-game{position:fixed;inset:0;margin:0!important}</style>";
    const plain = await picture(await site.open(pin + site.tag()));
    const page = await site.open(pin + site.tag(), options);
    expect((await picture(page)).equals(plain)).toBe(true);
    await expectToPlay(page);
  });

  test("inside a form, which it neither submits nor adds to", async () => {
    const page = await site.open(`<form action="/sent">${site.tag({ piles: "20,500" })}</form>`);
    await expectToPlay(page);
    await page.getByLabel("Amount to take").fill("2");
    await page.keyboard.press("Enter");
    await shown(page, "You took 2 from pile 2");
    expect(await page.evaluate(() => [location.pathname, ...new FormData(document.forms[0])])).toEqual(["/"]);
  });

  test("the script twice, async, puts each game where it stands", async () => {
    const page = await site.open(
      `<div id="a">${site.tag({}, "async")}</div><div id="b">${site.tag({ game: "nim" }, "async")}</div>`,
    );
    await expectToPlay(page.locator("#a"));
    expect((await position(page.locator("#b"))).piles).toEqual([3, 4, 5]);
    expect(await games(page).count()).toBe(2);
  });

  test.each(
    thinned([
      ["in <head>", () => ({ head: site.tag(), body: ELEMENT })],
      ["async in <head>", () => ({ head: site.tag({}, "async"), body: ELEMENT })],
      ["as a module", () => ({ body: site.tag({}, 'type="module"') + ELEMENT })],
      [
        "imported",
        () => ({ body: `<script type="module">import "${site.service.url}/widget.js"</script>${ELEMENT}` }),
      ],
      ["with data-manual", () => ({ body: ELEMENT + site.tag({ manual: "" }) })],
    ]),
  )("%s it only defines the element", async (_, make) => {
    const { head, body } = make();
    const page = await site.open(body, { head });
    await expectToPlay(page);
    expect(await games(page).count()).toBe(1);
  });

  test("api points a copy of the script at the service", async () => {
    const copy = site.serve("/js/widget.js", readFileSync("dist/public/widget.js"), {
      "content-type": "text/javascript",
    });
    await expectToPlay(await site.open(site.tag({ api: site.service.url }, "", copy)));
  });

  test.for(inSweep(...GAMES_AND_ENDINGS))(
    "the standalone file explains %s, where the last move %s, as the package does",
    async ([game, last]) => {
      const page = await site.open(site.tag({ game, last }, "", standalone()));
      const { steps } = analyse(await position(page)).explanation;
      await press(page, "Why?");
      expect(await page.locator("[part=why]").textContent()).toBe(`1/${steps.length} ${steps[0].text}`);
      for (const { text } of steps.slice(1)) {
        await button(page, "Next").dispatchEvent("click");
        expect(await page.locator("[part=why]").textContent()).toContain(text);
      }
    },
  );

  test("the standalone file makes no request, even after widget.js", async () => {
    const page = await site.open(site.tag({ manual: "" }) + site.tag({ piles: "random" }, "", standalone()));
    await press(page, "Why?");
    await page.locator(".why").waitFor();
    await expectToPlay(page);
    expect(calls(page)).toEqual([]);
  });
});

describe("changed later", () => {
  test("only the setup starts a new game", async () => {
    const page = await site.game({ piles: "20" });
    await expectToPlay(page);
    const played = await position(page);
    await setAttributes(page, {
      piles: " 20,",
      limit: 3,
      level: "easy",
      theme: "dark",
      controls: "undo",
      lang: "zh",
    });
    await shown(page, "轮到你了");
    expect(await position(page)).toEqual(played);

    await setAttributes(page, { game: "nim", limit: "", piles: "1,2" });
    expect(await position(page)).toEqual({ game: "nim", piles: [1, 2], last: "wins" });
    await play(page, { take: 1 });
    await games(page).evaluate((game) => game.reset());
    expect((await position(page)).piles).toEqual([1, 2]);
    expect(await events(page, "error")).toEqual([]);
  });

  test("removed, it drops its request; put back, it carries on", async () => {
    const page = await site.game();
    await page.route("**/move?*", () => {}, { times: 1 });
    await play(page, { take: 1 });
    const game = await games(page).elementHandle();
    await Promise.all([page.waitForEvent("requestfailed"), game.evaluate((element) => element.remove())]);
    await game.evaluate((element) => document.body.append(element));
    await shown(page, "The computer took 2.");
    expect(await events(page, "ready")).toHaveLength(1);
  });

  test("a listener can neither change the game nor break it by resetting", async () => {
    const page = await site.game();
    await games(page).evaluate((game) => {
      game.addEventListener("beanstone-change", (event) => event.detail.position.piles.fill(1));
      game.addEventListener("beanstone-move", () => game.reset(), { once: true });
    });
    await play(page, { take: 1 });
    await expectToPlay(page);
    expect(calls(page).at(-1).url()).toContain("piles=17");
  });
});

describe("its looks", () => {
  const [LIGHT, DARK] = ["rgb(255, 253, 248)", "rgb(29, 32, 36)"];

  test.each(
    thinned([
      ["light", "body{background:#111;color:#ddd}", DARK],
      ["light", "body{background:#111;color:oklch(0.9 0 0)}", DARK],
      ["dark", "body{background:#fff;color:#222}", LIGHT],
      ["dark", ":root{color-scheme:light dark}", DARK],
    ]),
  )("follow the page, not the system: %s, %s", async (colorScheme, css, expected) => {
    const page = await site.game({}, { colorScheme, head: `<style>${css}</style>` });
    expect(await styleOf(page, "game", "backgroundColor")).toBe(expected);
  });

  test("follow the page when it changes theme", async () => {
    const page = await site.game();
    await expectToPlay(page);
    await page.evaluate(() => document.body.style.setProperty("color", "#fff"));
    await expect.poll(() => styleOf(page, "game", "backgroundColor")).toBe(DARK);
  });

  test("follow a change of theme that came while the game was hidden", async () => {
    const page = await site.open(`<div id="tab">${site.tag()}</div>`);
    await page.evaluate(async () => {
      const frames = () =>
        new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      document.querySelector("#tab").hidden = true;
      await frames();
      await frames();
      document.body.style.color = "#fff";
      await frames();
      document.querySelector("#tab").hidden = false;
    });
    await expect.poll(() => styleOf(page, "game", "backgroundColor")).toBe(DARK);
  });

  test("print as dark ink with no buttons", async () => {
    const page = await site.game({ theme: "dark" });
    await page.emulateMedia({ media: "print" });
    expect(await styleOf(page, "game", "color")).toBe("rgb(0, 0, 0)");
    expect(await page.locator("[part=button]:visible").count()).toBe(0);
    expect(await page.locator("svg:visible").count()).toBe(20);
  });

  test("take custom properties and parts", async () => {
    const css =
      "beanstone-game{--beanstone-board:#eef;--beanstone-size:20px}beanstone-game::part(title){color:#00f}";
    const page = await site.game({}, { head: `<style>${css}</style>` });
    expect(await styleOf(page, "board", "backgroundColor")).toBe("rgb(238, 238, 255)");
    expect(await styleOf(page, "game", "fontSize")).toBe("20px");
    expect(await styleOf(page, "title", "color")).toBe("rgb(0, 0, 255)");
  });
});
