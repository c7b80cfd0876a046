import { clip } from "../../../src/core/quote.js";
import type { Text } from "../../../src/core/text.js";
import { attributesOf } from "../../../src/setup/attribute-table.js";
import { isDaily } from "../../../src/setup/daily.js";
import { type QuizSetup, readQuiz } from "../../../src/setup/quiz.js";
import { writeSitting } from "../../../src/setup/sitting.js";
import { attributesOn } from "../../common/attributes.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { LessonElement } from "../element.js";
import { Keeper, keepsInAddress } from "../keeping.js";
import type { LinkedGame } from "../linked.js";
import type { QuizController, QuizHost } from "./controller.js";
import { labelOf } from "./label.js";
import { openQuiz, type QuizRequest } from "./open.js";
import { questionView, waitingView } from "./question.js";
import { reportView } from "./report.js";
import type { Screen } from "./screen.js";
import { NAMELESS } from "./words.js";

interface LabelledRequest extends QuizRequest {
  label: string;
  /** It goes up whenever the same quiz is to be opened again. */
  round: number;
}

/** A quiz, with the request that it was opened for. The attributes may have changed since. */
interface Opened {
  request: LabelledRequest;
  quiz: QuizController;
}

/**
 * `<beanstone-quiz>`: first or second? Then prove it against the perfect player.
 * It joins the controller to the page: the game inside it, the address, the tab's title and the views.
 */
export class BeanstoneQuiz extends LessonElement<QuizSetup, LabelledRequest, Opened> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("quiz")];

  protected readonly kind = "quiz";
  protected readonly read = readQuiz;
  readonly #keeper = new Keeper(() => this.#openAgain());
  #round = 0;
  /** What this quiz has put before the tab's title. */
  #titlePrefix = "";

  constructor() {
    super();
    const follow = this.act(() => {
      const history = this.#game?.history;
      if (history) this.answer?.quiz.follow(history);
    });
    // Homework must outlast a dropped connection, so the spare engine is fetched while there still is one.
    this.root.addEventListener("beanstone-ready", () => this.source.engine().catch(() => {}));
    this.root.addEventListener("beanstone-change", follow);
    this.root.addEventListener("beanstone-help", follow);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keeper.release();
    this.#showInTitle("");
  }

  protected question(setup: QuizSetup): LabelledRequest {
    const { deal, deals, results } = setup;
    const daily = isDaily(attributesOn(this));
    const rules = attributesOn(this.linked ?? this);
    const label = labelOf(setup, rules, daily);
    return { deal, deals, results, isDaily: daily, typedTarget: rules.target, label, round: this.#round };
  }

  protected async load(request: LabelledRequest, signal: AbortSignal): Promise<Opened> {
    // The last quiz must not stay on show, to be answered or kept under its own label.
    this.answer = undefined;
    const host: QuizHost = {
      ask: this.ask,
      render: () => this.render(),
      done: (detail) => this.emit("done", detail),
    };
    const kept = request.results ? undefined : this.#keeper.read(request.label);
    return { request, quiz: await openQuiz(request, kept, host, signal) };
  }

  #openAgain(): void {
    this.answer = undefined;
    this.#round++;
    this.queueUpdate();
  }

  get #game(): LinkedGame | null {
    return this.root.querySelector("beanstone-game");
  }

  protected update(): void {
    const quiz = this.answer?.quiz;
    // The game has been off the screen, as it is while an attribute is wrong.
    if (quiz?.opening && !this.#game) quiz.putUpGame();
    super.update();
  }

  protected settle(): void {
    const ownsTitle = keepsInAddress() || this.closest("dialog[data-beanstone]");
    this.#showInTitle(ownsTitle ? this.#pupil : "");
    if (!this.answer || this.answer.request.results) return;
    const { request, quiz } = this.answer;
    // Damaged work is left in the address until there is new work to take its place.
    if (quiz.attempts.length > 0)
      this.#keeper.keep(request.label, this.#codeOf(quiz), { isUnsent: quiz.hasUnsentWork });
  }

  /** The one form of the work, whether it is kept or handed in. */
  #codeOf({ sitting }: QuizController): string {
    const quiz = { ...sitting.quiz, ...this.lookAttributes, heading: this.typed.heading };
    return writeSitting({ ...sitting, quiz });
  }

  /** A teacher with thirty tabs open can tell whose each is. */
  #showInTitle(pupil: string): void {
    const prefix = pupil && `${pupil.replace(/\s+/g, " ")} · `;
    if (prefix !== this.#titlePrefix) document.title = prefix + document.title.replace(this.#titlePrefix, "");
    this.#titlePrefix = prefix;
  }

  get #pupil(): string {
    const name = this.answer?.request.results ? this.typed.pupil : this.answer?.quiz.pupil;
    return clip(name?.trim() ?? "");
  }

  protected name(): Text {
    return { en: "First or second?", zh: "先走还是后走？" };
  }

  /** Each stage has its own card. A report is headed by the pupil's name, and scrolls. */
  protected view(): Described {
    const card = super.view();
    if (this.answer?.quiz.opening) return { ...card, selector: "div.card.quiz.playing" };
    if (!this.answer?.quiz.isFinished) return { ...card, selector: "div.card.quiz.sided" };
    const heading = this.answer.request.results ? NAMELESS : { en: "Results", zh: "成绩" };
    const pupil = h("b.pupil", this.#pupil ? this.authorsVoice : {}, this.#pupil || this.say(heading));
    return h("div.card.report", { ...card.props, tabindex: 0 }, pupil, ...card.children);
  }

  protected waiting(): Child[] {
    return waitingView(this.#screen, this.setup?.sample);
  }

  protected content({ request, quiz }: Opened): Child[] {
    if (!quiz.isFinished) return questionView(quiz, this.#screen);
    const link = request.results ? undefined : this.link({ result: this.#codeOf(quiz) }, {});
    return reportView(quiz, this.#screen, this.#pupil, link);
  }

  get #screen(): Screen {
    const controls = this.setup?.help.join() || "none";
    return {
      lang: this.language,
      look: this.look,
      room: this.room,
      inherited: { ...this.lookAttributes, api: this.typed.api, controls },
      isKept: !this.#keeper.isRefused,
      startAgain: (): void => {
        if (this.answer) this.#keeper.keep(this.answer.request.label, "");
        this.#openAgain();
      },
      ruleView: (start, usual): Described | undefined => this.ruleView(start, usual),
      change: this.change,
    };
  }
}
