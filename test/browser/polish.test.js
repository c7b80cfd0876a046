import { expect, test } from "vitest";
import { button, mainLabel, press, shown, type, useBrowser } from "../support/browser.js";

const site = useBrowser();

const embed = (query, width, height, options) =>
  site.visit(`${site.service.url}/embed?${query}`, { viewport: { width, height }, ...options });
const bottom = ({ y, height }) => y + height;

test("beside the board, the explanation opens with its first table in sight", async () => {
  const page = await embed("game=merge&piles=2,6,5", 1280, 720);
  await press(page, "Why?");
  const table = await page.locator(".why table").first().boundingBox();
  expect(bottom(table)).toBeLessThan(bottom(await page.locator(".why").boundingBox()));
  expect(await page.locator(".why .table").count()).toBe(2);
});

test("arrows scroll an explanation that hides the board, and Escape goes back to its button", async () => {
  const page = await embed("game=merge&piles=2,6,5", 390, 664);
  await button(page, "Why?").press("Enter");
  await page.locator(".why").waitFor();
  await type(page, "ArrowDown", "ArrowDown");
  await expect.poll(() => page.locator(".why").evaluate((why) => why.scrollTop)).toBeGreaterThan(0);
  await type(page, "Escape");
  expect(await mainLabel(page)).toBe("Take…");
  expect(await page.locator("button:focus").innerText()).toBe("Why?");
});

test("the second half of a double tap does not answer a quiz's next question", async () => {
  const page = await embed("show=quiz&game=nim&seed=7", 390, 664);
  await press(page, "First");
  // Both taps are sent in one task, and each counts as a first, as on an iPhone.
  const prompt = await button(page, "Give up").evaluate(async (giveUp) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const root = giveUp.getRootNode();
    const tap = (target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    tap(giveUp);
    tap(root.querySelector(".main"));
    return root.querySelector(".prompt").textContent;
  });
  expect(prompt).toBe("2 / 5 Would you go first or second?");
});

test("a quiz's game fits a phone held sideways", async () => {
  const page = await embed("show=quiz&game=merge&seed=7", 844, 390);
  await press(page, "First");
  expect(bottom(await button(page, "Hint").boundingBox())).toBeLessThan(390);
});

test("a table of Nim needs no piles, and a message quotes no attribute that is absent", async () => {
  await shown(await embed("show=table&game=nim", 390, 664), "From (3, 4)");
  await shown(await embed("show=game,table&game=nim", 390, 664), /^Beanstone: piles must be one or two/);
});
