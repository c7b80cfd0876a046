/** Tables in an address and a mark sheet's file, just as a release wrote them. Each must still open whole. */
import { expect, test } from "vitest";
import { shown, thinned, useBrowser } from "../support/browser.js";

const site = useBrowser();

// In each, the pupil pressed Lost, Won and Won.
test.for(
  thinned([
    "piles=9#table-3uyzf=marks=-lww",
    "game=wythoff&piles=5,5#table-9rqtt=marks=-w----l-----w",
    "game=subtraction&takes=1,3,4&piles=12#table-p46yl=marks=-lww",
    "game=count&target=10#table-dmhse=marks=-------llw",
    "game=kayles&piles=7#table-p7mhf=marks=-lww",
    "game=fibonacci&piles=9#table-ip4tu=marks=-lww",
    "piles=random&seed=4#table-n41jq=marks=-lww",
    "game=nim&piles=3,4&last=loses#table-ezrno=marks=-w---l----w",
  ]),
)("a table has its three marks, beside the given one, at %s", async (address) => {
  const page = await site.visit(`${site.service.url}/embed?show=table&mode=fill&${address}`);
  await expect.poll(() => page.locator(".cell[data-mark]").count()).toBe(4);
});

test("a mark sheet's file brings back every pupil, with their marks and help", async () => {
  const page = await site.visit(`${site.service.url}/marks`);
  await page.locator("input[type=file]").setInputFiles("test/release/recorded/marks.csv");
  await shown(page, "4 pupils");
  const sheet = (await page.locator(".sheet").innerText()).replace(/\s+/g, " ");
  for (const pupil of ["=1+3", "Ann Lee", `O'Neil, "B"`, "王小明"])
    expect(sheet).toContain(`${pupil} 2 1 ✓ Second Won Hint × 2 Undo × 1 ✗ First Lost ✓ First Gave up`);
});
