/** An explanation's formula: whether it is open, and how it follows a move that the reader tries. */
import type { Formula } from "../../src/core/explanation.js";
import type { Notation } from "../../src/setup/values.js";
import type { AnalysisReply, AnalysisRequest } from "../../src/types.js";
import { asText } from "../../src/words/built-in.js";
import type { Words } from "../../src/words/words.js";
import { button } from "../common/button.js";
import { type Described, h } from "../common/dom.js";
import { isEqual } from "../common/equal.js";
import { formulaView, readFormula } from "../common/formula.js";
import { Runner } from "../common/runner.js";
import type { Ask } from "../common/service.js";
import { failurePhrase } from "../common/words.js";
import { inquiryOf } from "./argument.js";
import type { Scene } from "./board.js";
import { sceneOf, tell } from "./scene.js";

/** So much of a formula fits on a phone along with the rule. */
const MOST_LETTERS = { en: 300, zh: 200 };

export class FormulaPane {
  isOpen = false;
  readonly #ask: Ask;
  readonly #changed: () => void;
  readonly #runner: Runner;
  #notation: Notation | undefined;
  /** The question about the position that the reader's move leaves, and its formula once that has come. */
  #tried: { request: AnalysisRequest; formula?: Formula } | undefined;

  constructor(ask: Ask, changed: () => void) {
    this.#ask = ask;
    this.#changed = changed;
    this.#runner = new Runner(changed);
  }

  /** The reader's own choice stands until the author's changes. */
  setNotation(notation: Notation): void {
    if (notation !== this.#notation) this.isOpen = notation === "math";
    this.#notation = notation;
  }

  /** Keeps up with the scene that is being explained, if any. It asks only while the pane is open. */
  follow(scene: Scene | undefined): void {
    const request = this.isOpen && scene ? requestAfterMove(scene) : undefined;
    if (isEqual(request, this.#tried?.request)) return;
    this.#tried = request && { request };
    this.#runner.cancel();
    const tried = this.#tried;
    if (!tried) return;
    this.#runner.run(async (signal) => {
      const read = ({ explanation }: AnalysisReply): Formula => readFormula(explanation.formula);
      tried.formula = await this.#ask("analysis", tried.request, read, signal);
    });
  }

  buttonView(words: Words): Described {
    const toggle = (): void => {
      this.isOpen = !this.isOpen;
      this.#changed();
    };
    return button(".math", words.say("button.formula"), toggle, { "aria-pressed": this.isOpen });
  }

  /** `formula` is that of the scene's own position. */
  view(scene: Scene, formula: Formula | undefined): Described | undefined {
    if (!this.isOpen || !formula) return undefined;
    const { lang } = scene;
    const tried = this.#triedFormula(scene);
    const length = formula.rule.length + formula.lines.join("").length;
    // Either may have to scroll, so a keyboard must be able to reach it.
    const scrolling = { role: "group", "aria-label": scene.words.say("button.formula"), tabindex: 0 };
    return h(
      "div.pane",
      { part: "formula", "data-trying": !!tried, "data-long-formula": length > MOST_LETTERS[lang] },
      h("div.own", scrolling, formulaView(formula, lang)),
      tried && h("div.tried", scrolling, formulaView(tried, lang)),
    );
  }

  /** The move takes the theorem's place, above the lines that work out what it leaves. */
  #triedFormula(scene: Scene): Formula | undefined {
    const { move, lang } = scene;
    if (!move || !this.#tried) return undefined;
    const { en, zh } = asText(tell(scene, move));
    const rule = { en: `If you ${en}, your opponent faces this:`, zh: `如果你${zh}，对方面对的是：` }[lang];
    const { failure } = this.#runner;
    const lines = this.#tried.formula?.lines ?? [failure ? asText(failurePhrase(failure))[lang] : "…"];
    return { rule, lines };
  }
}

function requestAfterMove({
  start,
  turns,
  position,
  move,
  board,
  piece,
  lang,
}: Scene): AnalysisRequest | undefined {
  if (!move) return undefined;
  return inquiryOf(sceneOf({ start, turns: [...turns, { position, move }], board, piece, lang })).request;
}
