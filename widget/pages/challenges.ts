/** `/challenges`: the day's puzzle, and a ladder of challenges. This file joins the controller to the browser. */
import { chooseLang } from "../../src/setup/attributes.js";
import { copy } from "../common/copy.js";
import { h, patch } from "../common/dom.js";
import { Controller } from "./challenges/controller.js";
import { mapView } from "./challenges/map.js";
import type { Page } from "./challenges/page.js";
import { playView } from "./challenges/play.js";
import { ProgressStore } from "./challenges/progress.js";
import { TROUBLES, WORDS } from "./challenges/words.js";

const lang = chooseLang([new URLSearchParams(location.search).get("lang"), ...navigator.languages]);
const controller = new Controller(new ProgressStore(() => localStorage), location.hash.slice(1));
const page: Page = { controller, lang, url: location.origin + location.pathname, act, share };
let gameOnBoard = controller.game;

function find(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}

function render(): void {
  const { trouble } = controller.store;
  const focused = document.activeElement;
  patch(document.body, [
    h("div.trouble", { role: "status" }, trouble && h("p", {}, TROUBLES[trouble][lang])),
    h("main", { "data-map-open": controller.isMapOpen }, playView(page), mapView(page)),
  ]);
  // Another try may have the same attributes as the last, which alone would start no new game.
  if (gameOnBoard !== controller.game) document.querySelector("beanstone-game")?.reset();
  gameOnBoard = controller.game;
  const place = controller.isMapOpen ? WORDS.map : controller.visit.puzzle.title;
  document.title = `${place[lang]} · Beanstone`;
  if (focused && !focused.isConnected) focusPlace();
}

/** The map shows the challenge that is being played, or else the one to play next. */
function showPlace(): HTMLElement {
  const stop = find(".stop[aria-current=true]") ?? find("[data-suggested]") ?? find("#ladder");
  stop.scrollIntoView({ block: controller.isMapOpen ? "center" : "nearest" });
  return stop;
}

function focusPlace(): void {
  const stop = showPlace();
  (controller.isMapOpen ? stop : find("#playing")).focus();
}

function act<Arguments extends unknown[]>(
  action: (...given: Arguments) => void,
): (...given: Arguments) => void {
  return (...given) => {
    action(...given);
    render();
  };
}

async function share(): Promise<void> {
  const line = find(".line");
  try {
    await navigator.share({ text: `${line.textContent}` });
  } catch (error) {
    // Unless the player closed the device's share sheet, there is none.
    if ((error as Error).name !== "AbortError") await copy(line, find(".copied"), lang);
  }
}

const { body } = document;
body.addEventListener(
  "beanstone-move",
  act(({ detail }) => controller.hearMove(detail)),
);
body.addEventListener(
  "beanstone-change",
  act(() => controller.hearChange()),
);
body.addEventListener(
  "beanstone-help",
  act(() => controller.hearHelp()),
);
body.addEventListener("beanstone-end", ({ detail }) => {
  controller.hearEnd(detail);
  render();
  document.querySelector<HTMLElement>(".prize")?.focus();
});

const catchUp = act(() => controller.catchUp());
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);

addEventListener("hashchange", () => {
  controller.goTo(location.hash.slice(1));
  render();
  focusPlace();
});

document.documentElement.lang = lang;
render();
showPlace();
