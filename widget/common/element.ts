import { Fault } from "../../src/core/fault.js";
import type { Lang } from "../../src/core/text.js";
import { type Attributes, chooseLang, faultText } from "../../src/setup/attributes.js";
import { onDay } from "../../src/setup/daily.js";
import { themeOf } from "../../src/setup/values.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import { directionOf } from "../../src/words/languages.js";
import type { Words } from "../../src/words/words.js";
import { attributesOn } from "./attributes.js";
import { ignoreHastyPresses, keepTaps } from "./button.js";
import { type Described, h, type Props, patch } from "./dom.js";
import { isEqual } from "./equal.js";
import type { Failure } from "./failure.js";
import { FREE_ROOM, measureBox, measureRoom, type Room } from "./fit.js";
import { languagesOf } from "./language.js";
import { adoptStyles, isOnDarkPage, styleView } from "./look.js";
import { type Ask, createAsk, type Source } from "./service.js";

/** On a server there is no `HTMLElement`, and the class is never used. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

let defaultSource: Source;

/**
 * What every element shares: a shadow root with a card in it, the theme, the language, the service, and a
 * message for a wrong attribute. No property may share a name with an attribute, or a framework would set
 * the property instead.
 */
export abstract class BeanstoneElement extends Base {
  /** @internal A script tag gives its element its own source, whichever script defined the element. */
  source: Source = defaultSource;
  protected readonly root: ShadowRoot = this.attachShadow({ mode: "open" });
  /** The language of explanations, teaching and messages for the author. */
  protected language: Lang = "en";
  /** The words of play. Only a game has them in another language than that. */
  protected playWords: Words = BUILT_IN.en;
  /** What the card leaves for its board, if it has one. */
  protected room: Room = FREE_ROOM;
  readonly #css: string;
  readonly #madeOn = new Date();
  #observer: ResizeObserver | undefined;
  /** What is wrong with an attribute. It stands in place of the card. */
  #message: string | undefined;
  #isQueued = false;
  #hasUpdated = false;

  constructor(css: string) {
    super();
    this.#css = css;
    ignoreHastyPresses(this.root);
    keepTaps(this);
  }

  /** Reads the attributes, when they have changed or the element has joined a page. It may throw a `Fault`. */
  protected abstract update(): void;

  /** The card, as `h("div.card", …)`. It is asked for only after an `update` that did not throw. */
  protected abstract view(): Described;

  /** Sets `language` and `playWords`, before each `update`. It may throw a `Fault`. */
  protected speak(tags: string[]): void {
    this.language = chooseLang(tags);
    this.playWords = BUILT_IN[this.language];
  }

  /** The attributes for text that the author wrote, which is in the language that they or their page name. */
  protected get authorsVoice(): Props {
    const [own, page] = languagesOf(this);
    return { lang: own || page || undefined, dir: "auto" };
  }

  /** Drops whatever is under way, when the element leaves its page or an attribute is wrong. */
  protected pause(): void {}

  /** Its attributes as they now stand. A daily puzzle stays that of the day on which the element was made. */
  protected get typed(): Attributes {
    return onDay(attributesOn(this), this.#madeOn);
  }

  /** Every failure is reported as `beanstone-error`, even one that the engine then makes good. */
  protected readonly ask: Ask = (...question) => {
    const report = ({ code, message }: Failure): void => this.emit("error", { code, message });
    const ask = createAsk(this.source, this.typed.api ?? "", report);
    return ask(...question);
  };

  connectedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    adoptStyles(this.root, this.#css, view);
    const renderInNextFrame = (): number => view.requestAnimationFrame(() => this.render());
    // The observer also tells when a hidden element is shown, which is when it can see that the theme has changed.
    // Drawing inside the observer's own callback would be reported as a loop.
    this.#observer = new view.ResizeObserver(renderInNextFrame);
    this.#observer.observe(this);
    this.queueUpdate();
    // A neighbour that fills in after this element's first drawing may take some of its height. The observer would
    // tell of that a frame too late, so measure once more before the first paint.
    renderInNextFrame();
  }

  attributeChangedCallback(): void {
    this.queueUpdate();
  }

  disconnectedCallback(): void {
    this.#observer?.disconnect();
    this.pause();
  }

  /** Attributes set one after another count as one change, so no half-made set-up is ever judged. */
  protected queueUpdate(): void {
    this.#isQueued = true;
    queueMicrotask(() => this.flush());
  }

  /** Makes a queued update now. */
  protected flush(): void {
    if (!this.#isQueued || !this.isConnected) return;
    this.#isQueued = false;
    this.#message = undefined;
    this.#hasUpdated = true;
    try {
      this.speak(languagesOf(this));
      this.update();
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.pause();
      this.#message = faultText(fault, this.typed)[this.language];
    }
    this.render();
    if (this.#message) this.emit("error", { code: "invalid_attribute", message: this.#message });
  }

  /** The room that is left for the board is known only once the card is drawn, so it may be drawn twice. */
  protected render(): void {
    if (!this.#hasUpdated) return;
    const { root } = this;
    const focused = root.activeElement;
    this.#draw();
    const room = measureRoom(root);
    if (room && !isEqual(room, this.room)) {
      this.room = room;
      this.#draw();
      // Pieces slide only when something happens to them.
      for (const animation of root.getAnimations()) animation.finish();
    }
    // If the control that had the focus has gone, the focus stays in the card.
    if (focused && !focused.isConnected && this.ownerDocument.hasFocus())
      root.querySelector<HTMLElement>(".main, [data-home]")?.focus({ preventScroll: true });
  }

  #draw(): void {
    const { root } = this;
    const theme = themeOf(this.typed);
    const card = this.#message
      ? h("div.card", { part: "game" }, h("p", { role: "alert" }, this.#message))
      : this.view();
    const lang = this.#message ? this.language : this.playWords.lang;
    Object.assign(card.props, { lang, dir: directionOf(lang) }, measureBox(this));
    card.props["data-dark"] = theme === "dark" || (theme !== "light" && isOnDarkPage(this));
    // The probe inherits the page's text colour, and its transition tells when the page changes theme.
    const probe = h("i.probe", { ontransitionend: () => this.render() }, styleView(root, this.#css));
    patch(root, [probe, card]);
  }

  /** Sends `beanstone-<name>`. A listener gets its own copy of the detail, and so can change nothing. */
  protected emit(name: string, detail: object): void {
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`beanstone-${name}`, init));
  }
}

/** @internal Defines an element, unless that has been done or there is no page. */
export function define(tag: string, element: CustomElementConstructor, source: Source): void {
  defaultSource = source;
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
