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

  // A cache plugin may join this script with others, and put the bundle where no game was meant to be. Such a tag
  // has neither our attributes nor our file name.
  const isBare = !GAME_ATTRIBUTES.some((name) => script.hasAttribute(`data-${name}`));
  const isBundled = isBare && !/(widget|beanstone)[^/]*$/i.test(script.src.split("?")[0]);
  if (isBundled && document.querySelector(TAG)) return;
  // The standalone script is meant to be copied, and may have been renamed on purpose, so it goes on.
  const needsService = source.service("") !== "";
  if (isBundled && needsService) {
    console.warn(`Beanstone's script was moved. Write <${TAG} api="https://HOST/"> where the game belongs.`);
    return;
  }

  placeGame(script, TAG, GAME_ATTRIBUTES);
  // What was placed is the game, or a column around it.
  const placed = script.nextElementSibling as Element;
  const game = (placed.querySelector(TAG) ?? placed) as BeanstoneGame;
  game.source = source;
}
