import { paragraph, type Text } from "../../../src/core/text.js";
import { describeRules } from "../../../src/games/describe.js";
import { attributesOf, ELEMENTS } from "../../../src/setup/elements.js";
import { type LearnerSetup, readLearner } from "../../../src/setup/learner.js";
import { type Look, lookOf } from "../../../src/setup/start.js";
import { readValues } from "../../../src/setup/values.js";
import type { Move } from "../../../src/types.js";
import { actionsView, keyHandlers } from "../../boards/actions.js";
import type { Scene } from "../../boards/board.js";
import { boardView, sceneOf } from "../../boards/scene.js";
import boardsCss from "../../boards/styles.css";
import { button } from "../../common/button.js";
import { type Described, h } from "../../common/dom.js";
import { BeanstoneElement } from "../../common/element.js";
import type { Failure } from "../../common/service.js";
import { failureText } from "../../common/words.js";
import { Chart, type Mark } from "../table/chart.js";
import { cupsView } from "./cups.js";
import { progressView } from "./progress.js";
import { Session } from "./session.js";
import css from "./styles.css";
import { agreementText, boutText, runText } from "./words.js";

const MOST_GAMES = 100_000;
/** Of the board's height. The cups have the rest. */
const PILE_SHARE = 0.38;

/** `<beanstone-learner>`: cups of counters that learn a game by losing it. */
export class BeanstoneLearner extends BeanstoneElement {
  static readonly observedAttributes: readonly string[] = attributesOf("learner");

  #setup: Omit<LearnerSetup, "values"> | undefined;
  #look: Look = lookOf(readValues({}));
  #session: Session | undefined;
  /** The won-and-lost table, while it lies beside the cups. It is for the reader: the machine never sees it. */
  #marks: Mark[] | undefined;
  /** What is said of the table, until something else happens. */
  #remark: Text | undefined;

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
    this.pause();
    this.#session = undefined;
    this.queueUpdate();
    this.flush();
  }

  /** A new look or language keeps what has been learnt. */
  protected update(): void {
    const { values, ...setup } = readLearner(this.typed);
    this.#look = lookOf(values);
    if (JSON.stringify(setup) !== JSON.stringify(this.#setup)) {
      this.pause();
      this.#setup = setup;
      this.#session = this.#marks = undefined;
    }
    this.#remark = undefined;
    this.#session ??= new Session(setup, () => {
      this.#remark = undefined;
      this.render();
    });
    this.#session.resume();
  }

  protected pause(): void {
    this.#session?.pause();
  }

  protected view(): Described {
    const session = this.#session as Session;
    const { machine, bout, run } = session;
    const { language: lang, room } = this;
    const scene = this.#sceneOf(session);
    const play = (move: Move): void => session.play(move);
    const name = this.#look.heading || ELEMENTS.learner.name[lang];
    const rule = this.#look.rule ?? describeRules(machine.start, scene)[lang];
    const cupsRoom = { ...room, height: room.height - scene.room.height };
    const practise = (games: number): Described =>
      button("", `${games}`, () => session.practise(games), {
        "aria-label": { en: `Practise ${games}`, zh: `练习 ${games} 局` }[lang],
      });
    const newGame = !run?.left && ((): void => session.newGame());
    return h(
      "div.card.learner",
      {
        part: "game",
        role: "group",
        "aria-label": name,
        "--cups": machine.cups.length,
        ...keyHandlers(scene, play),
      },
      h(
        "div.row.head",
        {},
        h("b", { part: "title" }, name),
        button("", { en: "Table", zh: "胜负表" }[lang], () => this.#toggleTable(session), {
          "aria-pressed": !!this.#marks,
        }),
        button(
          "",
          { en: "Refill", zh: "装满" }[lang],
          machine.results.length > 0 && ((): void => this.reset()),
        ),
      ),
      h("p.rule", { part: "rule" }, rule),
      boardView({ ...scene, play }, { "data-fixed": true }, cupsView(session, this.#marks, cupsRoom, lang)),
      h(
        "p.said",
        { role: "status", part: "status", tabindex: -1 },
        (this.#remark ?? this.#statusOf(session))[lang],
      ),
      bout && !bout.result
        ? actionsView(scene, play)
        : h(
            "div.row.actions.ended",
            {},
            button(".main", { en: "Play the machine", zh: "和机器玩一局" }[lang], newGame),
          ),
      progressView(machine.results, lang),
      h(
        "div.row.practice",
        {},
        h("span", {}, { en: "Practice games", zh: "让它练几局" }[lang]),
        ...[1, 10, 100].map(practise),
      ),
    );
  }

  #sceneOf(session: Session): Scene {
    const { machine, bout, draft, isOpen } = session;
    const { start = machine.start, turns = [], isMachinesTurn } = bout ?? {};
    const height = PILE_SHARE * this.room.height;
    const choose = (chosen?: Move): void => {
      session.draft = chosen;
      this.render();
    };
    return sceneOf({
      ...this.#look,
      start,
      turns,
      firstSide: (turns.length + (isMachinesTurn ? 1 : 0)) % 2,
      draft,
      isOpen,
      choose,
      room: { ...this.room, height, sure: height, least: 0.5 },
      lang: this.language,
    });
  }

  #statusOf({ machine, bout, run }: Session): Text {
    if (bout && !run) return boutText(bout);
    if (run?.left)
      return { en: "It is practising against a random player…", zh: "机器正在和随机乱走的陪练下……" };
    const told = runText(machine.results.slice(run?.from));
    return this.#marks ? paragraph([told, agreementText(machine, this.#marks)]) : told;
  }

  async #toggleTable({ machine }: Session): Promise<void> {
    const setup = this.#setup;
    const position = machine.start;
    const wasShown = !!this.#marks;
    this.#marks = this.#remark = undefined;
    try {
      const marks =
        !wasShown && (await this.ask("table", position, ({ rows }) => new Chart({ position, rows }).marks));
      if (marks && setup === this.#setup) {
        this.#marks = marks;
        this.#remark = agreementText(machine, marks);
      }
    } catch (failure) {
      this.#remark = failureText(failure as Failure);
    }
    this.render();
  }
}
