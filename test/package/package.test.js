import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { example } from "../support/docs.js";

const root = mkdtempSync(join(tmpdir(), "beanstone-"));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);
afterAll(() => rmSync(root, { recursive: true }));

let packed;
function tarball() {
  packed ??= run(".", "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", root)
    .trim()
    .split("\n")
    .pop();
  return join(root, packed);
}

const SOURCES = {
  "a tarball": tarball,
  "a git URL, as committed": () => `git+${pathToFileURL(resolve("."))}`,
};

const MISUSE = `
import { solve } from "beanstone";
import type beanstone from "beanstone/worker";
import { hc } from "hono/client";
// @ts-expect-error
solve({ game: "chess", piles: 1 });
const client = hc<typeof beanstone>("/");
// @ts-expect-error
client.move.$get({ query: { piles: 1, limt: 3 } });
const response = await client.analysis.$get({ query: { piles: [1, 2], lang: "zh" } });
// @ts-expect-error
if (response.ok) (await response.json()).best;
document.querySelector("beanstone-game")?.addEventListener("beanstone-move", (event) => event.detail.move.next.piles);
// @ts-expect-error
export const wrong = <beanstone-game first="me" />;
import "beanstone/lesson";
export const table = <beanstone-table mode="fill" piles="11" />;
// @ts-expect-error
export const wrongTable = <beanstone-table mode="paint" />;
solve({ game: "count", target: 30 });
// @ts-expect-error
solve({ game: "nim" });
`;

describe.each(Object.keys(SOURCES))("installed from %s", (source) => {
  const folder = join(root, source.replace(/\W/g, ""));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const node = (code) => run(folder, "node", "--input-type=module", "-e", code).trim();

  beforeAll(() => {
    mkdirSync(folder);
    write("package.json", '{ "type": "module" }');
    run(folder, "npm", "install", "--prefer-offline", SOURCES[source](), "@types/react@19");
  });

  test("the engine and the app run in plain Node, and the elements import there", () => {
    expect(node(example("docs/clients.md", "engine.ts"))).toBe("win 2 1");
    const code = `
      import app from "beanstone/worker";
      import "beanstone/widget";
      import "beanstone/lesson";
      console.log((await (await app.request("/move?piles=100")).json()).plies);`;
    expect(node(code)).toBe("50");
  });

  test("the docs' examples type-check, and misuse does not", () => {
    const files = ["engine.ts", "client.ts"];
    for (const name of files) write(name, example("docs/clients.md", name));
    write("Game.tsx", example("docs/recipes.md", "Game.tsx"));
    write("misuse.tsx", MISUSE);
    const options = ["--strict", "--noEmit", "--module", "nodenext", "--jsx", "react-jsx"];
    expect(run(folder, tool("tsc"), ...options, ...files, "Game.tsx", "misuse.tsx")).toBe("");
  });

  test("a one-line Worker serves the API and the widget, and Hono's client calls it", async () => {
    for (const name of ["worker.js", "wrangler.toml"]) write(name, example("docs/hosting.md", name));
    const env = {
      ...process.env,
      CLOUDFLARE_CF_FETCH_ENABLED: "false",
      WRANGLER_SEND_METRICS: "false",
      NO_COLOR: "1",
    };
    const wrangler = spawn(tool("wrangler"), ["dev", "--port", "0", "--inspector-port", "0"], {
      cwd: folder,
      env,
    });
    onTestFinished(async () => wrangler.kill() && (await once(wrangler, "exit")));
    let output = "";
    wrangler.stdout.on("data", (chunk) => {
      output += chunk;
    });
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(/Ready on/);
    const url = output.match(/Ready on (http:\/\/[\w.:]+)/)[1];

    const widget = await fetch(`${url}/widget.js`);
    expect(widget.headers.get("cross-origin-resource-policy")).toBe("cross-origin");
    expect(await widget.text()).toContain("beanstone-game");
    expect(
      node(
        example("docs/clients.md", "client.ts")
          .replace(/import type.*|<typeof beanstone>/g, "")
          .replace("http://localhost:8787", url),
      ),
    ).toBe("win");
  });
});

// With two copies of Hono, the app's types and the caller's do not meet.
describe.each([4, 5])("beside Hono %d", (major) => {
  test.each(["before", "after"])("installed %s it, the typed client and a mounted app work", (when) => {
    const folder = mkdtempSync(join(root, "hono-"));
    const write = (name, text) => writeFileSync(join(folder, name), text);
    write("package.json", '{ "type": "module" }');
    const packages = [tarball(), `hono@${major}`];
    if (when === "after") packages.reverse();
    for (const name of packages) run(folder, "npm", "install", "--prefer-offline", name);

    const files = ["client.ts", "mounted.ts"];
    write("client.ts", example("docs/clients.md", "client.ts"));
    write("mounted.ts", example("docs/hosting.md", "mounted.ts"));
    expect(run(folder, tool("tsc"), "--strict", "--module", "nodenext", ...files)).toBe("");
    const code = `
      import app from "./mounted.js";
      const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
      const replies = [await app.request("/games/move?piles=100"), await app.request("/games/mcp", { method: "POST", body })];
      console.log(replies.map(({ status }) => status).join());`;
    expect(run(folder, "node", "--input-type=module", "-e", code).trim()).toBe("200,200");
  });
});
