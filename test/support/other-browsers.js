/**
 * WebKit and Firefox from Debian's packages, behind one small interface:
 *
 * - `visit(url)` opens a page, and `enterFrame()` goes into its first frame
 * - `run(fn, ...args)` calls a function there
 * - `press(key)` and `click(x, y)` are real input; `screenshot()` gives a PNG
 */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";

const WEBDRIVER_KEYS = { Enter: "\ue007", Escape: "\ue00c", ArrowLeft: "\ue012" };

function find(program, debianPackage) {
  try {
    return execFileSync("which", [program], { encoding: "utf8" }).trim();
  } catch {
    throw new Error(`${program} is not on the PATH. On Debian it is in the package ${debianPackage}.`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function WebKit() {
  const port = await freePort();
  const options = ["-a", find("WebKitWebDriver", "webkit2gtk-driver"), `--port=${port}`];
  // A process group of its own, so that the X server and the browser end with the driver.
  const driver = spawn(find("xvfb-run", "xvfb"), options, { detached: true, stdio: "ignore" });
  const close = () => process.kill(-driver.pid);

  async function send(path, body) {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  async function connect() {
    await vi.waitFor(() => send("/status"), { timeout: 60_000 });
    return `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  }

  const root = await connect().catch((error) => {
    close();
    throw error;
  });
  const act = (type, ...actions) => send(`${root}/actions`, { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: WEBDRIVER_KEYS[name] });
  const button = (type) => ({ type, button: 0 });

  return {
    visit: (url) => send(`${root}/url`, { url }),
    enterFrame: () => send(`${root}/frame`, { id: 0 }),
    run: (fn, ...args) => send(`${root}/execute/sync`, { script: `return (${fn})(...arguments)`, args }),
    press: (name) => act("key", key("keyDown", name), key("keyUp", name)),
    click: (x, y) =>
      act("pointer", { type: "pointerMove", x, y }, button("pointerDown"), button("pointerUp")),
    screenshot: async () => Buffer.from(await send(`${root}/screenshot`), "base64"),
    close,
  };
}

export async function Firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox-esr", "firefox-esr"),
  });
  const page = await browser.newPage();
  let frame;

  return {
    async visit(url) {
      await page.goto(url);
      frame = page.mainFrame();
    },
    async enterFrame() {
      [frame] = frame.childFrames();
    },
    run: (fn, ...args) => frame.evaluate(fn, ...args),
    press: (name) => page.keyboard.press(name),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
