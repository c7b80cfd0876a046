/** "Set homework" on the front page. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible, press, shown, useBrowser } from "../support/browser.js";
import { winningMoves } from "../support/lesson.js";
import { search } from "../support/search.js";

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
  const page = await visit("?game=merge", { colorScheme: "dark" });
  await page.getByRole("link", { name: "Set homework" }).click();
  await page.getByText("Name, look and buttons").click();
  await page.getByLabel("Heading").fill("三（2）班 & <b>");
  const address = await link(page);
  expect(Object.fromEntries(new URL(address).searchParams)).toEqual({
    show: "quiz",
    game: "merge",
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

test("the answers and the worksheet are of the pupils' own questions, and only the worksheet prints", async () => {
  const page = await visit("?homework=1&game=nim&last=loses&seed=7&count=6");
  const { positions } = await (
    await site.service.fetch("/deal?game=nim&last=loses&seed=7&count=6&verdict=any")
  ).json();
  await page.getByText("The questions and their answers").click();
  const answers = page.locator(".answers li");
  await expect.poll(() => answers.count()).toBe(6);
  for (const [index, text] of (await answers.allInnerTexts()).entries()) {
    const start = positions[index];
    expect(text).toContain(
      `${start.piles.join(", ")} Go ${search(start).verdict === "win" ? "first" : "second"}`,
    );
    const winning = winningMoves(start).map(({ pile, take }) => `take ${take} from pile ${pile + 1}`);
    expect((text.match(/take \d+ from pile \d+/g) ?? []).sort()).toEqual(winning.sort());
  }

  await expect.poll(() => page.locator("beanstone-start [part=board]").count()).toBe(6);
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  for (const { piles } of positions) expect(printed).toContain(piles.join(", "));
  expect(printed).not.toMatch(/Go first,|Go second|Hand it out/);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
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
