/** `beanstone/widget`: asks the service named by `api`, and without one loads the engine as its own chunk. */
import { define } from "../common/element.js";
import { BeanstoneGame, TAG } from "../game/element.js";
import type { BeanstoneEventMap } from "../game/events.js";
import { source } from "./package-source.js";

export type { Player } from "../common/history.js";
export type { BeanstoneEventMap, Help, History } from "../game/events.js";
export type { BeanstoneAttributes, TinyAttributes } from "../jsx.js";
export { BeanstoneGame };

declare global {
  interface HTMLElementTagNameMap {
    "beanstone-game": BeanstoneGame;
  }
  interface GlobalEventHandlersEventMap extends BeanstoneEventMap {}
}

define(TAG, BeanstoneGame, source);
