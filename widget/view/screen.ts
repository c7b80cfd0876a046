import type { Lang } from "../../src/words/index.js";
import type { Controller } from "../controller.js";
import css from "../styles/index.css";
import { type Child, h, patch } from "./dom.js";
import { gameView } from "./game.js";
import { onKey } from "./keyboard.js";

let sheet: CSSStyleSheet | undefined;

/** An element's shadow root: its styles, its theme and its focus. */
export class Screen {
  private readonly root: ShadowRoot;
  private redraw: (() => void) | undefined;

  constructor(host: HTMLElement) {
    // A strict CSP refuses a <style> element, but not a constructed sheet.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.root = host.attachShadow({ mode: "open" });
    this.root.adoptedStyleSheets = [sheet];
  }

  showGame(game: Controller): void {
    const { lang, theme } = game.settings;
    this.redraw = (): void => this.showGame(game);
    this.draw(lang, theme, gameView(game), (event) => onKey(event, game, this.root));
  }

  showMessage(message: string, lang: Lang): void {
    this.redraw = (): void => this.showMessage(message, lang);
    this.draw(lang, "auto", [h("p", { role: "alert" }, message)]);
  }

  private draw(
    lang: Lang,
    theme: string,
    content: Child[],
    onkeydown?: (event: KeyboardEvent) => void,
  ): void {
    const { root } = this;
    const focused = root.activeElement;
    const isDark = theme === "auto" ? isOnDarkPage(root.host) : theme === "dark";
    const props = { part: "game", lang, "data-dark": isDark, onkeydown };
    // The probe inherits the page's text colour, and its transition tells when the page changes theme.
    patch(root, [h("i.probe", { ontransitionend: this.redraw }), h("div.game", props, ...content)]);
    if (focused && !focused.isConnected && document.hasFocus()) {
      // The main button, or the status above it if a finished puzzle has none.
      const fallback = root.querySelector<HTMLElement>(".main") ?? root.querySelector<HTMLElement>(".log");
      fallback?.focus({ preventScroll: true });
    }
  }
}

/** Light text means a dark page, whatever the system prefers and however the page paints its background. */
function isOnDarkPage(host: Element): boolean {
  const { color } = getComputedStyle(host);
  const [first, second, third] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith("rgb")) return first + second + third > 420;
  // Other notations start with a lightness, or a channel, that runs to 100 in lab and lch and else to 1.
  return first > (color.startsWith("l") ? 60 : 0.6);
}
