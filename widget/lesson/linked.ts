/** Following a `<beanstone-game>` by `for="id"`. Only the game's public face is used. */
import { Fault } from "../../src/core/fault.js";
import type { Position } from "../../src/types.js";
import type { History } from "../common/history.js";

/** Its members are missing until the game's script has run and the first game is on the board. */
export interface LinkedGame extends HTMLElement {
  position?: Position;
  history?: History;
  reset?(): void;
}

/** The game that `for` names, if it names one. Once the page is whole, a wrong id throws its `Fault`. */
export function linkedGame(host: Element): LinkedGame | undefined {
  const id = host.getAttribute("for")?.trim();
  const found = id && (host.getRootNode() as Document).getElementById(id);
  if (found && found.localName === "beanstone-game") return found;
  if (!id || host.ownerDocument.readyState === "loading") return undefined;
  const says = { en: "must be the id of a <beanstone-game>.", zh: "必须是某个 <beanstone-game> 的 id。" };
  throw new Fault("for", says);
}

/** Calls `changed` whenever the linked game may have come or changed. It returns a function that stops this. */
export function watchLinked(host: Element, changed: () => void): () => void {
  const watch = new AbortController();
  const listener = ({ type, target }: Event): void => {
    const id = host.getAttribute("for")?.trim();
    if (id && (type === "DOMContentLoaded" || (target as Element).id === id)) changed();
  };
  for (const type of ["DOMContentLoaded", "beanstone-ready", "beanstone-change", "beanstone-end"])
    host.getRootNode().addEventListener(type, listener, { capture: true, signal: watch.signal });
  return () => watch.abort();
}
