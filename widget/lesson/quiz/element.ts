import { attempt, Fault } from "../../../src/core/fault.js";
import { clip } from "../../../src/core/quote.js";
import type { Text } from "../../../src/core/text.js";
import { describeRules } from "../../../src/games/describe.js";
import { RULES } from "../../../src/games/rules.js";
import { attributesOf } from "../../../src/setup/elements.js";
import { type QuizSetup, readQuiz } from "../../../src/setup/quiz.js";
import {
  type Attempt,
  type Choice,
  outcomeOf,
  readResults,
  writeResults,
} from "../../../src/setup/results.js";
import { checkSent } from "../../../src/setup/start.js";
import type { DealReply, Position } from "../../../src/types.js";
import { boardView, sceneOf } from "../../boards/scene.js";
import { attributesOn } from "../../common/attributes.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h, type Props } from "../../common/dom.js";
import { shareView } from "../controls.js";
import { LessonElement } from "../element.js";
import type { LinkedGame } from "../linked.js";
import { Homework } from "./homework.js";
import { isOurPage, keep, labelOf, readKept } from "./keeping.js";
import { CHOICES, gamesView, NO_PROOF, scoreView, sendingView } from "./report.js";

type Setup = Pick<QuizSetup, "deal" | "deals" | "results"> & { label: string };

interface Question {
  setup: Setup;
  /** Starting again asks for deals again. */
  round: number;
}

interface Run {
  setup: Setup;
  work: Homework;
  /** Whether work in the address could not be read. */
  isDamaged?: boolean;
  /** Whether the pupil is being asked to confirm what cannot be taken back. */
  isAsking?: boolean;
  /** The index of the game whose review is open. */
  opened?: number;
  /** The link as it was last copied. */
  copied?: string;
}

const WORDS = {
  ask: { en: "Would you go first or second?", zh: "你想先走还是后走？" },
  damaged: {
    en: "The work in this address is damaged, so the quiz starts again.",
    zh: "网址里的答题记录已损坏，测验从头开始。",
  },
  next: { en: "Next", zh: "下一题" },
  giveUp: { en: "Give up", zh: "放弃" },
  sureToGiveUp: { en: "Give up this game?", zh: "放弃这一局？" },
  again: { en: "Start again", zh: "重新开始" },
  sureToClear: { en: "Clear these results?", zh: "清除这次的成绩？" },
  yes: { en: "Yes", zh: "确定" },
  no: { en: "No", zh: "取消" },
  pupil: { en: "The pupil", zh: "学生" },
  yours: { en: "Results", zh: "成绩" },
  nameless: { en: "No name given", zh: "未填姓名" },
} satisfies Record<string, Text>;

/** `<beanstone-quiz>`: first or second? Then prove it against the perfect player. */
export class BeanstoneQuiz extends LessonElement<QuizSetup, Question, Run> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("quiz")];

  #round = 0;
  /** What this quiz has put before the tab's title. */
  #lead = "";
  /** A game sends no event for a hint, but it draws one. */
  readonly #watcher = new MutationObserver(() => this.#follow());
  readonly #warn = (event: Event): void => {
    event.preventDefault();
    event.returnValue = true;
  };
  /** Following a link within the page drops the work from the address. */
  readonly #keepAgain = (): void => this.render();

  constructor() {
    super();
    this.root.addEventListener("beanstone-move", () => {
      if (this.answer) this.answer.work.ended = undefined;
    });
  }

  connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#keepAgain);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#keepAgain);
    this.#tellPage(undefined);
  }

  protected readonly read = readQuiz;

  protected question(setup: QuizSetup): Question {
    const { deal, deals, results } = setup;
    const label = labelOf(setup, attributesOn(this.linked ?? this));
    return { setup: { deal, deals, results, label }, round: this.#round };
  }

  protected async load({ setup }: Question, signal: AbortSignal): Promise<Run> {
    const { deal, deals, results } = setup;
    const kept = readKept(setup.label);
    const seed =
      deal.seed ??
      kept
        .get("seed")
        ?.match(/^\d{1,10}$/)
        ?.map(Number)[0];
    const read = ({ positions, seed }: DealReply): Homework | false =>
      positions.length === deal.count && seed >= 0 && new Homework(positions.map(checkSent), seed);
    const work = deals ? new Homework(deals) : await this.ask("deal", { ...deal, seed }, read, signal);
    if (results) work.attempts = readResults(results, work.starts);
    const isDamaged = attempt(() => work.restore(kept)) instanceof Fault;
    for (let i = 0; i < work.at; i++) this.#judge(work, i);
    return { setup, work, isDamaged };
  }

  /** Finds out who should have gone first. A win shows that already. */
  #judge({ attempts, verdicts }: Homework, i: number): void {
    const { start, choice } = attempts[i];
    if (outcomeOf(attempts[i]) === "won") verdicts[i] = choice === "first" ? "win" : "loss";
    else
      this.ask("move", start, ({ verdict }) => /^(win|loss)$/.test(verdict) && verdict).then(
        this.act((verdict) => {
          verdicts[i] = verdict;
        }),
        // It has been reported, and the choice is only left unjudged.
        () => {},
      );
  }

  get #game(): LinkedGame | null {
    return this.root.querySelector("beanstone-game");
  }

  #follow(): void {
    const history = this.#game?.history;
    if (history) this.answer?.work.follow(history);
    this.render();
  }

  protected render(): void {
    const run = this.answer;
    if (run?.work.inHand && !this.#game) run.work.resume();
    super.render();
    const drawn = this.#game?.shadowRoot;
    if (drawn) this.#watcher.observe(drawn, { subtree: true, childList: true, attributes: true });
    if (this.isConnected) this.#tellPage(run);
  }

  /** The address keeps the work, or else leaving asks first; and a result's name leads the tab's title. */
  #tellPage(run: Run | undefined): void {
    const hasWork = run && !run.setup.results && run.work.attempts.length > 0;
    if (hasWork) keep(run.setup.label, run.work.progress);
    const isSent = hasWork && !run.work.inHand && run.copied === this.#linkTo(run);
    if (hasWork && !isSent && !isOurPage()) addEventListener("beforeunload", this.#warn);
    else removeEventListener("beforeunload", this.#warn);

    const pupil = run && (isOurPage() || this.closest("dialog[data-beanstone]")) && this.#pupilOf(run);
    const lead = pupil ? `${pupil.replace(/\s+/g, " ")} · ` : "";
    if (lead !== this.#lead) document.title = `${lead}${document.title.replace(this.#lead, "")}`;
    this.#lead = lead;
  }

  #pupilOf({ setup, work }: Run): string {
    return clip(setup.results ? (this.typed.pupil ?? "") : work.pupil.trim());
  }

  #linkTo(run: Run): string {
    const { setup, work } = run;
    const { pileCount, count, most, verdict: _, ...rules } = setup.deal;
    const dealt = { "pile-count": pileCount, most, count, seed: work.seed };
    return this.link({
      show: "quiz",
      ...rules,
      ...(setup.deals ? { deals: setup.deals.map(({ piles }) => piles).join("/") } : dealt),
      heading: this.typed.heading,
      pupil: this.#pupilOf(run),
      results: writeResults(work.attempts),
    });
  }

  protected readonly kind = "quiz";

  protected name(): Text {
    return { en: "First or second?", zh: "先走还是后走？" };
  }

  protected view(): Described {
    const card = super.view();
    const run = this.answer;
    if (!run || run.work.starts[run.work.at]) return card;
    const pupil = this.#pupilOf(run) || this.say(run.setup.results ? WORDS.nameless : WORDS.yours);
    return h("div.card.report", { ...card.props, tabindex: 0 }, h("b.pupil", {}, pupil), ...card.children);
  }

  protected waiting(): Child[] {
    return [h("p.prompt", {}, "…"), ...this.#choiceView()];
  }

  protected content(run: Run): Child[] {
    const { starts, at, inHand } = run.work;
    if (!starts[at]) return this.#reportView(run);
    const prompt = inHand
      ? { en: `You go ${inHand.choice}. Prove it.`, zh: `你选了${CHOICES[inHand.choice].zh}，赢下来吧。` }
      : WORDS.ask;
    return [
      h("p.prompt", { tabindex: -1 }, h("mark", {}, `${at + 1} / ${starts.length}`), ` ${this.say(prompt)}`),
      ...(inHand ? this.#gameView(run, inHand) : this.#choiceView(run, starts[at])),
    ];
  }

  /** With no deal yet, it only keeps its room. */
  #choiceView(run?: Run, start?: Position): Child[] {
    const choose = (choice: Choice): Described => {
      const begin = (): void => {
        run?.work.choose(choice);
        this.fetchEngine();
      };
      return this.#onward(".main", CHOICES[choice], run && begin);
    };
    const ruled = start ?? this.setup?.sample;
    return [
      run?.isDamaged && run.work.at === 0 && h("p", { role: "alert" }, this.say(WORDS.damaged)),
      ruled && this.ruleView(ruled),
      boardView(start && sceneOf({ ...this.look, start, lang: this.language, room: this.room }), {
        "data-fixed": true,
      }),
      h("div.row.tools", {}, choose("first"), choose("second")),
    ];
  }

  /** The way out stands above the game, far from its Undo. */
  #gameView(run: Run, inHand: Attempt): Child[] {
    const { work } = run;
    const leave = (): void => {
      this.#judge(work, work.at);
      work.inHand = undefined;
    };
    return [
      ...(outcomeOf(work.attempts[work.at]) === "unfinished"
        ? this.#sureView(run, WORDS.giveUp, WORDS.sureToGiveUp, leave)
        : [this.#onward(".main.leave", WORDS.next, leave), false as const]),
      h("beanstone-game", { ...this.#inner(inHand), controls: this.setup?.help.join() || "none" }),
    ];
  }

  #reportView(run: Run): Child[] {
    const { say, language: lang } = this;
    const { setup, work, opened } = run;
    const open = this.act((game: number) => {
      run.opened = game === opened ? undefined : game;
    });
    const rename = this.act((pupil: string) => {
      work.pupil = pupil;
    });
    const sent = this.act((link: string) => {
      run.copied = link;
    });
    const startAgain = (): void => {
      keep(setup.label);
      this.answer = undefined;
      this.#round++;
      this.queueUpdate();
    };
    const pupil = this.#pupilOf(run) || say(WORDS.pupil);
    const review = (game: Attempt): Described => h("beanstone-review", { ...this.#inner(game), pupil });
    // In some games the rule is worded with the deal, and then no one wording is true of them all.
    const [first] = work.starts;
    const rules = work.starts.map((start) => describeRules(start, this.look));
    return [
      scoreView(work.attempts, lang),
      !setup.results && sendingView(work.pupil, rename, shareView(this.#linkTo(run), lang, sent), lang),
      this.ruleView(first, rules.every(({ en }) => en === rules[0].en) ? rules[0] : RULES[first.game].name),
      gamesView(work, { opened, open, review }, lang),
      h("p.key", {}, say(NO_PROOF)),
      !setup.results &&
        h("div.again", {}, ...this.#sureView(run, WORDS.again, WORDS.sureToClear, startAgain)),
    ];
  }

  /** The attributes of a game or a review inside the quiz. */
  #inner({ start, choice, record }: Attempt): Props {
    const first = choice === "first" ? "you" : "computer";
    return { ...start, first, moves: record, ...this.lookAttributes, api: this.typed.api };
  }

  /** A button that asks first. The question covers it, with No in its place. */
  #sureView(run: Run, label: Text, question: Text, change: () => void): Child[] {
    const ask = (isAsking: boolean): void => {
      run.isAsking = isAsking;
      this.render();
      this.root.querySelector<HTMLElement>(isAsking ? ".no" : ".leave")?.focus();
    };
    const onkeydown = ({ key }: KeyboardEvent): unknown => key === "Escape" && ask(false);
    return [
      button(".leave", this.say(label), () => ask(true), { "data-once": true, "data-covered": run.isAsking }),
      run.isAsking &&
        h(
          "div.row.sure",
          { role: "alertdialog", "aria-label": this.say(question), onkeydown },
          h("b", {}, this.say(question)),
          this.#onward("", WORDS.yes, change),
          button(".main.no", this.say(WORDS.no), () => ask(false)),
        ),
    ];
  }

  /** A button that leads to the next stage. The second half of a double click must not answer that too. */
  #onward(classes: string, label: Text, change: (() => void) | undefined): Described {
    const onclick = (): void => {
      if (this.answer) this.answer.isAsking = false;
      change?.();
      this.render();
      this.root.querySelector<HTMLElement>(".prompt")?.focus();
    };
    return button(classes, this.say(label), change && onclick, { "data-once": true });
  }
}
