import { attributesOf } from "../../../src/setup/attribute-table.js";
import { readLearner } from "../../../src/setup/learner.js";
import { type Look, lookOf } from "../../../src/setup/start.js";
import { readValues } from "../../../src/setup/values.js";
import boardsCss from "../../boards/styles.css";
import type { Described } from "../../common/dom.js";
import { BeanstoneElement } from "../../common/element.js";
import { isEqual } from "../../common/equal.js";
import { Session } from "./session.js";
import css from "./styles.css";
import { learnerView } from "./view.js";

const MOST_GAMES = 100_000;

/** `<beanstone-learner>`: cups of counters that learn a game by losing it. */
export class BeanstoneLearner extends BeanstoneElement {
  static readonly observedAttributes: readonly string[] = attributesOf("learner");

  #look: Look = lookOf(readValues({}));
  #session: Session | undefined;

  constructor() {
    super(boardsCss + css);
  }

  /** A copy: for each size from 1, the amounts whose counters are still in its cup, rising. */
  get cups(): number[][] {
    this.flush();
    return structuredClone(this.#session?.machine.cups ?? []);
  }

  /** Plays so many practice games, at once. */
  async train(games: number): Promise<void> {
    this.flush();
    if (!Number.isInteger(games) || games < 0 || games > MOST_GAMES)
      throw new RangeError(`games must be a whole number from 0 to ${MOST_GAMES}.`);
    if (!this.#session) throw new Error("The learner must be in a page, with no wrong attribute.");
    if (games > 0) this.#session.train(games);
  }

  /** Fills the cups again. */
  reset(): void {
    this.flush();
    this.#session?.refill();
  }

  /** A new look or language keeps what has been learnt. */
  protected update(): void {
    const { values, ...setup } = readLearner(this.typed);
    this.#look = lookOf(values);
    if (!this.#session || !isEqual(setup, this.#session.setup)) {
      this.pause();
      this.#session = new Session(setup, () => this.render());
    }
    this.#session.resume();
  }

  protected pause(): void {
    this.#session?.pause();
  }

  protected view(): Described {
    return learnerView(this.#session as Session, this.#look, this.room, this.language);
  }
}
