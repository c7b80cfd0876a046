import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { useTabs } from "./chromium.js";
import { IS_SWEEP } from "./search.js";
import { useService } from "./service.js";

/** Runs in every frame: records the widget's events, and shortens the computer's pauses. */
function prepare(pace) {
  window.events = [];
  for (const name of ["ready", "move", "change", "end", "error", "help", "done"]) {
    document.addEventListener(`beanstone-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
  }
  const wait = window.setTimeout;
  window.setTimeout = (run, ms, ...rest) => wait(run, ms < 2000 ? ms * pace : ms, ...rest);
}

/** The service, Chromium, and a host on another origin that serves the pages under test. */
export function useBrowser() {
  const service = useService();
  const tabs = useTabs();
  const files = new Map();
  const server = createServer((request, response) => {
    const { body = "", headers } = files.get(request.url) ?? {};
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(body);
  });
  const scripts = [];
  const faults = [];

  beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
  afterEach(async () => {
    await Promise.all(scripts.splice(0).map((script) => script.dispose()));
    await tabs.release();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => {
    server.close();
  });

  function serve(path, body, headers) {
    files.set(path, { body, headers });
    return `http://localhost:${server.address().port}${path}`;
  }

  /** `before` may do anything to its page, such as add a script or set the clock, so that page is not reused. */
  async function visit(url, { pace = 0.02, before, ...options } = {}) {
    const page = await (before ? tabs.fresh : tabs.take)({ locale: "en", ...options });
    page.setDefaultTimeout(10_000);
    page.setDefaultNavigationTimeout(30_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
    page.requested = [];
    page.on("request", (request) => page.requested.push(request));
    scripts.push(await page.addInitScript(prepare, pace));
    await before?.(page);
    await page.goto(url);
    return page;
  }

  function open(body, { head = "", html = 'lang="en"', headers, ...options } = {}) {
    const start = `<!doctype html><html ${html}><head><meta name="viewport" content="width=device-width">`;
    const page = `${start}<title>Host</title>${head}</head><body>${body}</body></html>`;
    return visit(serve("/", page, headers), options);
  }

  function tag(attributes = {}, extra = "", src = `${service.url}/widget.js`) {
    const data = Object.entries(attributes).map(([name, value]) => ` data-${name}="${value}"`);
    return `<script src="${src}"${data.join("")} ${extra}></script>`;
  }

  return { service, serve, visit, open, tag, game: (attributes, options) => open(tag(attributes), options) };
}

/** Further rows of a table of cases, which run only with `SWEEP=1`, as in CI. */
export const inSweep = (...rows) => (IS_SWEEP ? rows : []);
/** Every third case, or with `SWEEP=1` all of them. */
export const thinned = (cases) => cases.filter((_, i) => IS_SWEEP || i % 3 === 0);

export const events = (page, name) =>
  page.evaluate((name) => window.events.filter((e) => e.name === name), name);
export const position = (page) => page.locator("beanstone-game").evaluate((game) => game.position);
export const status = (scope) => scope.locator("[part=status]").innerText();
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const shown = (scope, text) => scope.getByText(text).first().waitFor();
export const calls = (page) => page.requested.filter((request) => request.resourceType() === "fetch");
export const setAttributes = (page, attributes) =>
  page.locator("beanstone-game").evaluate((game, entries) => {
    for (const [name, value] of entries) game.setAttribute(name, value);
  }, Object.entries(attributes));

export const history = (page) => page.locator("beanstone-game").evaluate((element) => element.history);
export const mainLabel = (scope) => scope.locator(".main").innerText();
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Makes a move as a person does: by its own button if it has one; else the pieces or pins, then the second
 * pile if there is one, then the main button.
 */
export async function play(scope, { pile = 0, take, mergeInto, both, at }, how = "click") {
  await scope.locator("[data-take]").first().waitFor();
  if (await scope.locator(".amount").count()) return scope.locator(`[data-amount="${take}"]`).first()[how]();
  if (at === undefined) await scope.locator(`[data-pile="${pile}"] [data-take="${take}"]`)[how]();
  else {
    for (const pin of new Set([at, at + take - 1]))
      await scope.locator(`[data-pile="${pile}"][data-pin="${pin}"] button`)[how]();
  }
  if (both || mergeInto !== undefined) await scope.locator(`[data-pile="${mergeInto ?? 1}"] .pair`)[how]();
  await scope.locator(".main").first()[how]();
}

/** Waits until the visitor is to move or the game is over, and says whether it goes on. */
export async function visitorsTurn(scope) {
  await scope.locator("[data-take], input:not([readonly]), [data-over]").first().waitFor();
  return (await scope.locator("[data-over]").count()) === 0;
}

/** One round of the default bean game, as proof that a page works. */
export async function expectToPlay(scope) {
  await play(scope, { take: 3 });
  await shown(scope, /The computer took|电脑.*拿走/);
}

const axe = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function expectAccessible(page) {
  await page.evaluate(axe);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const options = { runOnly, resultTypes: ["violations"] };
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    options,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
