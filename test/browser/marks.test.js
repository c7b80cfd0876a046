/** `/marks` in a browser. How links are found and marked is tested in Node. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal } from "../../src/index.js";
import { expectAccessible, inSweep, PHONE, press, shown, useBrowser } from "../support/browser.js";
import { classOf } from "../support/pupils.js";
import { warns } from "../support/quiz.js";
import { codeLink } from "../support/wrappings.js";

const site = useBrowser();
const visit = (query = "", options = {}) => site.visit(`${site.service.url}/marks${query}`, options);
const names = (page) => page.locator("tbody th").allInnerTexts();

function linksOf(size, count = 3) {
  const quiz = { game: "nim", most: "5", count: `${count}`, seed: "7" };
  return classOf(size, deal({ ...quiz, verdict: "any" }).positions, quiz).map(codeLink);
}

const downloaded = async (page, nth = 0) => {
  const button = page.getByRole("button", { name: "Download CSV" }).nth(nth);
  return (await Promise.all([page.waitForEvent("download"), button.click()]))[0];
};

function paste(page, data) {
  return page.locator("textarea").evaluate((box, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, data);
}

test("a paste is marked, reviewed and explained with no request, and leaving asks until the CSV is saved", async () => {
  const page = await visit();
  expect(await warns(page)).toBe(false);
  await page.waitForFunction(() => customElements.get("beanstone-review"));
  const loaded = page.requested.length;
  await page.locator("textarea").fill(linksOf(7).join("\n"));
  await shown(page, "Marked 7 results.");
  expect(await names(page)).toContain("<img src=x>");

  const cell = page.getByRole("row", { name: /^Zoë/ }).getByRole("button").first();
  await cell.press("Enter");
  await shown(page.getByRole("dialog"), /(Zoë|The computer) took/);
  await expect.poll(() => page.locator("beanstone-review [part=game]:focus").count()).toBe(1);
  await page.keyboard.press("PageDown");
  expect(await page.getByRole("slider").inputValue()).toBe("2");
  await page.keyboard.press("Escape");
  await expect.poll(() => cell.evaluate((button) => button.matches(":focus"))).toBe(true);
  await press(page, "Explain it");
  await shown(page.getByRole("dialog"), "Your move");
  await press(page, "Close");

  expect(await warns(page)).toBe(true);
  const download = await downloaded(page);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\ufeffPupil,[\s\S]*\n王小明,/);
  expect(await warns(page)).toBe(false);
  const asked = page.requested.slice(loaded).map((request) => request.url());
  expect(asked.filter((url) => !/^blob:|icon\.svg$/.test(url))).toEqual([]);
  expect(
    await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
  ).toBe(0);
});

test("files are chosen or dropped, a page's hidden links are pasted, and what is refused loses nothing", async () => {
  const [first, second, third, fourth] = linksOf(4);
  const page = await visit();
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await page.getByLabel("Add files").setInputFiles([
    file("chat.txt", Buffer.from(`\ufeff老师好\r\n${first}`, "utf16le")),
    file("marks.xlsx", Buffer.from([0x50, 0x4b, 3, 4, 0xff])),
    file("film.mov", Buffer.alloc(5_000_001)),
    // "你好" in GBK.
    file("form.csv", Buffer.concat([Buffer.from([0xc4, 0xe3, 0xba, 0xc3]), Buffer.from(`,${second}`)])),
  ]);
  for (const text of ["Marked 2 results.", "marks.xlsx: No quiz link", "film.mov: That is too much"])
    await shown(page, text);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mail.eml"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, third);
  await shown(page, "Marked 3 results.");
  await paste(page, { "text/plain": "my result", "text/html": `<a href="${fourth}">my result</a>` });
  await shown(page, "Marked 4 results.");
  await paste(page, { "text/plain": "x".repeat(5_000_001) });
  await shown(page, "too much at once");
  expect(await names(page)).toHaveLength(4);
});

test.for([["zh", "dark"], ...inSweep(["en", "light"])])(
  "it suits a phone and a screen reader: %s, %s",
  async ([lang, colorScheme]) => {
    const page = await visit(`?lang=${lang}`, { ...PHONE, colorScheme });
    const links = linksOf(4);
    await page
      .locator("textarea")
      .fill([...links, ...linksOf(2, 2), links[0].slice(0, -4), "https://t.example/a"].join("\n"));
    await page.locator("summary").first().tap();
    expect(await page.locator("html").getAttribute("lang")).toBe(lang);
    await expectAccessible(page);
  },
);

test("in an app's browser only a copied table counts as saved", async () => {
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50";
  const page = await visit("", { userAgent, permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator("textarea").fill(linksOf(2).join("\n"));
  await downloaded(page);
  expect(await warns(page)).toBe(true);
  await press(page, "Copy the table");
  await shown(page, "Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Pupil\t[\s\S]*\n王小明\t/);
  expect([await warns(page), await page.locator("pre").count()]).toEqual([false, 0]);
});

test("each of two homeworks is saved and printed on its own", async () => {
  const page = await visit();
  await page.locator("textarea").fill([...linksOf(2), ...linksOf(2, 2)].join("\n"));
  const files = [await downloaded(page, 0), await downloaded(page, 1)];
  expect(new Set(files.map((file) => file.suggestedFilename())).size).toBe(2);
  await page.evaluate(() => Object.assign(window, { print() {} }) && undefined);
  await page.getByRole("button", { name: "Print" }).last().click();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("section:visible").allInnerTexts()).toEqual([
    expect.stringContaining("2 questions"),
  ]);
});

test("twenty questions print across one page, without the box of text", async () => {
  const page = await visit("", { viewport: { width: 718, height: 1000 } });
  await page.locator("textarea").fill(linksOf(4, 20).join("\n"));
  await shown(page, "Marked 4 results.");
  await page.emulateMedia({ media: "print" });
  const table = await page.locator("table").boundingBox();
  expect([table.x + table.width <= 718, await page.locator("textarea").isVisible()]).toEqual([true, false]);
  expect(await page.getByRole("button", { name: /CSV|Print/ }).count()).toBe(0);
});
