/** "Set homework" on the front page. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, expectAccessible, press, shown, useBrowser } from "../support/browser.js";

const site = useBrowser();
const visit = (query, options) => site.visit(`${site.service.url}/${query}`, options);
const link = (page) => page.locator("#code").innerText();

/** What a camera would read from this part of the screen. */
async function scan(page, locator) {
  const picture = (await locator.screenshot()).toString("base64");
  const scanner = await site.open("");
  await scanner.evaluate(readFileSync("node_modules/jsqr/dist/jsQR.js", "utf8"));
  const read = await scanner.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)
      ?.data;
  }, picture);
  await page.bringToFront();
  return read;
}

test("homework is a quiz alone with a fixed seed, whose code fills a projector and reads as its link", async () => {
  const page = await visit("?game=merge&last=wins&piece=coin", { colorScheme: "dark" });
  await page.getByRole("link", { name: "Set homework" }).click();
  await page.getByText("Name, look and buttons").click();
  await page.getByLabel("Heading").fill("三（2）班 & <b>");
  const address = await link(page);
  expect(Object.fromEntries(new URL(address).searchParams)).toEqual({
    show: "quiz",
    game: "merge",
    last: "wins",
    piece: "coin",
    heading: "三（2）班 & <b>",
    seed: expect.stringMatching(/^\d+$/),
    lang: "en",
  });
  await page.reload();
  expect(await link(page)).toBe(address);
  await expectAccessible(page);
  await press(page, "Show on the projector");
  const code = page.locator("dialog svg");
  expect((await code.boundingBox()).height).toBe(720);
  expect(await scan(page, code)).toBe(address);
});

test("the worksheet and the key each print alone, on one sheet, with the quiz's number", async () => {
  const page = await visit("?homework=1&game=nim&last=loses&seed=7&count=6");
  const dealt = await site.service.fetch("/deal?game=nim&last=loses&seed=7&count=6&verdict=any");
  const starts = (await dealt.json()).positions.map(({ piles }) => piles.join(", "));
  await page.getByText("The questions and their answers").click();
  await expect.poll(() => page.locator("beanstone-start [part=board]").count()).toBe(6);
  // Its dialog would be in the way of the PDF.
  await page.evaluate("print = () => {}");
  for (const [label, has, lacks] of [
    ["Print the answers", "Go second", /My move|Hand it out/],
    ["Print the worksheet", "My move", /Go first,|Go second|Hand it out/],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await press(page, label);
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator("body").innerText();
    for (const text of [...starts, "Quiz number 7", has]) expect(printed).toContain(text);
    expect(printed).not.toMatch(lacks);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test.for([/engine\.js|analysis/, /worksheet\.js/])(
  "with %s out of reach it says so, until it is back",
  async (file) => {
    const page = await visit("?homework=1&seed=7", {
      before: (page) => page.route(file, (route) => route.abort()),
    });
    await shown(page, "could not be loaded");
    expect(await button(page, "Print the worksheet").isDisabled()).toBe(true);
    await page.unroute(file);
    await page.locator("beanstone-start [part=board]").first().waitFor();
    expect(await page.getByText("could not be loaded").count()).toBe(0);
  },
);

test("own starts are shown as they were understood, and are erased only after asking", async () => {
  const page = await visit("?homework=1&deals=10, 12, 13");
  await shown(page, "Read as 1 question, with 3 piles");
  await press(page, "Make them 3 questions");
  await shown(page, "Read as 3 questions: 10 / 12 / 13.");
  for (const [answer, isKept] of [
    ["dismiss", true],
    ["accept", false],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await press(page, "Other questions");
    expect((await link(page)).includes("deals=")).toBe(isKept);
  }
});

test("it says how many questions there are, and gives no link to questions that would change", async () => {
  const page = await visit("?homework=1&game=count&count=12&seed=1");
  await shown(page, "only 11 different questions");
  await page.getByLabel("Quiz number").fill("");
  await shown(page, "Quiz number must be a number");
  expect(await page.locator("#code, .qr, .worksheet").count()).toBe(0);
  await press(page, "Other questions");
  expect(await link(page)).toMatch(/seed=\d+/);
});
