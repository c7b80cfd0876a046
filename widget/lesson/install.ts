import { Fault } from "../../src/core/fault.js";
import { attributesOf } from "../../src/setup/attribute-table.js";
import { type Attributes, chooseLang, faultText } from "../../src/setup/attributes.js";
import { readShow, tagsFor } from "../../src/setup/show.js";
import { attributesOn } from "../common/attributes.js";
import { define } from "../common/element.js";
import { columnFor, isPlacing, placeAfter } from "../common/place.js";
import { ownTag } from "../common/script.js";
import type { Source } from "../common/service.js";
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
export function build(typed: Attributes): HTMLElement[] {
  try {
    return tagsFor(readShow(typed), typed, `beanstone-${Math.random()}`).map(({ tag, attributes }) => {
      const element = document.createElement(tag);
      for (const [name, text = ""] of Object.entries(attributes)) element.setAttribute(name, text);
      return element;
    });
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const message = document.createElement("p");
    message.append(faultText(fault, typed)[chooseLang([typed.lang, document.documentElement.lang])]);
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
  const typed = attributesOn(tag, "data-");
  const isGame =
    tag.style.height || attributesOf("game").some((name) => typed[name] && !NO_SIGN_OF_A_GAME.includes(name));
  if (!typed.show && !(isGame && isPlacing(tag))) return;

  const elements = build(typed);
  const column = columnFor(tag, elements);
  // A form is only as tall as its fields.
  const form = elements.find((element) => element.matches("beanstone-setup"));
  form?.style.setProperty("--beanstone-height", "initial");
  column.style.gridTemplateRows = elements
    .map((each) => (each === form ? "auto" : "minmax(0, 1fr)"))
    .join(" ");
  placeAfter(tag, column);
}
