/** What a reader on a slow line feels: the time until the first move can be made, against a page with one empty script. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import app from "../../dist/src/worker.js";
import { findBrowser } from "../support/find-browser.js";
import { alternate, medianOf, printTable } from "./measure.js";

const LINE = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const SCRIPTS = ["empty.js", "tiny.js", "widget.js", "lesson.js"];

/** It notes the time of the first frame in which the script has run and its game, if it has one, offers a move. */
const pageFor = (script) => `<!doctype html><link rel="icon" href="data:,"><body><script>
  ready = new Promise(function check(resolve) {
    const game = document.querySelector("beanstone-game, beanstone-tiny")?.shadowRoot;
    if (window.isEmpty || game?.querySelector(".board button")) resolve(performance.now());
    else requestAnimationFrame(() => check(resolve));
  });
</script><script src="/${script}" style="display:block;height:560px" async></script>`;

async function contentOf(url) {
  if (url.startsWith("/?")) return ["text/html", pageFor(url.slice(2))];
  if (url === "/empty.js") return ["text/javascript", "isEmpty = true"];
  if (url.endsWith(".js")) return ["text/javascript", readFileSync(`dist/public${url}`)];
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

  const visit = (script) => async () => {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    sent = [];
    await page.goto(`http://127.0.0.1:${server.address().port}/?${script}`);
    const ms = await page.evaluate(() => window.ready);
    await page.close();
    return { ms, requests: sent.length, bytes: sent.reduce((a, b) => a + b) };
  };
  const rounds = await alternate(7, SCRIPTS.map(visit));
  await browser.close();
  server.close();
  printTable(
    ["script", "KiB", "requests", "ms to the first move", "times an empty script's"],
    SCRIPTS.map((script, i) => [
      `\`${script}\``,
      (rounds[0][i].bytes / 1024).toFixed(1),
      rounds[0][i].requests,
      medianOf(rounds, (round) => round[i].ms).toFixed(0),
      medianOf(rounds, (round) => round[i].ms / round[0].ms).toFixed(2),
    ]),
  );
}
