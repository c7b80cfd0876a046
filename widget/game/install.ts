import { GAME_ATTRIBUTES } from "../../src/setup/game.js";
import { define } from "../common/element.js";
import { isPlacing, placeGame } from "../common/place.js";
import { ownTag } from "../common/script.js";
import type { Source } from "../common/service.js";
import { BeanstoneGame, TAG } from "./element.js";

/** What a script tag does: define the element and, if the tag stands in the body, put a game there. */
export function install(source: Source): void {
  define(TAG, BeanstoneGame, source);
  const script = ownTag();
  if (!isPlacing(script)) return;

  // A cache plugin's bundle has neither our attributes nor our name, and stands where no game was meant to.
  // Only a copy that needs no service can have been renamed and left bare on purpose.
  const isBare = !GAME_ATTRIBUTES.some((name) => script.hasAttribute(`data-${name}`));
  const isBundled = isBare && !/(widget|beanstone)[^/]*$/i.test(script.src.split("?")[0]);
  if (isBundled && document.querySelector(TAG)) return;
  if (isBundled && source.service("")) {
    console.warn(`Beanstone's script was moved. Write <${TAG} api="https://HOST/"> where the game belongs.`);
    return;
  }

  placeGame(script, TAG, GAME_ATTRIBUTES);
  const placed = script.nextElementSibling as Element;
  ((placed.querySelector(TAG) ?? placed) as BeanstoneGame).source = source;
}
