import type { Piece } from "../../src/core/pieces.js";
import type { Fault } from "../../src/core/rules.js";
import type { Text } from "../../src/core/text.js";
import { RULES } from "../../src/games/rules.js";
import { isFault } from "../../src/games/set-up.js";
import { plain } from "../../src/input/spelling.js";
import { readPosition } from "../../src/input/typed.js";
import type { DealRequest, Position } from "../../src/types.js";
import { must, readPiece } from "../common/attributes.js";
import { button } from "../common/button.js";
import { readDeal } from "../common/deal.js";
import { type Child, type Described, h } from "../common/dom.js";
import { BeanstoneElement } from "../common/element.js";
import { keepIn } from "../common/keys.js";
import type { Failure } from "../common/service.js";
import { canRetry, failureText, TRY_AGAIN } from "../common/words.js";
import { bringGame } from "./game-script.js";
import { linkTo } from "./link.js";
import { type LinkedGame, linkedGame, watchLinked } from "./linked.js";
import css from "./styles/index.css";

/** A position, or the deal that is to give one. */
export type Start = Position | DealRequest;

/**
 * A teaching element turns its attributes, or the game that it follows, into a question, and shows the answer.
 * It asks again only when the question changes, so that a new theme or language keeps the reader's work.
 */
export abstract class LessonElement<Question, Answer> extends BeanstoneElement {
  protected linked: LinkedGame | undefined;
  protected answer: Answer | undefined;
  #piece: Piece | undefined;
  #question: string | undefined;
  #loading: AbortController | undefined;
  /** A `Fault` here is one that only the answer could bring to light. */
  #failure: Failure | Fault | undefined;
  #unwatch: (() => void) | undefined;

  constructor() {
    super(css);
  }

  /** `undefined` while there is nothing new to ask. It may throw a `Fault`. */
  protected abstract question(): Question | undefined;

  protected abstract load(question: Question, signal: AbortSignal): Promise<Answer>;

  /** The heading, unless the `heading` attribute gives one. */
  protected abstract name(): Text;

  protected abstract content(answer: Answer): Child[];

  /** What stands in the card until there is an answer. */
  protected waiting(): Child[] {
    return [h("p", {}, "…")];
  }

  connectedCallback(): void {
    super.connectedCallback();
    this.#unwatch = watchLinked(this, () => this.queueUpdate());
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatch?.();
  }

  protected update(): void {
    this.linked = linkedGame(this);
    if (this.linked) bringGame();
    this.#piece = readPiece((name) => this.get(name) || (this.linked?.getAttribute(name) ?? ""));
    if (this.get("for") && !this.linked?.position) return;
    const question = this.question();
    if (question && JSON.stringify(question) !== this.#question) this.#pose(question);
    else if (isFault(this.#failure)) throw this.#failure;
  }

  protected pause(): void {
    if (this.#loading) this.#question = undefined;
    this.#loading?.abort();
  }

  async #pose(question: Question): Promise<void> {
    this.pause();
    const loading = new AbortController();
    this.#loading = loading;
    this.#failure = undefined;
    this.#question = JSON.stringify(question);
    const outcome = await this.load(question, loading.signal).then(
      (answer) => ({ answer, failure: undefined }),
      (failure: Failure | Fault) => ({ answer: undefined, failure }),
    );
    if (loading.signal.aborted) return;
    this.#loading = undefined;
    this.answer = outcome.answer;
    this.#failure = outcome.failure;
    this.queueUpdate();
  }

  protected view(): Described {
    const failure = this.#failure as Failure | undefined;
    const retry = this.act(() => {
      this.#question = undefined;
      this.queueUpdate();
    });
    const content = failure
      ? [
          h("p", { role: "alert" }, this.say(failureText(failure))),
          canRetry(failure) && button(".main", this.say(TRY_AGAIN), retry),
        ]
      : this.answer
        ? this.content(this.answer)
        : this.waiting();
    const heading = this.get("heading") || this.say(this.name());
    const props = { part: "game", role: "group", "aria-label": heading, onkeydown: keepIn, onkeyup: keepIn };
    return h("div.card", props, h("b.title", { part: "title" }, heading), ...content);
  }

  protected readonly say = (text: Text): string => text[this.language];

  /** A listener that makes a change and shows it. */
  protected act<Args extends unknown[]>(change: (...args: Args) => void): (...args: Args) => void {
    return (...args): void => {
      change(...args);
      this.render();
    };
  }

  protected pieceOf({ game }: Position): Piece {
    return this.#piece ?? RULES[game].piece;
  }

  /** What the element's own attributes describe. */
  protected ownStart(): Start {
    return plain(this.get("piles")) === "random" ? readDeal(this.get) : must(readPosition(this.get));
  }

  protected async positionOf(start: Start, signal: AbortSignal): Promise<Position> {
    return "piles" in start ? start : this.ask("deal", start, ({ positions }) => positions[0], signal);
  }

  protected link(attributes: object): string {
    const service = this.source.service(this.get("api"));
    return linkTo(service, { piece: this.#piece, lang: this.language, ...attributes });
  }
}
