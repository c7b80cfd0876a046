/** `beanstone/widget`: asks the service named by `api`, and without one loads the engine as its own chunk. */
import { type BeanstoneGame, define } from "../element.js";
import type { BeanstoneEventMap } from "../events.js";
import { remote } from "../service/remote.js";
import type { Service } from "../service/service.js";

export { BeanstoneGame } from "../element.js";
export type { BeanstoneEventMap, Player } from "../events.js";
export type { BeanstoneAttributes } from "../jsx.js";

declare global {
  interface HTMLElementTagNameMap {
    "beanstone-game": BeanstoneGame;
  }
  interface GlobalEventHandlersEventMap extends BeanstoneEventMap {}
}

const engine = async (): Promise<Service> => (await import("../service/local.js")).local;
const onDemand: Service = {
  move: async (...question) => (await engine()).move(...question),
  batch: async (...question) => (await engine()).batch(...question),
  why: async (...question) => (await engine()).why(...question),
};

define((api) => (api ? remote(api) : onDemand));
