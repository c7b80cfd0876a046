import { BeanstoneError } from "../../src/core/error.js";
import { GAME_ATTRIBUTES, readGame } from "../../src/setup/game.js";
import type { Play, Position } from "../../src/types.js";
import { wordsFrom } from "../../src/words/built-in.js";
import { teachingLang } from "../../src/words/languages.js";
import { phrase } from "../../src/words/words.js";
import boardsCss from "../boards/styles.css";
import type { Described } from "../common/dom.js";
import { BeanstoneElement } from "../common/element.js";
import { isEqual } from "../common/equal.js";
import { WordsLoader } from "../common/language.js";
import { Controller } from "./controller.js";
import type { History } from "./events.js";
import { frameView } from "./frame.js";
import css from "./styles.css";

export const TAG = "beanstone-game";

/** `<beanstone-game>` */
export class BeanstoneGame extends BeanstoneElement {
  static readonly observedAttributes: readonly string[] = GAME_ATTRIBUTES;

  #controller: Controller | undefined;
  readonly #loader = new WordsLoader(
    (language) => this.source.catalogue(language, this.typed.api ?? ""),
    () => this.queueUpdate(),
  );
  #mustRestart = false;
  /** False while the element is out of its page, or an attribute is wrong. */
  #isPlayable = false;
  /** The height in px that the board of one start was given, when its words came. */
  #heldBoard: { start: Position; height: number } | undefined;

  constructor() {
    super(boardsCss + css);
  }

  /** The position on the board, once there is one. */
  get position(): Position | undefined {
    return structuredClone(this.#controller?.match?.position);
  }

  /** The game so far, once there is one. */
  get history(): History | undefined {
    return structuredClone(this.#controller?.match?.history);
  }

  /** Starts a new game. */
  reset(): void {
    this.#mustRestart = true;
    this.queueUpdate();
  }

  /**
   * Makes a move for the person whose turn it is.
   *
   * @throws an `Error` whose `code` is `illegal_move`, and whose message is a sentence for the player
   */
  play(move: Play): void {
    this.flush();
    // `Object` makes `null` an empty move, which is refused like any other wrong one.
    const refusal = this.#isPlayable ? this.#controller?.play(Object(move)) : phrase("refusal.noGame");
    if (refusal) throw new BeanstoneError("illegal_move", this.playWords.say(refusal));
  }

  protected speak(tags: string[]): void {
    const loader = this.#loader;
    loader.follow(tags, this.typed.words ?? "");
    this.playWords = wordsFrom(loader.phrasebook);
    this.language = teachingLang(loader.language);
    if (loader.fault) throw loader.fault;
  }

  protected update(): void {
    const settings = {
      ...readGame(this.typed),
      lang: this.language,
      words: this.playWords,
      api: this.typed.api,
    };
    const restart = this.#mustRestart;
    this.#mustRestart = false;
    this.#isPlayable = true;
    this.#controller ??= new Controller(settings, {
      ask: this.ask,
      emit: (name, detail): void => this.emit(name, detail),
      render: (): void => this.render(),
    });
    this.#controller.configure(settings, restart);
  }

  protected pause(): void {
    this.#isPlayable = false;
    this.#controller?.pause();
  }

  protected view(): Described {
    const controller = this.#controller as Controller;
    const held = this.#heldBoard;
    const card = frameView(controller, {
      room: this.room,
      boardHeight: isEqual(held?.start, controller.settings.beginning.start) ? held?.height : undefined,
      authorsVoice: this.authorsVoice,
      setLevel: (level) => this.setAttribute("level", level),
    });
    card.props["data-waiting"] = !this.#loader.phrasebook;
    return card;
  }

  /** The words that come may take more lines than were kept for them, or fewer. The board makes up the difference. */
  protected render(): void {
    const wasWaiting = this.root.querySelector("[data-waiting]:not([data-fit])");
    const before = wasWaiting && heightOf(this);
    super.render();
    const board = this.root.querySelector(".board");
    if (!before || !board || !this.#loader.phrasebook) return;
    const { start } = (this.#controller as Controller).settings.beginning;
    this.#heldBoard = { start, height: heightOf(board) + before - heightOf(this) };
    super.render();
  }
}

/** In px, whatever transform the page has. A hidden element has none. */
function heightOf(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).height);
}
