import { clip } from "../../src/core/quote.js";
import type { Text } from "../../src/core/text.js";
import { describeRules } from "../../src/games/describe.js";
import { RULES } from "../../src/games/rules.js";
import type { DealReply, Position } from "../../src/types.js";
import { boardView, sceneOf } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import type { History } from "../common/history.js";
import { type QuizSetup, readQuiz } from "../setup/lessons.js";
import { attributesOf } from "../setup/show.js";
import { readSent } from "../setup/start.js";
import { shareView } from "./controls.js";
import { LessonElement } from "./element.js";
import type { LinkedGame } from "./linked.js";
import { CHOICES, NO_PROOF, type Report, reportView } from "./report.js";
import { type Choice, outcomeOf, readResults, writeResults } from "./results.js";

type Question = Omit<QuizSetup, "controls">;

interface Run extends Report, Question {
  positions: Position[];
  /** For the deal in hand, once it is made. */
  choice?: Choice;
  /** The game in hand as it last ended. Asking "Why?" afterwards goes back in it, and must not count. */
  ended?: History;
}

/** `<beanstone-quiz>`: first or second? Then prove it against the perfect player. */
export class BeanstoneQuiz extends LessonElement<Question, Run> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("quiz")];

  #controls = "";
  #pupil = "";

  constructor() {
    super();
    const keep = this.act(({ target }: Event) => {
      if (this.answer) this.answer.ended = (target as LinkedGame).history;
    });
    this.root.addEventListener("beanstone-end", keep);
  }

  protected question(): Question {
    const { controls, ...question } = readQuiz(this.given);
    this.#controls = controls;
    return question;
  }

  protected async load({ deal, deals, results }: Question, signal: AbortSignal): Promise<Run> {
    const read = ({ positions, seed }: DealReply): DealReply | false =>
      positions.length > 0 && seed >= 0 && { positions: positions.map(readSent), seed };
    const { positions, seed } = deals
      ? { positions: deals, seed: undefined }
      : await this.ask("deal", deal, read, signal);
    const attempts = results ? readResults(results, positions) : [];
    const run: Run = { deal: { ...deal, seed }, deals, results, positions, attempts, verdicts: [] };
    for (const i of attempts.keys()) this.#judge(run, i);
    return run;
  }

  /** Finds out who should have gone first. A win shows that already. */
  #judge({ attempts, verdicts }: Run, i: number): void {
    const { start, choice } = attempts[i];
    if (outcomeOf(attempts[i]) === "won") verdicts[i] = choice === "first" ? "win" : "loss";
    else
      this.ask("move", start, ({ verdict }) => verdict).then(
        this.act((verdict) => {
          verdicts[i] = verdict;
        }),
        // It has been reported, and the choice is only left unjudged.
        () => {},
      );
  }

  protected name(): Text {
    return { en: "First or second?", zh: "先走还是后走？" };
  }

  protected content(run: Run): Child[] {
    const { positions, attempts, choice } = run;
    const start = positions[attempts.length];
    if (!start) return this.#reportView(run);
    const number = `${attempts.length + 1} / ${positions.length}`;
    const prompt = choice
      ? { en: `You go ${choice}. Now prove it.`, zh: `你选了${CHOICES[choice].zh}，赢下来证明吧。` }
      : { en: "Would you go first or second?", zh: "你想先走还是后走？" };
    return [
      h("p.prompt", { tabindex: -1 }, h("mark", {}, number), ` ${this.say(prompt)}`),
      ...(choice ? this.#gameView(run, start, choice) : this.#choiceView(run, start)),
    ];
  }

  #choiceView(run: Run, start: Position): Child[] {
    const choose = (choice: Choice): Described =>
      this.#onward(".main", CHOICES[choice], () => {
        run.choice = choice;
        this.fetchEngine();
      });
    return [
      this.ruleView(start),
      boardView(sceneOf({ ...this.look, start, lang: this.language, room: this.room })),
      h("div.row.tools", {}, choose("first"), choose("second")),
    ];
  }

  #gameView(run: Run, start: Position, choice: Choice): Child[] {
    const finish = (): void => {
      const played = run.ended ?? this.root.querySelector<LinkedGame>("beanstone-game")?.history;
      const { record = "", help = { hint: 0, why: 0, undo: 0 } } = played ?? {};
      this.#judge(run, run.attempts.push({ start, choice, record, help }) - 1);
      run.choice = run.ended = undefined;
    };
    const label = run.ended ? { en: "Next", zh: "下一题" } : { en: "Give up", zh: "放弃" };
    return [
      h("beanstone-game", { ...this.#inner(start, choice), controls: this.#controls }),
      h("div.row.tools", {}, this.#onward("", label, finish, { "data-ready": !!run.ended })),
    ];
  }

  #reportView(run: Run): Child[] {
    const { say, get, language: lang } = this;
    const { deal, attempts, opened } = run;
    const open = this.act((game: number) => {
      run.opened = game === opened ? undefined : game;
    });
    const oninput = this.act(({ target }: Event) => {
      this.#pupil = (target as HTMLInputElement).value;
    });
    const { pileCount, verdict: _, ...fields } = deal;
    const shown = {
      ...fields,
      "pile-count": pileCount,
      deals: get("deals"),
      heading: get("heading"),
      pupil: this.#pupil,
    };
    const game = attempts[opened ?? -1];
    // In some games the rule is worded with the deal, and then no one wording is true of them all.
    const rules = run.positions.map((start) => describeRules(start, this.look));
    const [first] = run.positions;
    return [
      this.ruleView(first, rules.every(({ en }) => en === rules[0].en) ? rules[0] : RULES[first.game].name),
      ...reportView(run, open, lang),
      game && h("beanstone-review", { ...this.#inner(game.start, game.choice), moves: game.record }),
      h(
        "label.row.tools",
        {},
        say({ en: "Name", zh: "姓名" }),
        run.results ? h("b", {}, clip(get("pupil")) || "–") : h("input", { maxlength: 40, oninput }),
      ),
      !run.results && shareView(this.link({ show: "quiz", ...shown, results: writeResults(attempts) }), lang),
      h("p.key", {}, say(NO_PROOF)),
    ];
  }

  /** The attributes of a game or a review inside the quiz. */
  #inner(start: Position, choice: Choice): Props {
    const first = choice === "first" ? "you" : "computer";
    return { ...start, first, ...this.lookAttributes, api: this.get("api") };
  }

  /** A button that leads to the next stage. The second half of a double click must not answer that too. */
  #onward(classes: string, label: Text, change: () => void, props?: Props): Described {
    const onclick = (): void => {
      change();
      this.render();
      this.root.querySelector<HTMLElement>(".prompt")?.focus();
    };
    return button(classes, this.say(label), onclick, { "data-once": true, ...props });
  }
}
