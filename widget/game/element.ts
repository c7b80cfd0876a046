import type { Position } from "../src/types.js";
import { Controller } from "./controller.js";
import type { Emit } from "./events.js";
import type { Connect } from "./service/service.js";
import { ATTRIBUTES, chooseLang, readSettings, type Settings } from "./settings.js";
import { Screen } from "./view/screen.js";

export const TAG = "beanstone-game";

/** On a server there is no `HTMLElement`, and the class is never used. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

let defaultConnect: Connect;

/**
 * `<beanstone-game>`. No property shares a name with an attribute, so every framework sets the attributes.
 */
export class BeanstoneGame extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  /** @internal A script tag gives its game its own service, whichever script defined the element. */
  connect: Connect = defaultConnect;
  readonly #screen = new Screen(this);
  #controller: Controller | undefined;
  #isQueued = false;
  #restart = false;

  /** The position on the board, once there is one. */
  get position(): Position | undefined {
    return structuredClone(this.#controller?.match?.position);
  }

  /** Starts a new game. */
  reset(): void {
    this.#restart = true;
    this.#queue();
  }

  connectedCallback(): void {
    this.#queue();
  }

  attributeChangedCallback(): void {
    this.#queue();
  }

  disconnectedCallback(): void {
    this.#controller?.pause();
  }

  /** Attributes set one after another count as one change, so no half-made setup is ever judged. */
  #queue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (this.isConnected) this.#update();
    });
  }

  #update(): void {
    const page = this.parentElement?.closest("[lang]") ?? document.documentElement;
    const lang = chooseLang([this.lang, page.getAttribute("lang"), ...navigator.languages]);
    let settings: Settings;
    try {
      settings = readSettings((name) => this.getAttribute(name), lang);
    } catch (error) {
      const { message } = error as Error;
      this.#controller?.pause();
      this.#screen.showMessage(message, lang);
      this.#emit("error", { code: "invalid_attribute", message });
      return;
    }
    const controller: Controller =
      this.#controller ??
      new Controller(settings, {
        connect: (api) => this.connect(api),
        emit: this.#emit,
        render: () => this.#screen.showGame(controller),
      });
    const restart = this.#restart;
    this.#controller = controller;
    this.#restart = false;
    controller.configure(settings, restart);
  }

  /** A listener gets its own copy, and so cannot change the game. */
  readonly #emit: Emit = (name, detail) => {
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`beanstone-${name}`, init));
  };
}

/** @internal Defines the element, unless that has been done or there is no page. */
export function define(connect: Connect): void {
  defaultConnect = connect;
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, BeanstoneGame);
}
