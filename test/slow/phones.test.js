/** What phones, their in-app browsers and their keyboards do to a page. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { events, PHONE, play, position, shown, useBrowser } from "../support/browser.js";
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
    review: ".main",
    quiz: ".main",
    learner: ".amount",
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

/** Between the lightest and the darkest pixel in the middle of an element, as it is painted. */
async function paintedContrast(target) {
  const png = (await target.screenshot()).toString("base64");
  return target.evaluate(async (_, png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(8, 8, image.width - 16, image.height - 16);
    const linear = (i) => ((data[i] / 255 + 0.055) / 1.055) ** 2.4;
    const lights = Array.from(
      { length: data.length / 4 },
      (_, i) => 0.2126 * linear(4 * i) + 0.7152 * linear(4 * i + 1) + 0.0722 * linear(4 * i + 2) + 0.05,
    );
    return Math.max(...lights) / Math.min(...lights);
  }, png);
}

// A browser that prefers dark lets a card keep its colours, and a WebView that does not forces them all the same.
// Where the page leaves its text colour to the browser, that becomes light, and so the card dark.
test.each([
  ["light", ""],
  ["light", "color: #222"],
  ["dark", ""],
])(
  "in forced dark mode, preferring %s and with text of '%s', the main buttons can be read",
  async (colorScheme, text) => {
    const body = `<style>body { ${text} }</style>${element("game")}${element("why")}`;
    const page = await openLesson(site, body, { colorScheme, reducedMotion: "reduce", before() {} });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await page.locator("beanstone-why [data-take]").first().waitFor();
    for (const selector of [".amount", ".main"])
      expect(await paintedContrast(page.locator(selector).first()), selector).toBeGreaterThan(4.5);
  },
);

test("under a phone's large type, a table's marks stay inside their cells", async () => {
  const tables = [
    { piles: 30, wrap: 12 },
    { game: "nim", piles: "9,9" },
    { piles: 9, labels: "必胜,必败" },
  ];
  const body = tables.map((each) => element("table", { ...each, lang: "zh" })).join("");
  const head = "<style>::part(game) { text-size-adjust: 140% }</style>";
  const page = await openLesson(site, body, { ...PHONE, head });
  await expect.poll(() => page.locator(".cell").count()).toBe(31 + 100 + 10);
  const spilt = await page
    .locator(".cell")
    .evaluateAll((cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.offsetWidth || cell.scrollHeight > cell.offsetHeight),
    );
  expect(spilt).toEqual([]);
});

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
