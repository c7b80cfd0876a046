/** What a table shows beyond its marks: the winning moves of its cells, and its pattern as a formula. */
import { indexes } from "../../../src/core/piles.js";
import type { Lang } from "../../../src/core/text.js";
import { after, toMove } from "../../../src/games/referee.js";
import type { AnalysisReply, Move, Position } from "../../../src/types.js";
import { isEqual } from "../../common/equal.js";
import type { Failure } from "../../common/failure.js";
import { readFormula } from "../../common/formula.js";
import { refusal } from "../../common/refusal.js";
import { Runner } from "../../common/runner.js";
import type { Ask } from "../../common/service.js";
import type { Worksheet } from "./worksheet.js";

/** Where each size's takes cost a request, they are fetched unasked only up to this size. */
const LARGEST_FETCHED = 100;

/** A cell's winning moves, or the formula in a language. */
type Need = { cell: number } | { lang: Lang };

/** It asks `/analysis` for whatever the chart cannot tell, one thing at a time, and only once that is on show. */
export class Details {
  readonly formulas: Partial<Record<Lang, string>> = {};
  readonly #sheet: Worksheet;
  readonly #ask: Ask;
  readonly #runner: Runner;
  readonly #winningMoves = new Map<number, Move[]>();
  #asked: Need | undefined;

  constructor(sheet: Worksheet, ask: Ask, onChange: () => void) {
    this.#sheet = sheet;
    this.#ask = ask;
    this.#runner = new Runner(onChange);
  }

  get failure(): Failure | undefined {
    return this.#runner.failure;
  }

  /** A lost position that a move from this cell reaches, once one is known. */
  wayToWin(cell: number): Position | undefined {
    const { chart } = this.#sheet;
    const [move] = this.#winningMoves.get(cell) ?? [];
    return chart.lostTarget(cell) ?? (move && after(chart.positionAt(cell), move));
  }

  /** The amounts that win from a size of a strip, rising. There are none until they are known. */
  winningTakes(size: number): number[] {
    const { chart } = this.#sheet;
    if (chart.isClosed) return chart.winningTakes(size);
    const takes = this.#winningMoves.get(size)?.map(({ take }) => take);
    return [...new Set(takes)].sort((a, b) => a - b);
  }

  /** Asks for the next thing that is missing. `formulaLang` is absent while the formula is not on show. */
  fetch(formulaLang: Lang | undefined): void {
    const need = this.#nextNeed(formulaLang);
    if (!need || isEqual(need, this.#asked)) return;
    this.#asked = need;
    this.#runner.run((signal) =>
      "lang" in need ? this.#fetchFormula(need.lang, signal) : this.#fetchMoves(need.cell, signal),
    );
  }

  cancel(): void {
    this.#asked = undefined;
    this.#runner.cancel();
  }

  #nextNeed(formulaLang: Lang | undefined): Need | undefined {
    const sheet = this.#sheet;
    const { chart, chosen } = sheet;
    const isMissing = (cell: number): boolean =>
      !chart.isClosed &&
      chart.marks[cell] === "W" &&
      sheet.isKnown(cell) &&
      !chart.isEnd(cell) &&
      !this.#winningMoves.has(cell);
    if (isMissing(chosen) && (sheet.areTakesShown || !chart.lostTarget(chosen))) return { cell: chosen };
    if (formulaLang && !this.formulas[formulaLang]) return { lang: formulaLang };
    const cell = sheet.areTakesShown ? indexes(LARGEST_FETCHED + 1).find(isMissing) : undefined;
    return cell === undefined ? undefined : { cell };
  }

  async #fetchFormula(lang: Lang, signal: AbortSignal): Promise<void> {
    const { chart } = this.#sheet;
    const read = ({ explanation }: AnalysisReply): string | undefined =>
      readFormula(explanation.formula)?.rule;
    this.formulas[lang] = await this.#ask(
      "analysis",
      { ...chart.positionAt(chart.opening), lang },
      read,
      signal,
    );
  }

  async #fetchMoves(cell: number, signal: AbortSignal): Promise<void> {
    const position = this.#sheet.chart.positionAt(cell);
    const read = ({ winning }: AnalysisReply): Move[] | false => {
      const moves = winning.map((move) => toMove(position, move));
      return moves.every((move) => !refusal(position, move)) && moves;
    };
    this.#winningMoves.set(cell, await this.#ask("analysis", position, read, signal));
  }
}
