/** Both games take the reader's text size, and the author's font, highlight and image. */
import { describe, expect, test } from "vitest";
import { shown, useBrowser } from "../support/browser.js";

const site = useBrowser();
const styleOf = (page, selector, name) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], name);

describe.for(["tiny.js", "widget.js"])("%s", (script) => {
  async function open(css, { attributes, style = "", readersSize = 16 } = {}) {
    const before = async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: readersSize } });
    };
    const tag = site.tag(attributes, `style="${style}"`, `${site.service.url}/${script}`);
    const page = await site.open(tag, { head: `<style>${css}</style>`, before });
    await shown(page, "Your turn");
    return page;
  }

  test.for([
    [16, "10px", ""],
    [16, "100px", ""],
    [32, "10px", ""],
    [32, "100px", "display:block;height:560px"],
  ])("has the reader's %d px under a root of %s, with the style %j", async ([readersSize, root, style]) => {
    const page = await open(`html { font-size: ${root} }`, { style, readersSize });
    // In a box the type is fitted, and so is only near it.
    const size = Number.parseFloat(await styleOf(page, "[part=game]", "fontSize"));
    expect(Math.abs(size / readersSize - 1)).toBeLessThan(style ? 0.15 : 0.001);
  });

  test("takes the page's font as the manual shows", async () => {
    const page = await open("body { font-family: Georgia } ::part(game) { font-family: inherit }");
    expect(await styleOf(page, "[part=rule]", "fontFamily")).toBe("Georgia");
  });

  test("has the author's highlight behind Your turn, in the dark too", async () => {
    const page = await open("body { --beanstone-highlight: #123; color: white }");
    expect(await styleOf(page, ':is(b, mark):has-text("Your turn")', "backgroundColor")).toBe(
      "rgb(17, 34, 51)",
    );
  });

  test.for([
    ["coin", "svg.coin", "backgroundImage"],
    ["🍎", ".emoji", "content"],
  ])("draws the author's image in place of the %s", async ([piece, selector, property]) => {
    const image = 'url("data:image/gif;base64,")';
    const page = await open(`body { --beanstone-piece-image: ${image} }`, { attributes: { piece } });
    expect(await styleOf(page, selector, property)).toBe(image);
    if (piece === "coin") expect(await styleOf(page, `${selector} path`, "fillOpacity")).toBe("0");
  });
});
