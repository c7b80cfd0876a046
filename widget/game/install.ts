import { type BeanstoneGame, define, TAG } from "./element.js";
import type { Connect } from "./service/service.js";
import { ATTRIBUTES } from "./settings.js";

/** What a script tag does: define the element and, if the tag stands in the body, put a game there. */
export function install(connect: Connect): void {
  define(connect);
  const script = document.currentScript;
  if (!script?.closest("body") || script.hasAttribute("data-manual")) return;

  const game = document.createElement(TAG) as BeanstoneGame;
  game.connect = connect;
  for (const name of ATTRIBUTES) {
    const value = script.getAttribute(`data-${name}`);
    if (value !== null) game.setAttribute(name, value);
  }
  script.after(game);
}
