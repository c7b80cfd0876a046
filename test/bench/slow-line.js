/** What a reader on a slow line feels: the time until a page can be used, against a page with one empty script. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import app from "../../dist/src/worker.js";
import { findBrowser } from "../support/find-browser.js";
import { alternate, medianOf, printTable } from "./measure.js";

const LINE = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
/** `/?tiny.js` is a bare page with that script. */
const PAGES = ["/?empty.js", "/?tiny.js", "/?widget.js", "/?lesson.js", "/challenges.html", "/marks.html"];
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

const pageFor = (script) => `<!doctype html><link rel="icon" href="data:,"><body>
<script src="/${script}" style="display:block;height:560px" async></script>`;

/** Runs in the page. It notes the time of the first frame in which a game offers a move, or text can be pasted. */
function watch() {
  window.ready = new Promise(function check(resolve) {
    const game = document.querySelector("beanstone-game, beanstone-tiny")?.shadowRoot;
    const isUsable = game?.querySelector(".board button") || document.querySelector("textarea");
    if (window.isEmpty || isUsable) resolve(performance.now());
    else requestAnimationFrame(() => check(resolve));
  });
}

async function contentOf(url) {
  if (url.startsWith("/?")) return ["text/html", pageFor(url.slice(2))];
  if (url === "/empty.js") return ["text/javascript", "isEmpty = true"];
  const type = TYPES[url.split(".").pop()];
  if (type) return [type, readFileSync(`dist/public${url}`)];
  return ["application/json", await (await app.request(url)).text()];
}

export async function slowLine() {
  let sent = [];
  const server = createServer(async ({ url }, response) => {
    const [type, content] = await contentOf(url);
    const body = gzipSync(content);
    if (type !== "text/html") sent.push(body.length);
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: findBrowser() });

  const visit = (path) => async () => {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    await page.addInitScript(watch);
    sent = [];
    await page.goto(`http://127.0.0.1:${server.address().port}${path}`, { waitUntil: "commit" });
    const ms = await page.evaluate(() => window.ready);
    await page.close();
    return { ms, requests: sent.length, bytes: sent.reduce((a, b) => a + b) };
  };
  const rounds = await alternate(7, PAGES.map(visit));
  await browser.close();
  server.close();
  printTable(
    ["page", "KiB", "further requests", "ms until it can be used", "times an empty script's"],
    PAGES.map((path, i) => [
      `\`${path}\``,
      (rounds[0][i].bytes / 1024).toFixed(1),
      rounds[0][i].requests,
      medianOf(rounds, (round) => round[i].ms).toFixed(0),
      medianOf(rounds, (round) => round[i].ms / round[0].ms).toFixed(2),
    ]),
  );
}
