/** Beanstone inside another site, from the packed package, as docs/hosting.md tells it. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesIn } from "../../src/assets/install.ts";
import { expectToPlay, press, shown, useBrowser } from "../support/browser.js";
import { example } from "../support/docs.js";
import { giveUp, handIn } from "../support/quiz.js";
import { ASSET_PATHS, COMPATIBILITY_DATE } from "../support/service.js";

const browser = useBrowser();
const project = mkdtempSync(join(tmpdir(), "beanstone-"));
afterAll(() => rmSync(project, { recursive: true }));

beforeAll(async () => {
  const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  const tarball = npm(".", "pack", "--ignore-scripts", "--silent", "--pack-destination", project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(project, "install", "--prefer-offline", `./${tarball.split("\n").pop()}`);
  const contents = example("docs/hosting.md", "mounted.ts");
  const outfile = join(project, "worker.js");
  await build({ stdin: { contents, resolveDir: project }, bundle: true, format: "esm", outfile });
});

/** Its rules for every path would each break something of Beanstone's. */
const OWN = {
  "index.html": "Home",
  "games/chess.html": "Chess",
  _redirects: "/old / 301",
  _headers: `/*
  X-Frame-Options: DENY
  Content-Security-Policy: default-src 'none'
  Access-Control-Allow-Origin: https://example.com
  Cache-Control: max-age=9
`,
};

function siteWith(files) {
  const folder = mkdtempSync(join(project, "public-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const assets = (...args) =>
  spawnSync(join(project, "node_modules/.bin/beanstone"), ["assets", ...args], { encoding: "utf8" });
const contentsOf = (folder) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]));

/** The site's files after one run for each list of options. */
function installed(...runs) {
  const folder = siteWith(OWN);
  for (const options of runs) expect(assets(folder, ...options.split(" ")).stderr).toBe("");
  return folder;
}

function useSite(options) {
  const site = { fetch: (path, init) => fetch(site.url + path, { redirect: "manual", ...init }) };
  let miniflare;
  beforeAll(async () => {
    miniflare = new Miniflare({
      cf: false,
      host: "127.0.0.1",
      modules: [{ type: "ESModule", path: join(project, "worker.js") }],
      modulesRoot: project,
      compatibilityDate: COMPATIBILITY_DATE,
      assets: { directory: installed(options), binding: "ASSETS", routerConfig: { has_user_worker: true } },
    });
    site.url = (await miniflare.ready).origin;
  });
  afterAll(() => miniflare.dispose());
  site.mcp = async (method, params) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await site.fetch("/games/mcp", { method: "POST", body })).text();
  };
  return site;
}

async function headersOf(server, path) {
  const { status, headers } = await server.fetch(path, { method: "HEAD" });
  const { date, etag, ...others } = Object.fromEntries(headers);
  return { status, ...others };
}

function testOtherOrigins(site) {
  test("a game on another origin plays on while /move is blocked", async () => {
    const page = await browser.open(browser.tag({}, "", `${site.url}/games/widget.js`));
    await page.route("**/move?*", (route) => route.abort());
    await expectToPlay(page);
  });

  test("a quiz's result link opens that result", async () => {
    const tag = browser.tag({ show: "quiz", deals: "5" }, "", `${site.url}/games/lesson.js`);
    const page = await browser.open(tag, { permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, "First");
    await giveUp(page);
    await shown(await browser.visit(await handIn(page, "Zoë")), "Zoë");
  });
}

describe("with its pages", () => {
  const site = useSite("--prefix /games");
  testOtherOrigins(site);

  test("every asset has the headers that it has at the root", async () => {
    for (const path of ASSET_PATHS)
      expect(await headersOf(site, `/games${path}`), path).toEqual(await headersOf(browser.service, path));
  });

  test("the site's own pages keep their rules, even under the prefix", async () => {
    for (const path of ["/", "/games/chess"]) {
      expect(await headersOf(site, path)).toMatchObject({
        "x-frame-options": "DENY",
        "content-security-policy": "default-src 'none'",
        "access-control-allow-origin": "https://example.com",
        "cache-control": "max-age=9",
      });
    }
  });

  test("the site's redirects and Beanstone's both apply", async () => {
    const statuses = ["/old", "/games/apple-touch-icon-180.png"].map(
      async (path) => (await site.fetch(path)).status,
    );
    expect(await Promise.all(statuses)).toEqual([301, 200]);
  });

  test.each([
    ["/challenges.", "/challenges"],
    ["/marks。明天交", "/marks"],
    ["/challenges%23twins", "/challenges#twins"],
  ])("%s leads to the page that was meant", async (path, meant) => {
    expect((await site.fetch(`/games${path}`)).headers.get("location")).toBe(`/games${meant}`);
  });

  test("a sandboxed quiz loads", async () => {
    const src = `${site.url}/games/embed?show=quiz&deals=5`;
    const page = await browser.open(`<iframe sandbox="allow-scripts" src="${src}" height="560"></iframe>`);
    const frame = page.frameLocator("iframe");
    await press(frame, "First");
    await shown(frame, "Your turn");
  });

  test("the manual's examples have the address at which it is read", async () => {
    const page = await browser.visit(`${site.url}/games/docs/`);
    const text = await page.locator("main").innerText();
    expect(text).toContain(`<script src="${site.url}/games/tiny.js"`);
    expect(text).not.toContain("HOST");
  });

  test("an assistant gets a link under the prefix", async () => {
    expect(await site.mcp("tools/call", { name: "show" })).toContain(`${site.url}/games/embed`);
  });
});

describe("with --scripts-only", () => {
  const site = useSite("--prefix /games --scripts-only");
  testOtherOrigins(site);

  test("only the embeddable scripts and their words are served", async () => {
    const isScript = (path) => /^\/(tiny|widget|lesson|engine|words\/)/.test(path);
    for (const path of ASSET_PATHS)
      expect((await site.fetch(`/games${path}`)).status, path).toBe(isScript(path) ? 200 : 404);
  });

  test("the service names no page", async () => {
    const replies = await Promise.all([
      site.mcp("initialize", { protocolVersion: "2025-06-18" }),
      site.mcp("tools/list"),
      site.mcp("tools/call", { name: "show" }),
      site.mcp("resources/list"),
      site.mcp("resources/read", { uri: "ui://beanstone/show" }),
      (await site.fetch("/games/openapi.json")).text(),
    ]);
    expect(replies.join()).not.toMatch(/\/games\/|"name":"show"|prefer show/);
  });
});

describe("the command", () => {
  test("changes nothing when it is run again, however the prefix is typed", () => {
    expect(contentsOf(installed("--prefix /games", "--prefix games/"))).toEqual(
      contentsOf(installed("--prefix /games")),
    );
  });

  test("leaves the last word to a rule that the owner has put below its own", () => {
    const folder = installed("--prefix /games");
    const path = join(folder, "_headers");
    const headers = `${readFileSync(path, "utf8")}/games/embed\n  ! Content-Security-Policy\n`;
    writeFileSync(path, headers);
    expect(assets(folder, "--prefix", "/games").status).toBe(0);
    expect(readFileSync(path, "utf8")).toBe(headers);
  });

  test("takes away the files and rules that an upgrade does not have", () => {
    const upgraded = installed("--prefix /games", "--prefix /games --scripts-only");
    const { _redirects, ...fresh } = contentsOf(installed("--prefix /games --scripts-only"));
    expect(contentsOf(upgraded)).toEqual({ ...fresh, _redirects: `${_redirects}\n` });
    expect(existsSync(join(upgraded, "games/docs"))).toBe(false);
  });

  test.each([
    ["overwritten: index.html", { "games/index.html": "Games" }, "/games"],
    ["overwritten: docs/mine.html", { "games/docs/mine.html": "Mine" }, "/games"],
    ["reads only 100", { _headers: "/a\n  A: b\n".repeat(90) }, "/games"],
    ["has lost a line", { _redirects: "# Beanstone at /games/ ends.\r\n" }, "/games"],
    ["not as this command wrote it", { "games/beanstone.json": "{}" }, "/games"],
    ["must be a path", {}, "/../games"],
    ["must be a path", {}, "https://example.com/games"],
  ])("says %j, and writes nothing", (cause, files, prefix) => {
    const folder = siteWith(files);
    const { status, stderr } = assets(folder, "--prefix", prefix);
    expect([status, stderr, contentsOf(folder)]).toEqual([1, expect.stringContaining(cause), files]);
  });
});
