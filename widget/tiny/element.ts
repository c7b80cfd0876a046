import type { Lang } from "../../src/core/text.js";
import type { RatedMove } from "../../src/types.js";
import { keepTaps } from "../common/button.js";
import { h, patch } from "../common/dom.js";
import { adoptStyles, isOnDarkPage, styleView } from "../common/look.js";
import { ask, type Failure, type Reply, refuse, sleep, WRONG } from "./ask.js";
import { fitPieces } from "./board.js";
import { cardView } from "./card.js";
import { type Game, learn, make, newGame } from "./game.js";
import { ATTRIBUTES, OPENINGS, POSITION } from "./scope.js";
import css from "./styles.css";
import { type Say, WORDS } from "./words.js";

const CHOICES = { first: ["you", "computer"], theme: ["auto", "light", "dark"] };
/** Long enough to see one's own move before the computer's. */
const PAUSE_MS = 700;

/** `<beanstone-tiny>` */
export class BeanstoneTiny extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  #game: Game | undefined;
  #failure: Failure | undefined;
  /** Counts the calls of `goOn`, so that each knows if it is the latest. The first waits for the screen. */
  #calls = 0;

  connectedCallback(): void {
    keepTaps(this);
    adoptStyles(this.#root, css, window);
    this.#render();
    new ResizeObserver(() => this.#render()).observe(this);
    const begin: IntersectionObserverCallback = (entries, observer) => {
      if (!entries.pop()?.isIntersecting) return;
      observer.disconnect();
      this.#goOn();
    };
    new IntersectionObserver(begin, { rootMargin: "300px" }).observe(this);
  }

  attributeChangedCallback(name: string, before: string, now: string): void {
    if (before === now || !this.#calls) return;
    if (name === "first" || POSITION.includes(name)) this.#game = undefined;
    this.#goOn();
  }

  readonly #get = (name: string): string => this.getAttribute(name)?.trim().toLowerCase() ?? "";
  readonly #say: Say = (word) => WORDS[word][this.#lang()];

  #lang(): Lang {
    return /^zh/i.test(this.closest<HTMLElement>("[lang]")?.lang || navigator.language) ? "zh" : "en";
  }

  #emit(name: string, detail: object): void {
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`beanstone-${name}`, init));
  }

  /** Asks about the game's position or, before it has one, about the attributes. */
  #ask(route: "moves" | "move"): Promise<Reply> {
    const get = this.#get;
    const given = (names: string[]): object =>
      Object.fromEntries(names.filter(get).map((name) => [name, get(name)]));
    const request = {
      ...(this.#game?.position ?? { ...(OPENINGS[get("game")] ?? OPENINGS.beans), ...given(POSITION) }),
      ...given(route === "move" ? ["piece", "level"] : ["piece"]),
      lang: this.#lang(),
    };
    return ask(this.getAttribute("api") ?? "", route, request, (failure) => this.#emit("error", failure));
  }

  /** What the service does not check, or would not until the computer's turn. */
  #check(): unknown {
    const get = this.#get;
    for (const [name, values] of Object.entries(CHOICES))
      if (get(name) && !values.includes(get(name))) refuse(`${name} must be ${values.join(" or ")}.`);
    if (get("piles") === "random" || get("game") === "count") refuse();
    return get("level") && this.#ask("move");
  }

  /** Asks for whatever the game is waiting for. */
  async #goOn(): Promise<void> {
    const call = ++this.#calls;
    const isStale = (): boolean => call !== this.#calls || !this.isConnected;
    // Attributes that are set one after another count as one change.
    await 0;
    if (isStale()) return;
    this.#game ??= newGame(this.#get("first") === "computer" ? "computer" : "you");
    const game = this.#game;
    this.#failure = undefined;
    this.#render();
    if (game.winner) return;
    try {
      if (!game.position || game.turn === "you") {
        const [, reply] = await Promise.all([game.position ?? this.#check(), this.#ask("moves")]);
        if (isStale()) return;
        learn(game, reply);
        this.#render();
      }
      if (game.turn === "you") return;
      const [{ move }] = await Promise.all([this.#ask("move"), sleep(PAUSE_MS)]);
      if (!isStale()) this.#tap([move as RatedMove]);
    } catch (thrown) {
      if (isStale()) return;
      const failure = thrown as Failure;
      if (failure.code === WRONG)
        failure.message = this.#say("wrong") + (failure.message || this.#say("tooMuch"));
      this.#failure = failure;
      this.#render();
      this.#emit("error", failure);
    }
  }

  readonly #tap = (moves: RatedMove[]): void => {
    const game = this.#game as Game;
    const [move, another] = moves;
    const by = game.turn;
    if (another) {
      game.offered = moves;
      this.#render();
      this.#root.querySelector<HTMLElement>(".main")?.focus();
      return;
    }
    make(game, move);
    this.#goOn();
    this.#emit("move", { by, move });
    if (game.winner) this.#emit("end", { winner: game.winner });
  };

  /** After a failure the same game goes on. */
  readonly #again = (): void => {
    if (!this.#failure) this.#game = undefined;
    this.#goOn();
  };

  #render(): void {
    const root = this.#root;
    const focused = root.activeElement;
    const theme = this.#get("theme");
    const isDark = theme === "dark" || (theme !== "light" && isOnDarkPage(this));
    patch(root, [
      // The probe inherits the page's text colour, and its transition tells when the page changes theme.
      h("i", { ontransitionend: () => this.#render() }, styleView(root, css)),
      h(
        "div.card",
        { part: "game", lang: this.#lang(), "data-dark": isDark },
        ...cardView(this.#game, this.#failure, this.#get("piece"), this.#say, this.#tap, this.#again),
      ),
    ]);
    const board = root.querySelector<HTMLElement>(".board");
    if (board) fitPieces(board);
    if (focused && !focused.isConnected) board?.focus();
  }
}
