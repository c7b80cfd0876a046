/** What a table calls its marks, and the key that says so. */
import type { Lang, Text } from "../../../src/core/text.js";
import { type Child, type Described, h } from "../../common/dom.js";
import type { Chart } from "./chart.js";
import { LETTERS, type Mark, VERDICTS } from "./marks.js";

/** A cell has room for this many of its winning takes. */
const MOST_TAKES = 4;

/** A chart's marks are for the player to move. But people who count up judge a total for whoever reaches it. */
export class Legend {
  /** The chart's marks that the reader knows as won and as lost. */
  readonly marks: [won: Mark, lost: Mark];
  readonly #countsUp: boolean;
  readonly #labels: string[];
  readonly #lang: Lang;

  constructor({ countsUp }: Chart, labels: string[] | undefined, lang: Lang) {
    this.marks = countsUp ? ["L", "W"] : ["W", "L"];
    this.#countsUp = countsUp;
    this.#labels = labels ?? [LETTERS.W[lang], LETTERS.L[lang]];
    this.#lang = lang;
  }

  label(mark: Mark): string {
    return this.#labels[this.marks.indexOf(mark)];
  }

  verdict(mark: Mark): string {
    return VERDICTS[mark === this.marks[0] ? "W" : "L"][this.#lang];
  }

  /** "−1,4", or "+2" in a game that counts up. */
  takes(amounts: number[]): string {
    const sign = this.#countsUp ? "+" : "−";
    return sign + amounts.slice(0, MOST_TAKES).join(",") + (amounts.length > MOST_TAKES ? "…" : "");
  }

  /** About how wide the wider label is, in em. A Chinese character or an emoji counts as two letters. */
  get labelWidth(): number {
    const lengthOf = (label: string): number => label.replace(/[^ -~]/gu, "..").length;
    return 0.6 * Math.max(...this.#labels.map(lengthOf));
  }

  /** The note on values holds its room while they are hidden. */
  view(hasValues: boolean, areHidden: boolean): Described {
    const entry = (mark: Mark): Child[] => [
      h("b", { "data-mark": mark }, this.label(mark)),
      ` ${this.verdict(mark)} `,
    ];
    const start = this.#countsUp
      ? { en: "For whoever reaches it: ", zh: "对抢到它的人来说：" }
      : { en: "For the player to move: ", zh: "对轮到的人来说：" };
    const values = hasValues && h(areHidden ? "small.spacer" : "small", {}, VALUES[this.#lang]);
    return h("p.key", {}, start[this.#lang], ...this.marks.flatMap(entry), values);
  }
}

const VALUES: Text = {
  en: "Small numbers are values. Rows are lost together when their values cancel: 1 and 1, or 1, 2 and 3.",
  zh: "小字是每排的值。几排的值能抵消（如 1 和 1，或 1、2 和 3）就必败。",
};
