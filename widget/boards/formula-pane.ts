/** An explanation's formula: whether it is open, and how it follows a move that the reader tries. */
import type { Formula } from "../../src/core/explanation.js";
import { paragraph, type Text } from "../../src/core/text.js";
import type { Notation } from "../../src/setup/values.js";
import type { AnalysisReply, AnalysisRequest, Move } from "../../src/types.js";
import { asText } from "../../src/words/built-in.js";
import type { Words } from "../../src/words/words.js";
import { button } from "../common/button.js";
import { type Described, h } from "../common/dom.js";
import { isEqual } from "../common/equal.js";
import { formulaView, readFormula } from "../common/formula.js";
import { Runner } from "../common/runner.js";
import type { Ask } from "../common/service.js";
import { capital, failurePhrase } from "../common/words.js";
import { inquiryOf } from "./argument.js";
import type { Scene } from "./board.js";
import { sceneOf, tell } from "./scene.js";

/** What follows from a tried move. The formula is the opponent's, who is then to move. */
interface Sequel {
  wins: boolean;
  isOver: boolean;
  formula: Formula;
}

const OPPONENTS_TURN: Text = { en: "Your opponent is then the player to move:", zh: "这时轮到对方走：" };

export class FormulaPane {
  isOpen = false;
  readonly #ask: Ask;
  readonly #changed: () => void;
  readonly #runner: Runner;
  #notation: Notation | undefined;
  /** The question about the position that the reader's move leaves, and its answer once that has come. */
  #tried: { request: AnalysisRequest; answer?: Sequel } | undefined;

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
      tried.answer = await this.#ask("analysis", tried.request, readSequel, signal);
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
    // Either may have to scroll, so a keyboard must be able to reach it.
    const scrolling = { role: "group", "aria-label": scene.words.say("button.formula"), tabindex: 0 };
    return h(
      "div.pane",
      { part: "formula", "data-trying": !!tried, "--piles": scene.position.piles.length },
      h("div.own", scrolling, formulaView(formula, lang)),
      tried && h("div.tried", scrolling, formulaView(tried, lang)),
    );
  }

  /** The move and its verdict take the theorem's place, above the lines that work out what it leaves. */
  #triedFormula(scene: Scene): Formula | undefined {
    const { move, lang } = scene;
    if (!move || !this.#tried) return undefined;
    const { answer } = this.#tried;
    const { failure } = this.#runner;
    const tried = triedText(scene, move, answer?.wins);
    if (!answer) return { rule: tried[lang], lines: [failure ? asText(failurePhrase(failure))[lang] : "…"] };
    return {
      rule: (answer.isOver ? tried : paragraph([tried, OPPONENTS_TURN]))[lang],
      lines: answer.formula.lines,
    };
  }
}

/** "✗ Take 1: that loses." Where the verdict is not known, only the move. */
export function triedText(scene: Scene, move: Move, wins: boolean | undefined): Text {
  const { en, zh } = asText((words) => capital(words.say(tell(scene, move))));
  if (wins === undefined) return { en, zh };
  return wins
    ? { en: `✓ ${en}: that wins.`, zh: `✓ ${zh}：必胜。` }
    : { en: `✗ ${en}: that loses.`, zh: `✗ ${zh}：会输。` };
}

function readSequel({ verdict, over, explanation }: AnalysisReply): Sequel | false {
  const formula = readFormula(explanation.formula);
  return (verdict === "win" || verdict === "loss") && { wins: verdict === "loss", isOver: over, formula };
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
