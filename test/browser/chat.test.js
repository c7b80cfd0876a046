/** The MCP App, in a sandboxed frame under the official host code. */
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { inSweep, play, position, shown, useBrowser, visitorsTurn } from "../support/browser.js";

const { service, serve, open } = useBrowser();
const [{ text: chat }] = buildSync({
  entryPoints: ["test/support/chat.js"],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

async function show(
  request,
  { context = {}, capabilities = { updateModelContext: {} }, width = 720, quirk } = {},
) {
  const script = serve("/chat.js", chat, { "content-type": "text/javascript" });
  const height = context.containerDimensions?.height ?? 100;
  const frame = `<iframe title="App" sandbox="allow-scripts" width="${width}" height="${height}" style="border:0"></iframe>`;
  // The console's complaints are faults, unless it is the test that has the scripts blocked.
  const before = quirk === "noScripts" ? (page) => page.removeAllListeners("console") : undefined;
  const page = await open(`${frame}<script src="${script}"></script>`, { before });
  await page.evaluate(
    (given) => window.show(...given),
    [`${service.url}/mcp`, request, context, capabilities, quirk],
  );
  return { page, app: page.frameLocator("iframe") };
}

const told = (page) => page.evaluate(() => window.told);
/** The frame's height, and how much of the App is beyond it. */
const heights = (app) =>
  app.locator("html").evaluate((root) => [innerHeight, root.scrollHeight - innerHeight]);
const styleOf = (app, name) =>
  app
    .locator("[part=game]")
    .first()
    .evaluate((card, name) => getComputedStyle(card)[name], name);

test("a game is played, and the model is told enough to review it, and the next game too", async () => {
  const { page, app } = await show({ piles: [6] });
  await play(app, { take: 2 });
  await visitorsTurn(app);
  await expect.poll(async () => (await position(app)).piles).toEqual([1]);
  await play(app, { take: 1 });
  await expect
    .poll(() => told(page))
    .toEqual([expect.stringMatching(/won by the computer; the user moved first/)]);
  const request = JSON.parse((await told(page))[0].split("review with ")[1]);
  const review = await page.evaluate(
    (given) => window.client.callTool({ name: "review", arguments: given }),
    request,
  );
  expect(review.content[0].text).toContain('player 1 chose "take 2", but "take 1" wins');

  await app.locator("beanstone-game").evaluate((game) => game.reset());
  for (const [size, take] of [
    [6, 3],
    [1, 1],
  ]) {
    await expect.poll(async () => (await position(app)).piles).toEqual([size]);
    await play(app, { take });
  }
  await expect.poll(async () => (await told(page))[1]).toMatch(/"2-3-1".*\n.*"3-2-1"/);
  expect(await page.evaluate(() => window.bridge.teardownResource({}))).toEqual({});
});

test("a host that takes no news is sent none", async () => {
  const { page, app } = await show({ piles: [1] }, { capabilities: {} });
  await play(app, { take: 1 });
  await app.locator("[data-over]").waitFor();
  // Messages keep their order, so any news would have come before this answer.
  await page.evaluate(() => window.bridge.teardownResource({}));
  expect(await told(page)).toEqual([]);
});

test.each([
  [375, {}, 560],
  ...inSweep([720, { maxHeight: 900 }, 400], [375, { maxHeight: 480 }, 480], [720, { height: 600 }, 600]),
])("%d px wide and given %j, a game fills %d px", async (width, containerDimensions, height) => {
  const { app } = await show({ game: "nim" }, { width, context: { containerDimensions } });
  await expect.poll(() => heights(app)).toEqual([height, 0]);
  expect(await styleOf(app, "height")).toBe(`${height}px`);
});

test("it speaks the chat's language, and follows its theme without losing the game", async () => {
  const variables = { "--color-background-primary": "light-dark(#fff, #123)", "--font-sans": "serif" };
  const context = { theme: "light", locale: "zh-CN", styles: { variables } };
  const { page, app } = await show({ show: "game,table", piles: [9] }, { context });
  await play(app, { take: 1 });
  await shown(app, /电脑.*拿走/);
  expect([await styleOf(app, "backgroundColor"), await styleOf(app, "fontFamily")]).toEqual([
    "rgb(255, 255, 255)",
    "serif",
  ]);
  await page.evaluate((changed) => window.bridge.setHostContext(changed), { ...context, theme: "dark" });
  await expect.poll(() => app.locator("[part=game][data-dark]").count()).toBe(2);
  expect(await styleOf(app, "backgroundColor")).toBe("rgb(17, 34, 51)");
  expect([(await position(app)).piles, (await heights(app))[1]]).toEqual([[5], 0]);
});

test("a chat that allows no requests still gets its language, under the author's words", async () => {
  const words = { "card.newGame": "¡Otra!" };
  const { app } = await show({ words }, { context: { locale: "es-MX" }, quirk: "noFetch" });
  await shown(app, "¡Otra!");
  expect(await app.locator("[part=game]").getAttribute("lang")).toBe("es");
});

test("a quiz shows from the text alone, without its answers, keeps one height, and reaches the model", async () => {
  const { page, app } = await show({ show: "quiz", game: "nim", deals: "2" }, { quirk: "textOnly" });
  await app.getByRole("button", { name: /first/i }).click();
  expect(await app.getByText(/answers|teacher alone/).count()).toBe(0);
  expect(await page.evaluate(() => window.bridge.getAppCapabilities())).toEqual({
    availableDisplayModes: ["inline"],
  });
  await expect.poll(() => heights(app)).toEqual([560, 0]);
  await play(app, { take: 2 });
  await expect.poll(() => told(page)).toEqual([expect.stringContaining("won by the user")]);
});

test("a cancelled call says so", async () => {
  const { app } = await show({}, { quirk: "cancel" });
  await shown(app, /was cancelled/);
});

test("with its scripts blocked, it says so, and still greets the chat and asks for room", async () => {
  const { page, app } = await show({ show: "quiz" }, { quirk: "noScripts" });
  await shown(app, /blocks its scripts: open the link/);
  await expect.poll(() => page.locator("iframe").getAttribute("height")).not.toBe("100");
  await expect.poll(async () => (await heights(app))[1]).toBe(0);
});
