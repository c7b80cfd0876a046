/** One Chromium for all the files that a process runs, and tabs that are wiped and reused: a new one is costly. */
import { chromium } from "playwright-core";
import { inject, test } from "vitest";

/**
 * Most of what a page costs is of no use here: an address bar and a spare renderer for each window, a process for each
 * site, and a new frame for each document. The list of features replaces Playwright's own, so its last line repeats
 * what keeps the browser off the network.
 */
const QUICK_PAGES = [
  "--disable-gpu",
  "--disable-site-isolation-trials",
  "--process-per-site",
  `--disable-features=${[
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades",
    "RenderDocument,BackForwardCache",
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay",
  ]}`,
];

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from the pattern which fixtures this one needs.
const withChromium = test.extend("browser", { scope: "worker" }, async ({}, { onCleanup }) => {
  const browser = await chromium.launch({ executablePath: inject("chromePath"), args: QUICK_PAGES });
  onCleanup(() => browser.close());
  return browser;
});

/** Idle tabs, each with its `kind`: the options that cannot be changed once it is open. */
const idle = [];

async function wipe(page) {
  await Promise.allSettled(page.frames().map((frame) => frame.evaluate(() => sessionStorage.clear())));
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.mouse.move(0, 0);
  for (const event of ["pageerror", "console", "request"]) page.removeAllListeners(event);
}

export function useTabs() {
  let chrome;
  const lent = [];
  const disposable = [];
  withChromium.beforeAll(({ browser }) => {
    chrome = browser;
  });

  return {
    async take({ viewport = { width: 1280, height: 720 }, colorScheme, reducedMotion, ...fixed }) {
      const kind = JSON.stringify(fixed);
      const found = idle.findIndex((tab) => tab.kind === kind);
      const [tab] = found < 0 ? [{ kind, page: await chrome.newPage(fixed) }] : idle.splice(found, 1);
      lent.push(tab);
      await tab.page.setViewportSize(viewport);
      await tab.page.emulateMedia({
        media: null,
        colorScheme: colorScheme ?? "light",
        reducedMotion: reducedMotion ?? "no-preference",
      });
      return tab.page;
    },

    /** A tab that no test has had before, and none will have again. */
    async fresh(options) {
      disposable.push(await chrome.newPage(options));
      return disposable.at(-1);
    },

    async release() {
      await Promise.all(disposable.splice(0).map((page) => page.close()));
      for (const tab of lent.splice(0).filter(({ page }) => !page.isClosed())) {
        await wipe(tab.page);
        idle.unshift(tab);
      }
    },
  };
}
