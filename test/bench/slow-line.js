/** What a reader on a slow line feels: the time until a page can be used, and all that a whole game fetches. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findBrowser } from "../support/find-browser.js";
import { alternate, medianOf, printTable } from "./measure.js";

const LINE = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
/** `/?tiny.js` is a bare page with that script. */
const PAGES = ["/?empty.js", "/?tiny.js", "/?widget.js", "/?lesson.js", "/challenges.html", "/marks.html"];
const GAMES = ["/?tiny.js", "/?widget.js"];
/** After a game, long enough for whatever a script fetches in idle time. */
const IDLE_MS = 3000;
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

const pageFor = (script) => `<!doctype html><link rel="icon" href="data:,"><body>
<script src="/${script}" style="display:block;height:560px" async></script>`;

/** Runs in the page. It notes the time of the first frame in which a game offers a move, or text can be pasted. */
function watch() {
  document.addEventListener("beanstone-end", () => (window.isOver = true));
  window.ready = new Promise(function check(resolve) {
    const game = document.querySelector("beanstone-game, beanstone-tiny")?.shadowRoot;
    const isUsable = game?.querySelector(".board button") || document.querySelector("textarea");
    if (window.isEmpty || isUsable) resolve(performance.now());
    else requestAnimationFrame(() => check(resolve));
  });
}

/** Runs in the page. It takes one bean whenever it may, and says whether the game is over. */
function takeOne() {
  const game = document.querySelector("beanstone-game, beanstone-tiny").shadowRoot;
  game.querySelector('[data-last] button, [data-amount="1"][aria-disabled="false"]')?.click();
  return window.isOver;
}

/** Serves one build, and notes the gzipped size of each file and reply but the page itself. */
async function serve(dist) {
  const { default: app } = await import(pathToFileURL(resolve(dist, "src/worker.js")));
  async function contentOf(url) {
    if (url.startsWith("/?")) return ["text/html", pageFor(url.slice(2))];
    if (url === "/empty.js") return ["text/javascript", "isEmpty = true"];
    const [path] = url.split("?");
    const type = TYPES[path.split(".").pop()];
    if (type) return [type, readFileSync(`${dist}/public${path}`)];
    return ["application/json", await (await app.request(url)).text()];
  }
  const sent = [];
  const server = createServer(async ({ url }, response) => {
    const [type, content] = await contentOf(url);
    const body = gzipSync(content);
    if (type !== "text/html") sent.push({ isReply: type === "application/json", bytes: body.length });
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, sent, close: () => server.close() };
}

async function visit(browser, host, path) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watch);
  host.sent.length = 0;
  await page.goto(host.url + path, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.ready);
  if (GAMES.includes(path)) {
    await page.waitForFunction(takeOne, undefined, { polling: 500, timeout: 60_000 });
    await sleep(IDLE_MS);
  }
  await page.close();
  const [replies, files] = [true, false].map((wanted) =>
    host.sent.filter(({ isReply }) => isReply === wanted),
  );
  const kibOf = (all) => all.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;
  return { ms, files: kibOf(files), replies: kibOf(replies), requests: replies.length };
}

export async function slowLine() {
  const { BASELINE } = process.env;
  const ours = await serve("dist");
  const baseline = BASELINE && (await serve(resolve(BASELINE, "../..")));
  const cases = [
    ...PAGES.map((path) => ({ name: `\`${path}\``, host: ours, path })),
    ...(baseline ? GAMES.map((path) => ({ name: `the baseline's \`${path}\``, host: baseline, path })) : []),
  ];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const visits = cases.map(
    ({ host, path }) =>
      () =>
        visit(browser, host, path),
  );
  const rounds = await alternate(5, visits);
  await browser.close();
  for (const host of new Set(cases.map(({ host }) => host))) host.close();
  printTable(
    [
      "page",
      "KiB of files",
      "requests to the service",
      "KiB of replies",
      "ms until it can be used",
      "times an empty script's",
    ],
    cases.map(({ name }, i) => [
      name,
      medianOf(rounds, (round) => round[i].files).toFixed(1),
      medianOf(rounds, (round) => round[i].requests),
      medianOf(rounds, (round) => round[i].replies).toFixed(1),
      medianOf(rounds, (round) => round[i].ms).toFixed(0),
      medianOf(rounds, (round) => round[i].ms / round[0].ms).toFixed(2),
    ]),
  );
}
