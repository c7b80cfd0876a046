import { defineConfig } from "vitest/config";

const MINUTE = 60_000;
const patient = { testTimeout: 5 * MINUTE, hookTimeout: 10 * MINUTE };
/** `SWEEP=1` gives the same tests many more cases. */
const usual = process.env.SWEEP ? patient : { testTimeout: MINUTE, hookTimeout: MINUTE };

/** Files that are not isolated share a process, and with it the search's results, workerd and Chromium. */
const shared = { isolate: false };
const inBrowser = {
  ...shared,
  globalSetup: "test/support/find-browser.js",
  expect: { poll: { timeout: 10_000 } },
};

/** A project is a folder of `test`. */
const project = (name, options) => ({
  test: { name, include: [`test/${name}/*.test.js`], ...usual, ...options },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("engine", shared),
      project("layers"),
      project("widget"),
      project("worker", shared),
      project("browser", inBrowser),
      project("release", inBrowser),
      // `npm test` leaves out these two: one needs WebKit and Firefox, and the other the npm registry.
      project("slow", { ...inBrowser, ...patient }),
      project("package", { ...inBrowser, ...patient }),
    ],
  },
});
