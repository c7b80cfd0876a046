import { defineConfig } from "vitest/config";

const project = (name, options) => ({
  test: { name, include: [`test/${name}/*.test.js`], testTimeout: 60_000, hookTimeout: 60_000, ...options },
});

/** Files that are not isolated share their process's workerd and Chromium. */
const shared = { isolate: false };
const inBrowser = {
  ...shared,
  globalSetup: "test/support/find-browser.js",
  expect: { poll: { timeout: 10_000 } },
};

export default defineConfig({
  test: {
    projects: [
      project("engine"),
      project("layers"),
      project("worker", shared),
      project("widget"),
      project("browser", inBrowser),
      project("release", inBrowser),
      // Wide sweeps, other browsers and other people's tools, which `npm test` leaves to `npm run test:slow`.
      project("sweep", {
        include: ["test/engine/*.test.js", "test/worker/fuzz.test.js"],
        env: { SWEEP: "1" },
        testTimeout: 300_000,
      }),
      project("browser-sweep", { ...inBrowser, include: ["test/browser/*.test.js"], env: { SWEEP: "1" } }),
      project("slow", { ...inBrowser, testTimeout: 300_000, hookTimeout: 600_000 }),
      // Installs from the npm registry, so `npm test` leaves it to `npm run test:package`.
      project("package", { testTimeout: 300_000, hookTimeout: 600_000 }),
    ],
  },
});
