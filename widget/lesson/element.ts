import { Fault, orFault } from "../../src/core/fault.js";
import type { Text } from "../../src/core/text.js";
import { describeRules } from "../../src/games/describe.js";
import type { Attributes } from "../../src/setup/attributes.js";
import { type Followed, readGame, toFollowed } from "../../src/setup/game.js";
import { checkSent, type Look, lookOf, type Start } from "../../src/setup/start.js";
import { readValues, type Values, writeLook } from "../../src/setup/values.js";
import type { Position } from "../../src/types.js";
import boardsCss from "../boards/styles.css";
import { attributesOn } from "../common/attributes.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { BeanstoneElement } from "../common/element.js";
import { isEqual } from "../common/equal.js";
import { isLong } from "../common/figure.js";
import { keepIn } from "../common/keys.js";
import { Runner } from "../common/runner.js";
import { failurePhrase } from "../common/words.js";
import type { Change } from "./confirm.js";
import { stepByKey } from "./controls.js";
import { linkTo } from "./link.js";
import { type LinkedGame, linkedGame, watchLinked } from "./linked.js";
import css from "./styles.css";

/**
 * A teaching element turns its attributes, or the game that it follows, into a question, and shows the answer.
 * It asks again only when the question changes, so that a new theme or language keeps the reader's work.
 */
export abstract class LessonElement<
  Setup extends { values: Values },
  Asked extends object,
  Answer,
> extends BeanstoneElement {
  protected linked: LinkedGame | undefined;
  protected answer: Answer | undefined;
  /** Absent until the attributes have been read, or the game that it follows has begun. */
  protected setup: Setup | undefined;
  /** The question that has been answered, or is being. */
  #asked: Asked | undefined;
  /** A fault in the attributes that only the answer could bring to light. */
  #lateFault: Fault | undefined;
  readonly #runner = new Runner(() => this.queueUpdate());
  #unwatch: (() => void) | undefined;
  readonly #gameObserver = new MutationObserver(() => this.queueUpdate());
  /** After a move the focus is in the game, and the page keys must still step through this element. */
  readonly #onGameKey = (event: KeyboardEvent): void => {
    if (event.key.startsWith("Page")) stepByKey(event, this.root);
  };

  constructor() {
    super(boardsCss + css);
  }

  /** The card's class. One that is `sided` has its board at the side in a wide box, as a game does. */
  protected abstract readonly kind: string;

  /** One of the readers in `src/setup`. It may throw a `Fault`. */
  protected abstract read(attributes: Attributes, followed?: Followed): Setup;

  /** All that the answer depends on, as plain data. It changes nothing, and may throw a `Fault`. */
  protected abstract question(setup: Setup): Asked;

  /** The last answer stays on show meanwhile. It may reject with a `Failure` or a `Fault`. */
  protected abstract load(question: Asked, signal: AbortSignal): Promise<Answer>;

  /** The heading, unless the `heading` attribute gives one. */
  protected abstract name(): Text;

  protected abstract content(answer: NonNullable<Answer>): Child[];

  /** What follows from an update, or from the reader's doing, besides the drawing: keeping their work, say. */
  protected settle(): void {}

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
    this.#follow(undefined);
  }

  #follow(game: LinkedGame | undefined): void {
    if (game === this.linked) return;
    this.#gameObserver.disconnect();
    this.linked?.removeEventListener("keydown", this.#onGameKey);
    this.linked = game;
    if (!game) return;
    this.#gameObserver.observe(game, { attributes: true });
    game.addEventListener("keydown", this.#onGameKey);
  }

  protected update(): void {
    const linked = linkedGame(this);
    this.#follow(linked);
    // A game that is yet to begin, or that is showing a fault of its own, is waited for.
    const followed = linked && followedIn(linked);
    if (this.typed.for && !followed) return;
    this.setup = this.read(this.typed, followed);
    const question = this.question(this.setup);
    if (!isEqual(question, this.#asked)) this.#pose(question);
    else if (this.#lateFault) throw this.#lateFault;
    this.settle();
  }

  /** A question that is still open is asked again at the next update. */
  protected pause(): void {
    if (this.#runner.isWaiting || this.#runner.failure) this.#asked = undefined;
    this.#runner.cancel();
  }

  #pose(question: Asked): void {
    this.#asked = structuredClone(question);
    this.#lateFault = undefined;
    this.#runner.run(async (signal) => {
      try {
        const answer = await this.load(question, signal);
        signal.throwIfAborted();
        this.answer = answer;
      } catch (thrown) {
        signal.throwIfAborted();
        this.answer = undefined;
        if (!(thrown instanceof Fault)) throw thrown;
        this.#lateFault = thrown;
      }
    });
  }

  protected view(): Described {
    const heading = this.typed.heading ?? this.say(this.name());
    const onkeydown = (event: KeyboardEvent): void => {
      keepIn(event);
      stepByKey(event, this.root);
    };
    const keys = { tabindex: -1, onkeydown, onkeyup: keepIn };
    const props = { part: "game", role: "group", "aria-label": heading, ...keys };
    return h(
      `div.card.${this.kind}`,
      props,
      h("b.title", { part: "title", ...(this.typed.heading && this.authorsVoice) }, heading),
      ...this.#body(),
    );
  }

  #body(): Child[] {
    const { failure, retry } = this.#runner;
    if (!failure) return this.answer ? this.content(this.answer) : this.waiting();
    return [
      h("p", { role: "alert" }, this.playWords.say(failurePhrase(failure))),
      !failure.isRefusal && button(".main", this.playWords.say("card.tryAgain"), retry),
    ];
  }

  protected get look(): Look {
    return lookOf(this.setup?.values ?? readValues({}));
  }

  protected readonly say = (text: Text): string => text[this.language];

  /** A listener that makes a change and shows it. */
  protected act<Args extends unknown[]>(change: (...args: Args) => void): (...args: Args) => void {
    return (...args): void => {
      change(...args);
      if (this.isConnected) this.settle();
      this.render();
    };
  }

  protected readonly change: Change = (change, focus) => {
    this.act(change)();
    if (focus) this.root.querySelector<HTMLElement>(focus)?.focus();
  };

  /** The rule, in the author's words if there are any. */
  protected ruleView(position: Position, usual = describeRules(position, this.look)): Described | undefined {
    const rule = this.look.rule ?? this.say(usual);
    return rule
      ? h(
          "p",
          { part: "rule", "data-long-rule": isLong(rule), ...(this.look.rule && this.authorsVoice) },
          rule,
        )
      : undefined;
  }

  protected async positionOf({ start, deal }: Start, signal: AbortSignal): Promise<Position> {
    return deal ? this.ask("deal", deal, ({ positions }) => checkSent(positions[0]), signal) : start;
  }

  /** The attributes that give a link, or an element inside this one, the same look. */
  protected get lookAttributes(): Attributes {
    return { ...writeLook(this.setup?.values.look ?? {}), lang: this.language };
  }

  protected link(attributes: object, look = this.lookAttributes): string {
    return linkTo(this.source.service(this.typed.api ?? ""), { ...look, ...attributes });
  }
}

/** Nothing while the game is yet to begin, or has a fault of its own. */
function followedIn(linked: LinkedGame): Followed | undefined {
  const start = linked.history?.start ?? linked.position;
  const setup = orFault(() => readGame(attributesOn(linked)));
  return start && !(setup instanceof Fault) ? toFollowed(setup, start) : undefined;
}
