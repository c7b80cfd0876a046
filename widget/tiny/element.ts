import { directionOf } from "../../src/words/languages.js";
import { keepTaps } from "../common/button.js";
import { h, patch } from "../common/dom.js";
import { languagesOf } from "../common/language.js";
import { adoptStyles, isOnDarkPage, styleView } from "../common/look.js";
import { folderSource, ownFolder } from "../common/script.js";
import { fitPieces } from "./board.js";
import { cardView } from "./card.js";
import { Controller } from "./controller.js";
import { ATTRIBUTES, POSITION } from "./scope.js";
import { readSettings, type Settings } from "./settings.js";
import css from "./styles.css";

const source = folderSource(ownFolder());

/** `<beanstone-tiny>` */
export class BeanstoneTiny extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #controller = new Controller({
    source,
    settings: (): Settings => readSettings((name) => this.getAttribute(name) ?? ""),
    render: (): void => this.#render(),
    focusOffer: (): void => this.#root.querySelector<HTMLElement>(".main")?.focus(),
    emit: (name, detail): void => {
      const init = { detail: structuredClone(detail), bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`beanstone-${name}`, init));
    },
  });

  readonly #sizeWatcher = new ResizeObserver(() => this.#render());
  /** Nothing is asked until the game comes near the screen. */
  readonly #screenWatcher: IntersectionObserver = new IntersectionObserver(
    (entries) => {
      if (!entries.pop()?.isIntersecting) return;
      this.#screenWatcher.disconnect();
      this.#controller.goOn();
    },
    { rootMargin: "300px" },
  );

  connectedCallback(): void {
    keepTaps(this);
    adoptStyles(this.#root, css, window);
    this.#speak();
    this.#render();
    this.#sizeWatcher.observe(this);
    this.#screenWatcher.observe(this);
  }

  disconnectedCallback(): void {
    this.#sizeWatcher.disconnect();
    this.#screenWatcher.disconnect();
    this.#controller.runner.cancel();
  }

  attributeChangedCallback(name: string, before: string, now: string): void {
    const controller = this.#controller;
    if (before === now) return;
    if (this.isConnected) this.#speak();
    if (!controller.game) return;
    if (["first", ...POSITION].includes(name)) controller.restart();
    else controller.goOn();
  }

  #speak(): void {
    const { loader, settings } = this.#controller;
    loader.follow(languagesOf(this), settings.words);
  }

  #render(): void {
    const root = this.#root;
    const focused = root.activeElement;
    const controller = this.#controller;
    const { theme } = controller.settings;
    const lang = controller.loader.phrasebook?.lang ?? "en";
    const [own, page] = languagesOf(this);
    const isDark = theme === "dark" || (theme !== "light" && isOnDarkPage(this));
    patch(root, [
      // The probe inherits the page's text colour, and its transition tells when the page changes theme.
      h("i", { ontransitionend: () => this.#render() }, styleView(root, css)),
      h(
        "div.card",
        { part: "game", lang, dir: directionOf(lang), "data-dark": isDark },
        ...cardView(controller, own || page),
      ),
    ]);
    const board = root.querySelector<HTMLElement>(".board");
    if (board) fitPieces(board);
    if (focused && !focused.isConnected) board?.focus();
  }
}
