import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.js";
import {
  button,
  events,
  expectAccessible,
  inSweep,
  PHONE,
  play,
  position,
  press,
  setAttributes,
  shown,
  type,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";
import { IS_SWEEP } from "../support/search.js";

const site = useBrowser();
const piles = async (page) => (await position(page)).piles;
const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** Presses each key with the focus in the game, and gives the move that is chosen after each. */
async function steer(page, ...keys) {
  const labels = [];
  await page.locator(".main, .actions").last().focus();
  for (const key of keys) {
    await type(page, key);
    labels.push(await page.locator(".main, [data-chosen]").innerText());
  }
  return labels;
}

describe("the number line", () => {
  test("players say numbers, and each number shows who said it", async () => {
    const page = await site.game({ game: "count", target: 30, limit: 2 }, PHONE);
    await page.locator('[data-take="2"]').tap();
    await shown(page, "The computer said 3.");
    const sides = await page
      .locator("[data-side]")
      .evaluateAll((all) => all.map((each) => each.dataset.side));
    expect(sides).toEqual(["0", "0", "1"]);

    await setAttributes(page, { lang: "zh" });
    expect(await steer(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")).toEqual([
      "报 4",
      "报 4、5",
      "报 4、5",
      "报 4",
    ]);
    await type(page, "Enter");
    await shown(page, "电脑报了 5、6。");
  });

  test("players add by touch and by key, and a screen reader hears the total", async () => {
    const page = await site.game({ game: "count", target: 24, takes: "1,3,5", opponent: "human" }, PHONE);
    await button(page, "+3").tap();
    await page.getByRole("button", { name: "Add 5" }).tap();
    expect(await steer(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")).toEqual([
      "+1",
      "+3",
      "+5",
      "+3",
    ]);
    await type(page, "Enter");
    expect(await page.getByRole("status").textContent()).toContain("Player 1 added 3.Total: 11.");
    if (IS_SWEEP) await expectAccessible(page);
  });
});

describe("the grid", () => {
  test.each(["wythoff", ...inSweep("nim")])("%s is won by touch", async (game) => {
    const page = await site.game({ game, board: "grid", piles: "4,6" }, PHONE);
    const named = (next) => `Move to (${next.piles.join(", ")})`;
    while (await visitorsTurn(page)) {
      await page.getByRole("button", { name: named(solve(await position(page)).best.next) }).tap();
      await page.locator(".main").tap();
    }
    await shown(page, "You reached the star, so you win.");
  });

  test("the arrows go left, down and along the diagonal", async () => {
    const page = await site.game({ game: "wythoff", board: "grid", lang: "zh" });
    await shown(page, "皇后");
    const keys = ["Left", "Left", "Down", "Left", "Up", "Up", "Right", "Down"].map((key) => `Arrow${key}`);
    expect((await steer(page, ...keys)).join("").replaceAll("走到 ", "")).toBe(
      "(6, 10)(5, 10)(5, 8)(4, 7)(4, 10)(4, 10)(5, 10)(5, 8)",
    );
    await type(page, "Enter");
    expect((await events(page, "move"))[0].move).toMatchObject({ take: 2, both: true });
  });
});

describe("the pins", () => {
  test("keep their places as gaps open", async () => {
    const page = await site.game({ game: "kayles", opponent: "human" }, PHONE);
    const before = await boxes(page.locator(".stand"));
    await play(page, { take: 2, at: 2 }, "tap");
    await play(page, { pile: 1, take: 1, at: 0 }, "tap");
    await play(page, { pile: 1, take: 1, at: 3 }, "tap");
    await shown(page, "Player 1 knocked down pin 9.");
    expect(await piles(page)).toEqual([2, 3, 1]);
    const rows = await page
      .locator(".stand")
      .evaluateAll((all) => all.map((each) => each.dataset.pile ?? "."));
    expect(rows.join("")).toBe("00...111.2");
    expect(await boxes(page.locator(".stand"))).toEqual(before);
  });

  test("the arrows slide the choice and change the row, and + and - size it", async () => {
    const page = await site.game({ game: "kayles", piles: "3,4", lang: "zh" });
    expect(await steer(page, "ArrowRight", "ArrowDown", "ArrowRight", "+", "ArrowRight", "-")).toEqual(
      ["1", "4", "5", "5、6", "6、7", "6"].map((pins) => `击倒第 ${pins} 个`),
    );
    await type(page, "Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([3, 2, 1]);
  });

  test("a huge row takes typed numbers", async () => {
    const page = await site.game({ game: "kayles", piles: 1e12 });
    await page.getByLabel("How many").fill("2");
    await page.getByLabel("Pins to skip").fill("999999999999");
    await shown(page, "That row ends at pin 1,000,000,000,000.");
    await page.getByLabel("Pins to skip").fill("1000");
    await type(page, "Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([1000, 1e12 - 1002]);
  });
});

describe("the staircase", () => {
  test("rises to the right, and its stones come down from the step above", async () => {
    const page = await site.game({ game: "staircase", opponent: "human" });
    const steps = await boxes(page.locator(".size"));
    for (const [i, step] of steps.slice(1).entries())
      expect([step.left > steps[i].left, step.top < steps[i].top]).toEqual([true, true]);

    await press(page, "Move 2 down from step 3");
    expect(await page.locator('[data-pile="1"] [data-state=coming]').count()).toBe(2);
    const offsets = await page.locator(".main").evaluate((main) => {
      main.click();
      return [...main.getRootNode().querySelectorAll("[data-state=landed]")].map((stone) => {
        const [from, at] = ["--from", "--at"].map((name) => stone.style.getPropertyValue(name).split(" "));
        return Math.sign(Number.parseFloat(from[0]) - Number.parseFloat(at[0]));
      });
    });
    expect(offsets).toEqual([1, 1]);
    expect(await piles(page)).toEqual([2, 5, 2, 1]);
  });

  test("is played by the arrows, and as piles when it is too big to draw", async () => {
    const page = await site.game({ game: "staircase" });
    expect(await steer(page, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowUp")).toEqual([
      "Move 1 off step 1",
      ...[1, 2, 1].map((take) => `Move ${take} down from step 2`),
    ]);
    await setAttributes(page, { piles: "3,5000" });
    await page.getByLabel("Amount to take").fill("4");
    await type(page, "Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([7, 4996]);
  });
});
