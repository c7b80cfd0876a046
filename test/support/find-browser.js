/** Finds Chrome or Chromium for the browser tests, and installs one if there is none. */
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((name) =>
    join(process.env[name] ?? "/", "Google/Chrome/Application/chrome.exe"),
  ),
];

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const search = () => [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

function install() {
  const hasApt = process.getuid?.() === 0 && onPath("apt-get").some(existsSync);
  const command = hasApt
    ? "apt-get update -qq && apt-get install -y -qq chromium"
    : "npx playwright-core install chromium";
  console.log(`No Chrome or Chromium was found, and CHROME_PATH is not set. Installing one: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  if (!chosen && !search()) install();
  return chosen || search();
}

export default function setup(project) {
  project.provide("chromePath", findBrowser());
}
