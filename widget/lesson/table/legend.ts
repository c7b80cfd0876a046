/** What a table calls its two marks. */
import type { Lang, Text } from "../../../src/core/text.js";
import type { BoardName } from "../../../src/games/boards.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { LETTERS, type Mark, VERDICTS } from "./marks.js";

/** A chart's marks are for the player to move. On the line a number is judged for whoever says it. */
export class Legend {
  readonly isSaid: boolean;
  /** The chart's marks that the reader knows as won and as lost. */
  readonly marks: [won: Mark, lost: Mark];
  readonly #labels: string[];
  readonly #lang: Lang;

  constructor(board: BoardName, labels: string[] | undefined, lang: Lang) {
    this.isSaid = board === "line";
    this.marks = this.isSaid ? ["L", "W"] : ["W", "L"];
    this.#labels = labels ?? [LETTERS.W[lang], LETTERS.L[lang]];
    this.#lang = lang;
  }

  label(mark: Mark): string {
    return this.#labels[this.marks.indexOf(mark)];
  }

  verdict(mark: Mark): string {
    return VERDICTS[mark === this.marks[0] ? "W" : "L"][this.#lang];
  }

  /** The width of the wider label, in em. */
  get width(): number {
    const widthOf = (label: string): number => label.replace(/[^ -~]/gu, "..").length * 0.6;
    return Math.max(...this.#labels.map(widthOf));
  }

  view(hasValues: boolean): Described {
    const entry = (mark: Mark): Child[] => [
      h("b", { "data-mark": mark }, this.label(mark)),
      ` ${this.verdict(mark)} `,
    ];
    const start = this.isSaid
      ? { en: "For whoever says it: ", zh: "对报到它的人来说：" }
      : { en: "For the player to move: ", zh: "对轮到的人来说：" };
    const values = hasValues && h("small", {}, VALUES[this.#lang]);
    return h("p.key", {}, start[this.#lang], ...this.marks.flatMap(entry), values);
  }
}

const VALUES: Text = {
  en: "Small numbers are values. Rows are lost together when their values cancel: 1 and 1, or 1, 2 and 3.",
  zh: "小字是每排的值。几排的值能抵消（如 1 和 1，或 1、2 和 3）就必败。",
};
