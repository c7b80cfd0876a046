/** What blog tools, slide shows and old libraries do to a page. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  button,
  calls,
  events,
  expectToPlay,
  play,
  press,
  shown,
  type,
  useBrowser,
} from "../support/browser.js";
import { example } from "../support/docs.js";
import { LESSONS, openLesson } from "../support/lesson.js";

const site = useBrowser();
const games = (page) => page.locator("beanstone-game");
const radius = (scope) =>
  scope.locator("[part=game]").evaluate((card) => getComputedStyle(card).borderRadius);
const copy = (path, file = "dist/public/widget.js") =>
  site.serve(path, readFileSync(file), { "content-type": "text/javascript" });

test("Turbo restores a page and runs its script again, and there is still one game", async () => {
  const turbo = copy("/turbo.js", "node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js");
  const head = `<script src="${turbo}"></script>`;
  site.serve("/next", `<!doctype html><head>${head}</head><body><p>Next page</p></body>`);
  const page = await site.open(`<a href="/next">Onward</a>${site.tag({ piles: 20 })}`, { head });
  await page.evaluate(() => {
    window.runs = 0;
    document.addEventListener(
      "load",
      ({ target }) => target.src?.endsWith("widget.js") && window.runs++,
      true,
    );
  });
  for (const runs of [1, 2]) {
    await page.getByText("Onward").click();
    await shown(page, "Next page");
    await page.goBack();
    await expect.poll(() => page.evaluate(() => window.runs)).toBe(runs);
    expect(await games(page).count()).toBe(1);
  }
  await expectToPlay(page);
});

describe("a cache plugin", () => {
  test("that bundles the script into the footer leaves the element playing, and adds no game", async () => {
    const element = `<beanstone-game api="${site.service.url}/"></beanstone-game>`;
    const page = await site.open(
      `${element}<footer>${site.tag({}, "", copy("/cache/3f9a.min.js"))}</footer>`,
    );
    await expectToPlay(page);
    expect(await games(page).count()).toBe(1);
  });

  test("that re-hosts a tag with no api gets a message that names it", async () => {
    const page = await site.open(site.tag({ piles: 20 }, "", copy("/cache/widget.js")));
    await page.route(/\/cache\/(move|engine)/, (route) => route.fulfill({ status: 404, body: "Not found" }));
    await play(page, { take: 1 });
    await shown(page, "did not answer");
    expect((await events(page, "error"))[0].message).toMatch(/No service at .*\/cache\/.* api/);
  });
});

test("a slide show hears none of the keys that the game or its controls use", async () => {
  const page = await site.game({ piles: "20,500" });
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["keydown", "keyup", "keypress"])
      addEventListener(name, ({ key }) => window.heard.push(key));
  });
  await page.getByLabel("Level").focus();
  await type(page, "h", "End", "ArrowUp");
  await page.getByLabel("Amount to take").focus();
  await type(page, "1", "Home", "Escape");
  await press(page, "Why?");
  await page.locator(".working").focus();
  await type(page, "PageDown", "ArrowDown");
  await button(page, "Close").focus();
  await type(page, "ArrowLeft", "+", "-", "Escape", "Escape", "Space", "Enter", "f");
  expect(new Set(await page.evaluate(() => window.heard))).toEqual(new Set("f"));
});

test("moved to another document, it keeps its styles and its game", async () => {
  const page = await site.open(`${site.tag()}<iframe width="400" height="600" srcdoc="<body>"></iframe>`);
  await play(page, { take: 1 });
  await games(page).evaluate((element) =>
    document.querySelector("iframe").contentDocument.body.append(element),
  );
  const frame = page.frameLocator("iframe");
  await shown(frame, "The computer took 2.");
  expect(await radius(frame)).toBe("16px");
  await play(frame, { take: 2 });
  await shown(frame, "You took 2.");
});

test("Prototype.js replaces Array.from and entries, and every board is still drawn", async () => {
  const head = `<script>
    Array.from = (list) => Array.prototype.slice.call(list);
    Array.prototype.entries = function () { return this.slice(); };
  </script>`;
  const boards = [
    {},
    { game: "count" },
    { game: "kayles" },
    { game: "staircase" },
    { game: "nim", board: "grid" },
  ];
  const page = await site.open(boards.map((attributes) => site.tag(attributes)).join(""), { head });
  const places = await page.evaluate(() =>
    [...document.querySelectorAll("beanstone-game")].map(
      (each) => each.shadowRoot.querySelectorAll(".place, .square, .stand").length,
    ),
  );
  expect(places).toEqual([20, 21, 10, 10, 88]);
});

test("with no constructed style sheets, as in Safari before 16.4, it is styled and plays", async () => {
  const page = await site.game(
    {},
    { head: "<script>delete ShadowRoot.prototype.adoptedStyleSheets</script>" },
  );
  await expectToPlay(page);
  expect(await radius(page)).toBe("16px");
});

test("Vue hydrates every element with no mismatch, as VitePress does with the recipe's setting", async () => {
  const [, isCustomElement] = readFileSync("docs/recipes.md", "utf8").match(/isCustomElement: (.+?) }/);
  const vue = copy("/vue.js", "node_modules/vue/dist/vue.global.js");
  const page = await openLesson(site, `<div id="app"><p>${LESSONS}</p></div>`, {
    head: `<script src="${vue}"></script>`,
  });
  const warnings = [];
  page.on("console", (line) => /warn|mismatch/i.test(line.text()) && warnings.push(line.text()));
  await shown(page, "Would you go");
  await page.evaluate(`{
    const app = Vue.createSSRApp({ template: ${JSON.stringify(`<p>${LESSONS}</p>`)} });
    app.config.compilerOptions.isCustomElement = ${isCustomElement};
    void app.mount("#app");
  }`);
  await expectToPlay(page.locator("#followed"));
  expect(warnings).toEqual([]);
});

test.each([
  ["as text", (code) => `<script>${code}</script>`],
  ["as a data: URL", (code) => `<script src="data:text/javascript;base64,${btoa(code)}"></script>`],
])("Pandoc's recipe plays with its script inlined %s", async (_, inline) => {
  const code = readFileSync("dist/public/lesson.standalone.js", "utf8");
  const page = await site.open(
    example("docs/recipes.md", "lesson.md -->").replace(/<script.*/, () => inline(code)),
  );
  await shown(page, "so 11 is won");
  await expectToPlay(games(page));
  expect(calls(page)).toEqual([]);
});
