import { attributesOf } from "../../../src/setup/attribute-table.js";
import { readLearner } from "../../../src/setup/learner.js";
import { type Look, lookOf } from "../../../src/setup/start.js";
import { readValues } from "../../../src/setup/values.js";
import boardsCss from "../../boards/styles.css";
import type { Described } from "../../common/dom.js";
import { BeanstoneElement } from "../../common/element.js";
import { Keeper } from "../keeping.js";
import { labelOfFields } from "../kept-work.js";
import { Session } from "./session.js";
import css from "./styles.css";
import { learnerView } from "./view.js";

const MOST_GAMES = 100_000;

/** `<beanstone-learner>`: cups of counters that learn a game by losing it. */
export class BeanstoneLearner extends BeanstoneElement {
  static readonly observedAttributes: readonly string[] = attributesOf("learner");

  #look: Look = lookOf(readValues({}));
  #session: Session | undefined;
  /** What the session's training is kept under. */
  #label = "";
  readonly #keeper = new Keeper(() => {
    this.#label = "";
    this.queueUpdate();
  });

  constructor() {
    super(boardsCss + css);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keeper.release();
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
    const { start, isMachineFirst, seed } = setup;
    const label = labelOfFields("learner", { ...start, isMachineFirst, seed });
    if (!this.#session || label !== this.#label) {
      this.pause();
      this.#label = label;
      const changed = (): void => {
        this.#keep();
        this.render();
      };
      this.#session = new Session(setup, changed, this.#keeper.read(label));
    }
    this.#session.resume();
    this.#keep();
  }

  #keep(): void {
    if (this.#session && this.isConnected) this.#keeper.keep(this.#label, this.#session.save());
  }

  protected pause(): void {
    this.#session?.pause();
  }

  protected view(): Described {
    return learnerView(this.#session as Session, this.#look, this.room, this.language, this.authorsVoice);
  }
}
