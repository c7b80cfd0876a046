import { isFault } from "../../src/games/set-up.js";
import { chooseLang, faultText, type Get } from "../common/attributes.js";
import { define } from "../common/element.js";
import type { Source } from "../common/service.js";
import { arrange, readShow } from "../setup/show.js";
import { bringGame } from "./game-script.js";
import { BeanstoneQuiz } from "./quiz.js";
import { BeanstoneReview } from "./review.js";
import { BeanstoneSetup } from "./setup.js";
import { BeanstoneTable } from "./table.js";
import { BeanstoneWhy } from "./why.js";

export function defineAll(source: Source): void {
  define("beanstone-table", BeanstoneTable, source);
  define("beanstone-why", BeanstoneWhy, source);
  define("beanstone-review", BeanstoneReview, source);
  define("beanstone-quiz", BeanstoneQuiz, source);
  define("beanstone-setup", BeanstoneSetup, source);
}

/** The elements that `show` lists, or a message in their place. */
export function build(get: Get): HTMLElement {
  const box = document.createElement("div");
  try {
    for (const { tag, attributes } of arrange(readShow(get), get, `beanstone-${Math.random()}`)) {
      const element = box.appendChild(document.createElement(tag));
      for (const name of Object.keys(attributes)) element.setAttribute(name, attributes[name]);
    }
  } catch (fault) {
    if (!isFault(fault)) throw fault;
    box.append(faultText(fault, get)[chooseLang([get("lang"), document.documentElement.lang])]);
  }
  return box;
}

/** What a script tag does: it defines the elements, and puts those that `data-show` lists where it stands. */
export function install(source: Source, tag: HTMLScriptElement | null): void {
  defineAll(source);
  // A page that Turbo restores has the elements already, and runs the script again.
  if (tag?.dataset.show && tag.closest("body") && !tag.nextElementSibling?.matches("div[data-placed]")) {
    const box = build((name) => tag.getAttribute(`data-${name}`)?.trim() ?? "");
    box.toggleAttribute("data-placed");
    tag.after(box);
  }
  const serveGames = (): unknown => document.querySelector("beanstone-game") && bringGame();
  serveGames();
  addEventListener("DOMContentLoaded", serveGames);
}
