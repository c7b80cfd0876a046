import { attempt, Fault } from "../../src/core/fault.js";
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
import { keepIn } from "../common/keys.js";
import { type Failure, isSilence, retryLater } from "../common/service.js";
import { canRetry, failureText, TRY_AGAIN } from "../common/words.js";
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
  Question,
  Answer,
> extends BeanstoneElement {
  protected linked: LinkedGame | undefined;
  protected answer: Answer | undefined;
  /** Absent until the attributes have been read, or the game that it follows has begun. */
  protected setup: Setup | undefined;
  #question: string | undefined;
  #loading: AbortController | undefined;
  /** A `Fault` here is one that only the answer could bring to light. */
  #failure: Failure | Fault | undefined;
  #unwatch: (() => void) | undefined;
  readonly #gameObserver = new MutationObserver(() => this.queueUpdate());

  constructor() {
    super(boardsCss + css);
  }

  /** The card's class. One that is `sided` has its board at the side in a wide box, as a game does. */
  protected abstract readonly kind: string;

  /** One of the readers in `src/setup`. It may throw a `Fault`. */
  protected abstract read(attributes: Attributes, followed?: Followed): Setup;

  /** `undefined` keeps the last answer, and `null` drops it. It may throw a `Fault`. */
  protected abstract question(setup: Setup): Question | undefined | null;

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
    this.#gameObserver.disconnect();
  }

  protected update(): void {
    const linked = linkedGame(this);
    this.linked = linked;
    if (linked) this.#gameObserver.observe(linked, { attributes: true });
    // A game that is yet to begin, or that is showing a fault of its own, is waited for.
    const followed = linked && followedIn(linked);
    if (this.typed.for && !followed) return;
    this.setup = this.read(this.typed, followed);
    const question = this.question(this.setup);
    if (question === null) {
      this.pause();
      this.answer = this.#question = this.#failure = undefined;
    } else if (question && JSON.stringify(question) !== this.#question) this.#pose(question);
    else if (this.#failure instanceof Fault) throw this.#failure;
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
    // After a silence the question stays open.
    if (outcome.failure && isSilence(outcome.failure as Failure)) retryLater(this.#retry, loading.signal);
    else this.#loading = undefined;
    this.answer = outcome.answer;
    this.#failure = outcome.failure;
    this.queueUpdate();
  }

  readonly #retry = (): void => {
    this.#question = undefined;
    this.queueUpdate();
  };

  protected view(): Described {
    const failure = this.#failure as Failure | undefined;
    const content = failure
      ? [
          h("p", { role: "alert" }, this.say(failureText(failure))),
          canRetry(failure) && button(".main", this.say(TRY_AGAIN), this.#retry),
        ]
      : this.answer
        ? this.content(this.answer)
        : this.waiting();
    const heading = this.typed.heading ?? this.say(this.name());
    const keys = { tabindex: -1, onkeydown: stepByKey, onkeyup: keepIn };
    const props = { part: "game", role: "group", "aria-label": heading, ...keys };
    return h(`div.card.${this.kind}`, props, h("b.title", { part: "title" }, heading), ...content);
  }

  protected get look(): Look {
    return lookOf(this.setup?.values ?? readValues({}));
  }

  protected readonly say = (text: Text): string => text[this.language];

  /** A listener that makes a change and shows it. */
  protected act<Args extends unknown[]>(change: (...args: Args) => void): (...args: Args) => void {
    return (...args): void => {
      change(...args);
      this.render();
    };
  }

  /** The rule, in the author's words if there are any. */
  protected ruleView(position: Position, usual = describeRules(position, this.look)): Child {
    const rule = this.look.rule ?? this.say(usual);
    return rule && h("p", { part: "rule" }, rule);
  }

  protected async positionOf({ start, deal }: Start, signal: AbortSignal): Promise<Position> {
    return deal ? this.ask("deal", deal, ({ positions }) => checkSent(positions[0]), signal) : start;
  }

  /** The attributes that give a link, or an element inside this one, the same look. */
  protected get lookAttributes(): Attributes {
    return { ...writeLook(this.setup?.values.look ?? {}), lang: this.language };
  }

  protected link(attributes: object): string {
    return linkTo(this.source.service(this.typed.api ?? ""), { ...this.lookAttributes, ...attributes });
  }
}

/** Nothing while the game is yet to begin, or has a fault of its own. */
function followedIn(linked: LinkedGame): Followed | undefined {
  const start = linked.history?.start ?? linked.position;
  const setup = attempt(() => readGame(attributesOn(linked)));
  return start && !(setup instanceof Fault) ? toFollowed(setup, start) : undefined;
}
