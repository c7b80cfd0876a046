import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calls, events, expectAccessible, useBrowser } from "../support/browser.js";

const site = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 } };

test("the index leads to every lesson in both languages, which have the same elements", async () => {
  const page = await site.visit(`${site.service.url}/learn`, PHONE);
  await expectAccessible(page);
  const links = await page.locator("main a").evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(links).toEqual(
    ["beans", "merge", "machine"].flatMap((name) => [`/learn/${name}`, `/learn/zh/${name}`]),
  );
  const tags = links.map((path) =>
    readFileSync(`dist/public${path}.html`, "utf8").match(/<beanstone-.*?>|<details>/g),
  );
  expect([tags[1], tags[3], tags[5]]).toEqual([tags[0], tags[2], tags[4]]);
});

test.each(["beans", "zh/merge", "machine"])(
  "/learn/%s shows all its elements and asks nothing of the service",
  async (path) => {
    const page = await site.visit(`${site.service.url}/learn/${path}`, PHONE);
    const count = await page.locator("section > :not(div)").count();
    await expect.poll(() => page.locator("[part=title]").count()).toBe(count);
    await expect.poll(() => page.getByText("…", { exact: true }).count()).toBe(0);
    expect([await events(page, "error"), calls(page)]).toEqual([[], []]);
  },
);
