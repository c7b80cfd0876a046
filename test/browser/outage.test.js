/** Both games against a real host that fails, by the page's clock, which only the test moves. */
import { describe, expect, test } from "vitest";
import { button, events, shown, status, useBrowser } from "../support/browser.js";
import { standIn } from "../support/stand-in.js";

const site = useBrowser();
const WAITING = /No connection|did not answer/;

/** Runs in the page. It keeps each request as a promise of its whole reply. */
function keepRequests() {
  const { fetch } = window;
  window.replies = [];
  window.fetch = (...request) => {
    const response = fetch(...request);
    window.replies.push(response.then((got) => got.clone().text()).catch(() => {}));
    return response;
  };
}

describe.for(["tiny.js", "widget.js"])("%s", (script) => {
  /** The visitor takes 1 of 9, to which the answer is 3. `fail` is what the host does from then on. */
  async function moveAs(...fail) {
    const host = await standIn(site.service);
    const before = (page) => Promise.all([page.clock.install(), page.addInitScript(keepRequests)]);
    const page = await site.open(site.tag({ piles: 9 }, "", `${host.url}/${script}`), { before, pace: 1 });
    await shown(page, "Your turn");
    await page.clock.pauseAt(Date.now() + 600_000);
    host.fail(...fail);
    await page
      .getByRole("button", { name: /^take 1$/i })
      .last()
      .dispatchEvent("click");

    const pass = async (seconds) => {
      for (let passed = 0; passed < seconds; passed += 5) await page.clock.runFor(5000);
    };
    /** Time stands still while the host, which is well again, answers. */
    const recoverFor = async (seconds) => {
      await page.evaluate(() => window.replies.splice(0));
      await host.recover();
      for (let passed = 0; passed < seconds; passed += 0.5) {
        await page.clock.runFor(500);
        await page.evaluate(() => Promise.all(window.replies));
      }
    };
    const taken = async () => (await events(page, "move")).map(({ move }) => move.take);
    return { page, pass, recoverFor, taken };
  }

  test.for([
    ["refuses", "network"],
    ["hangs", "timeout"],
    ["stalls in the body", "timeout"],
    ["answers 404", "bad_reply"],
    ["answers 429", "bad_reply"],
    ["answers 503", "bad_reply"],
    ["answers rubbish", "bad_reply"],
  ])("goes on within 15 s of the return of a host that %s for two minutes", async ([how, code]) => {
    const { page, pass, recoverFor, taken } = await moveAs(how);
    if (code === "timeout") await pass(10);
    await expect.poll(async () => (await events(page, "error"))[0]?.code).toBe(code);
    await pass(120);
    expect(await status(page)).toMatch(WAITING);
    await recoverFor(15);
    expect(await taken()).toEqual([1, 3]);
    expect(await status(page)).not.toMatch(WAITING);
  });

  test("plays on past the quota, when only the assets are served", async () => {
    const { page, taken } = await moveAs("answers 429", /^\/move/);
    await page.clock.resume();
    await expect.poll(taken).toEqual([1, 3]);
    expect(await events(page, "error")).toMatchObject([{ code: "bad_reply" }]);
  });

  test("asks nothing from a hidden tab, until it is shown again", async () => {
    const { page, pass } = await moveAs("answers 503");
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    const asked = () => page.evaluate(() => window.replies.length);
    await shown(page, WAITING);
    const before = await asked();
    await setHidden(true);
    await pass(60);
    expect(await asked()).toBe(before);
    await setHidden(false);
    expect(await asked()).toBe(before + 1);
  });

  test("loses nothing to a second tap where Try again was", async () => {
    const { page, recoverFor, taken } = await moveAs("answers 503");
    const { x, y, width, height } = await button(page, "Try again").boundingBox();
    const tap = () => page.mouse.click(x + width / 2, y + height / 2);
    await recoverFor(0);
    await tap();
    await tap();
    await page.clock.resume();
    await expect.poll(taken).toEqual([1, 3]);
    await tap();
    expect(await status(page)).toMatch(/(take|took) 3/);
  });
});
