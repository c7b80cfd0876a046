/** Helpers for the tests of the front page. */
import { press, shown } from "./browser.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Copies each of the codes, and opens it as its reader would. */
export async function* pasted(site, page) {
  for (const way of await page.locator(".ways button").all()) {
    await page.bringToFront();
    await way.click();
    await press(page, "Copy");
    await shown(page, "Copied");
    const text = await page.evaluate(() => navigator.clipboard.readText());
    const host = await (text.startsWith("http") ? site.visit(text) : site.open(text));
    yield text.startsWith("<iframe") ? host.frameLocator("iframe") : host;
  }
}

export const field = (page, name) => page.locator(`.steps [name="${name}"]`);
export const code = (page) => page.locator("#code").innerText();
export const tile = (page, name) => page.locator(".tiles").getByText(name, { exact: true }).click();
