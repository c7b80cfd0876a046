/** Sweeps of the front page and /embed that load a page for each case. */
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { CLIPBOARD, pasted } from "../support/home.js";

const site = useBrowser();
const address = (query) => `${site.service.url}/embed?${query}`;

test("every link on the front page leads somewhere, and every ready-made set-up can be won", async () => {
  const page = await site.visit(`${site.service.url}/?lang=zh`);
  const hrefs = (selector) => page.locator(selector).evaluateAll((links) => links.map((link) => link.href));
  for (const href of await hrefs("a")) expect([href, (await fetch(href)).status]).toEqual([href, 200]);
  for (const href of await hrefs("a[href^='#']"))
    expect(await page.locator(new URL(href).hash).count()).toBe(1);
  for (const href of await hrefs(".ready a")) {
    await page.goto(href);
    const start = await page.waitForFunction(() => document.querySelector("beanstone-game").history?.start);
    const { verdict } = await (await site.service.post("/move", await start.jsonValue())).json();
    expect([href, verdict]).toEqual([href, href.includes("first=computer") ? "loss" : "win"]);
  }
});

test("each code of a lesson makes its elements, joined to their game", async () => {
  const page = await site.visit(`${site.service.url}/?piles=11`, CLIPBOARD);
  for (const name of ["Table", "Quiz", "New rules"]) await page.locator(".tiles").getByText(name).click();
  await page.getByLabel("The table is").selectOption("fill");
  const seed = await page.getByLabel("Quiz number").inputValue();
  expect(seed).toMatch(/^\d+$/);
  await page.locator("beanstone-table [part=title]").waitFor();

  for await (const scope of pasted(site, page)) {
    await expect.poll(() => scope.locator("beanstone-setup [name=piles]").inputValue()).toBe("11");
    expect(await scope.locator("beanstone-table").getAttribute("mode")).toBe("fill");
    expect(await scope.locator("beanstone-quiz").getAttribute("seed")).toBe(seed);
    expect(await scope.getByRole("alert").count()).toBe(0);
  }
});

test("every attribute of every element, but for api and for, can come from a link to /embed", async () => {
  const page = await site.visit(address("show=table"));
  await page.locator("beanstone-table [part=title]").waitFor();
  for (const name of ["table", "why", "review", "quiz", "game"]) {
    const keys = await page.evaluate(
      async (tag) => (await customElements.whenDefined(tag)).observedAttributes,
      `beanstone-${name}`,
    );
    const passed = keys.filter((key) => key !== "api" && key !== "for");
    await page.goto(address(`show=${name}${passed.map((key) => `&${key}={}`).join("")}`));
    const given = await page.locator(`beanstone-${name}`).evaluate((element) => element.getAttributeNames());
    expect(given).toEqual(expect.arrayContaining(passed));
  }
});
