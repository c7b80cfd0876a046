/** What phones, their in-app browsers and their keyboards do to a page. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { events, PHONE, play, position, press, shown, useBrowser } from "../support/browser.js";
import { BOARDS, element, LESSONS, openLesson } from "../support/lesson.js";

const site = useBrowser();
const GAMES = BOARDS.map(([attributes]) => element("game", attributes)).join("");
const tiny = () => `<script src="${site.service.url}/tiny.js"></script>`;

test("under FastClick, a tap works on every board and in every element", async () => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 MicroMessenger/8.0";
  // Its own guard against double taps is off, so that the test need not wait between taps.
  const fastClick = `<script>${readFileSync("node_modules/fastclick/lib/fastclick.js", "utf8")}
    FastClick.attach(document.body, { tapDelay: -1 });
    document.addEventListener("click", (event) => { window.forged ||= !event.isTrusted; });
  </script>`;
  const body = `<p id="text">Text</p>${GAMES}${LESSONS}${tiny()}${fastClick}`;
  const page = await openLesson(site, body, { ...PHONE, userAgent });
  await page.locator("#text").tap();
  expect(await page.evaluate(() => window.forged)).toBe(true);

  for (const [i, [{ board }, move]] of BOARDS.entries()) {
    const game = page.locator("beanstone-game").nth(i);
    if (board === "grid")
      for (const each of [`[data-take="${move.take}"]`, ".main"]) await game.locator(each).tap();
    else await play(game, move, "tap");
    await expect.poll(() => game.evaluate(({ history }) => history.moves[0]?.move)).toMatchObject(move);
  }
  await page.locator("beanstone-setup input").first().tap();
  expect(await page.locator("beanstone-setup input:focus").count()).toBe(1);
  for (const [tag, control] of Object.entries({
    table: ".cell",
    why: ".main",
    review: ".turn",
    quiz: ".main",
    tiny: ".board button",
  })) {
    const card = page.locator(`beanstone-${tag} .card`).first();
    await card.locator(control).first().waitFor();
    const before = await card.innerHTML();
    await card.locator(control).first().tap();
    await expect.poll(() => card.innerHTML(), tag).not.toBe(before);
  }
  await play(page.locator("beanstone-quiz beanstone-game"), { take: 1 }, "tap");
  await shown(page.locator("beanstone-quiz"), "You took 1");
});

// Where the page leaves its text colour to the browser, forced dark mode makes it light, and so the card dark.
test.each(["#222", "#eee"])(
  "forced dark mode leaves every card its own colours, by text of %s",
  async (color) => {
    const square = `<style>body { color: ${color} } ::part(game) { border-radius: 0 }</style>`;
    const options = { viewport: { width: 400, height: 900 }, reducedMotion: "reduce", before() {} };
    const page = await openLesson(site, `<p>Text</p>${square}${element("game")}${LESSONS}${tiny()}`, options);
    await press(page.locator("beanstone-game").first(), "Why?");
    await page.locator("beanstone-tiny").scrollIntoViewIfNeeded();
    for (const selector of [".why", ".cell", ".turn", "beanstone-quiz .main", "beanstone-tiny .board button"])
      await page.locator(selector).first().waitFor();

    const boxes = await page.locator("body > p, .card").evaluateAll((all) =>
      all.map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return { x: x + 2, y: y + scrollY + 2, width: width - 4, height: height - 4 };
      }),
    );
    async function pictures() {
      const taken = [];
      for (const clip of boxes) taken.push(await page.screenshot({ clip, fullPage: true }));
      return taken;
    }
    const light = await pictures();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const isSame = (await pictures()).map((picture, i) => picture.equals(light[i]));
    expect(isSame).toEqual(boxes.map((_, i) => i > 0));
  },
);

test("the Enter that confirms an IME's text starts no game and makes no move", async () => {
  const body = element("game", { id: "g", game: "nim", piles: 500 }) + element("setup", { for: "g" });
  const page = await openLesson(site, body);
  const [amount, piles] = [page.getByLabel("Amount to take"), page.getByLabel("Piles")];
  for (const [field, text] of [
    [amount, "7"],
    [piles, "9"],
  ]) {
    await field.fill(text);
    // As Safari sends it, and as the others do.
    for (const sign of [{ keyCode: 229 }, { isComposing: true }])
      await field.dispatchEvent("keydown", { key: "Enter", ...sign });
  }
  expect((await position(page)).piles).toEqual([500]);

  await amount.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  expect((await events(page, "move"))[0].move.take).toBe(7);
  await piles.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  await expect.poll(async () => (await position(page)).piles).toEqual([9]);
});
