import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the manual names the browsers that the build checks", () => {
  const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
  const manual = readFileSync("docs/widget.md", "utf8").toLowerCase().replace(/\s+/g, " ");
  for (const browser of browserslist) expect(manual).toContain(browser);
});

test("the check names what is too new, and nothing else", () => {
  const files = {
    "new.css": `
      a:has(b) { height: 1dvh; place-content: safe center; contain: inline-size; color: color-mix(in srgb, red, blue) }
      @container (width > 1px) { a { field-sizing: content } }
      @supports (height: 1svh) { a { height: 1svh } }
      a:focus-visible { inset: 0; aspect-ratio: 1; print-color-adjust: exact; & b { gap: 0 } }`,
    "new.ts": `
      requestIdleCallback(() => [1].toSorted());
      AbortSignal.any([]);
      document.body.checkVisibility();
      structuredClone({ take: [1].findLast(Boolean) }).take;`,
  };
  const folder = mkdtempSync(join(tmpdir(), "beanstone-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const paths = Object.keys(files).map((name) => join(folder, name));
  const { status, stderr } = spawnSync("node", ["widget/check-browsers.js", ...paths], { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.match(/(?<=(css|ts): ).+(?= is too new)/g).sort()).toEqual([
    ":has",
    "@container",
    "AbortSignal.any",
    "checkVisibility",
    "color-mix()",
    "contain: inline-size",
    "dvh",
    "field-sizing",
    "field-sizing: content",
    "global requestIdleCallback",
    "place-content: safe",
    "toSorted",
  ]);
});
