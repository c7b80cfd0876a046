import { define } from "../common/element.js";
import { ownTag } from "../common/script.js";
import type { Source } from "../common/service.js";
import { BeanstoneGame, TAG } from "./element.js";
import { ATTRIBUTES } from "./settings.js";

/** What a script tag does: define the element and, if the tag stands in the body, put a game there. */
export function install(source: Source): void {
  define(TAG, BeanstoneGame, source);
  const script = ownTag();
  if (!script?.closest("body") || script.hasAttribute("data-manual")) return;

  const given = ATTRIBUTES.filter((name) => script.hasAttribute(`data-${name}`));
  // A cache plugin's bundle has neither our attributes nor our name, and stands where no game was meant to.
  // Only a copy that needs no service can have been renamed and left bare on purpose.
  const isBundled = given.length === 0 && !/(widget|beanstone)[^/]*$/i.test(script.src.split("?")[0]);
  if (isBundled && document.querySelector(TAG)) return;
  if (isBundled && source.service("")) {
    console.warn(`Beanstone's script was moved. Write <${TAG} api="https://HOST/"> where the game belongs.`);
    return;
  }

  // Turbo restores the page with the game in it, and then runs the tag again.
  const next = script.nextElementSibling;
  const element = (
    next?.matches(`${TAG}[data-placed]`) ? next : document.createElement(TAG)
  ) as BeanstoneGame;
  element.source = source;
  if (element === next) return;
  element.toggleAttribute("data-placed");
  for (const name of given) element.setAttribute(name, script.getAttribute(`data-${name}`) as string);
  script.after(element);
}
