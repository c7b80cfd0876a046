import { isFault } from "../../src/games/set-up.js";
import { attributesOn, chooseLang, faultText, type Get } from "../common/attributes.js";
import { define } from "../common/element.js";
import { columnFor, isPlacing, placeAfter } from "../common/place.js";
import { ownTag } from "../common/script.js";
import type { Source } from "../common/service.js";
import { arrange, attributesOf, readShow } from "../setup/show.js";
import { BeanstoneLearner } from "./learner/element.js";
import { BeanstoneQuiz } from "./quiz/element.js";
import { BeanstoneReview } from "./review.js";
import { BeanstoneSetup } from "./setup.js";
import { BeanstoneTable } from "./table/element.js";
import { BeanstoneWhy } from "./why.js";

export function defineAll(source: Source): void {
  define("beanstone-table", BeanstoneTable, source);
  define("beanstone-why", BeanstoneWhy, source);
  define("beanstone-review", BeanstoneReview, source);
  define("beanstone-quiz", BeanstoneQuiz, source);
  define("beanstone-learner", BeanstoneLearner, source);
  define("beanstone-setup", BeanstoneSetup, source);
}

/** The elements that `show` lists, or a message in their place. */
export function build(get: Get): HTMLElement[] {
  try {
    return arrange(readShow(get), get, `beanstone-${Math.random()}`).map(({ tag, attributes }) => {
      const element = document.createElement(tag);
      for (const name of Object.keys(attributes)) element.setAttribute(name, attributes[name]);
      return element;
    });
  } catch (fault) {
    if (!isFault(fault)) throw fault;
    const message = document.createElement("p");
    message.append(faultText(fault, get)[chooseLang([get("lang"), document.documentElement.lang])]);
    return [message];
  }
}

/** These may well stand on a tag that is only to define the elements. */
const NO_SIGN_OF_A_GAME = ["api", "lang", "theme", "target"];

/**
 * What a script tag does: it defines the elements, and puts those that `data-show` lists where it stands. A tag
 * that describes a game, or holds room for one, needs no list.
 */
export function install(source: Source): void {
  defineAll(source);
  const tag = ownTag();
  if (!tag?.closest("body")) return;
  const get = attributesOn(tag, "data-");
  const isGame =
    tag.style.height || attributesOf("game").some((name) => get(name) && !NO_SIGN_OF_A_GAME.includes(name));
  if (!get("show") && !(isGame && isPlacing(tag))) return;

  const elements = build(get);
  const column = columnFor(tag, elements);
  // A form is only as tall as its fields.
  const form = elements.find((element) => element.matches("beanstone-setup"));
  form?.style.setProperty("--beanstone-height", "initial");
  column.style.gridTemplateRows = elements
    .map((each) => (each === form ? "auto" : "minmax(0, 1fr)"))
    .join(" ");
  placeAfter(tag, column);
}
