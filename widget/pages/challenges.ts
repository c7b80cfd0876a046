/** `/challenges`: the day's puzzle, and a ladder of challenges. This file joins the controller to the browser. */
import { chooseLang } from "../../src/setup/attributes.js";
import { shareOrCopy } from "../common/copy.js";
import { h, patch } from "../common/dom.js";
import { readAddress } from "./challenges/address.js";
import { Controller } from "./challenges/controller.js";
import { dialogView } from "./challenges/dialog.js";
import { mapView } from "./challenges/map.js";
import type { Page } from "./challenges/page.js";
import { playView } from "./challenges/play.js";
import { ProgressStore } from "./challenges/progress.js";
import { STARS_PLACE } from "./challenges/stars-code.js";
import { dateOf } from "./challenges/week.js";
import { TROUBLES, WORDS } from "./challenges/words.js";

const address = readAddress(location);
const lang = chooseLang([address.lang, ...navigator.languages]);
const controller = new Controller(new ProgressStore(() => localStorage), address.place);
const page: Page = { controller, lang, url: location.origin + location.pathname, act, share };
let gameOnBoard = controller.game;
let placeInAddress = controller.place;

function find(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}

function render(): void {
  const { dialog } = controller;
  const { trouble } = controller.store;
  const focused = document.activeElement;
  patch(document.body, [
    h("div.trouble", { role: "status" }, trouble && h("p", {}, TROUBLES[trouble][lang])),
    h("main", { "data-map-open": controller.isMapOpen }, playView(page), mapView(page)),
    dialog && dialogView(page, dialog),
  ]);
  document.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  // Another try may have the same attributes as the last, which alone would start no new game.
  if (gameOnBoard !== controller.game) document.querySelector("beanstone-game")?.reset();
  gameOnBoard = controller.game;
  if (focused && !focused.isConnected && !dialog) focusPlace();
}

/** The tab's title and address follow the player. A link's stars stay in the address until they are answered. */
function nameTab(): void {
  const { isMapOpen, visit, place, dialog } = controller;
  document.title = `${(isMapOpen ? WORDS.map : visit.puzzle.title)[lang]} · Beanstone`;
  const wanted = dialog?.about === "arrival" ? STARS_PLACE : place;
  if (wanted !== placeInAddress && wanted !== STARS_PLACE) history.replaceState(null, "", `#${wanted}`);
  placeInAddress = wanted;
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
    nameTab();
  };
}

function share(): void {
  const scope = controller.dialog ? "dialog" : ".prize";
  shareOrCopy(find(`${scope} .line`), find(`${scope} .copied`), lang);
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
// A single timer for midnight would be late after the device has slept.
let date = dateOf(new Date());
setInterval(() => {
  if (date !== dateOf(new Date())) catchUp();
  date = dateOf(new Date());
}, 1000);

const followAddress = act(() => controller.goTo(readAddress(location).place));
addEventListener("hashchange", () => {
  followAddress();
  if (!controller.dialog) focusPlace();
});

document.documentElement.lang = lang;
render();
nameTab();
showPlace();
