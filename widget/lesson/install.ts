import { isFault } from "../../src/games/set-up.js";
import { chooseLang, faultText, type Get } from "../common/attributes.js";
import { define } from "../common/element.js";
import type { Home } from "./home.js";
import { BeanstoneQuiz } from "./quiz.js";
import { BeanstoneReview } from "./review.js";
import { arrange, readShow } from "./show.js";
import { BeanstoneTable } from "./table.js";
import { BeanstoneWhy } from "./why.js";

export function defineAll(home: Home): void {
  define("beanstone-table", BeanstoneTable, home);
  define("beanstone-why", BeanstoneWhy, home);
  define("beanstone-review", BeanstoneReview, home);
  define("beanstone-quiz", BeanstoneQuiz, home);
}

/** The elements that `show` lists, or a message in their place. */
export function build(get: Get, home: Home): HTMLElement {
  const box = document.createElement("div");
  try {
    const names = readShow(get("show"));
    if (names.includes("game") || names.includes("setup")) home.loadGame().catch(() => {});
    for (const { tag, attributes } of arrange(names, get, `beanstone-${Math.random()}`)) {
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
export function install(home: Home, tag: HTMLScriptElement | null): void {
  defineAll(home);
  if (!tag?.dataset.show || !tag.closest("body")) return;
  // A page that Turbo restores has the elements already, and runs the script again.
  if (tag.nextElementSibling?.hasAttribute("data-beanstone-shown")) return;
  const box = build((name) => tag.getAttribute(`data-${name}`)?.trim() ?? "", home);
  box.toggleAttribute("data-beanstone-shown");
  tag.after(box);
}
