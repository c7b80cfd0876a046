import { freshSeed } from "../../../src/core/dice.js";
import { Fault, orFault } from "../../../src/core/fault.js";
import { areSame } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { FIELD_NAMES, RULES } from "../../../src/games/rules.js";
import { fieldsStatedBy } from "../../../src/input/spelling.js";
import { attributesOf } from "../../../src/setup/attribute-table.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import type { Followed } from "../../../src/setup/game.js";
import { toQuery } from "../../../src/setup/link.js";
import type { Start } from "../../../src/setup/start.js";
import { cornerOf, type Mode, readTable, type TableSetup } from "../../../src/setup/table.js";
import type { Position } from "../../../src/types.js";
import { attributesOn } from "../../common/attributes.js";
import type { Child } from "../../common/dom.js";
import { readFragment } from "../address.js";
import { LessonElement } from "../element.js";
import { Keeper } from "../keeping.js";
import { labelOfFields, seedIn } from "../kept-work.js";
import { Chart, loadChart } from "./chart.js";
import { Details } from "./details.js";
import { rulesOf } from "./reasons.js";
import { isFormulaShown, tableView } from "./view.js";
import { Worksheet } from "./worksheet.js";

/** The size of each pile in the stand-in for a table that is yet to be dealt. */
const TYPICAL_SIZE = 9;

interface Tabled extends Start {
  mode: Mode;
  /** How many saved addresses have been opened in this tab. Each makes it a new question. */
  arrivals: number;
}

interface Answer {
  sheet: Worksheet;
  details: Details;
  /** In `fill`, what the marks are kept under, and the seed that dealt a table which had none. */
  label: string | undefined;
  seed: number | undefined;
}

/** `<beanstone-table>`: which positions are won and which are lost. */
export class BeanstoneTable extends LessonElement<TableSetup, Tabled, Answer> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("table")];

  protected readonly kind = "sided.sheet";

  /** The piles that this table last gave its game. They must not shrink the table. */
  #givenPiles: number[] | undefined;
  /** The cell that was last brought into sight. */
  #cellInSight: number | undefined;
  #arrivals = 0;
  readonly #keeper = new Keeper(() => {
    this.pause();
    this.answer = undefined;
    this.#arrivals++;
    this.queueUpdate();
  });

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keeper.release();
  }

  protected name(): Text {
    return { en: "Won or lost?", zh: "胜负表" };
  }

  protected read(attributes: Attributes, followed?: Followed): TableSetup {
    const corner = this.answer?.sheet.chart.corner;
    const isFromHere =
      followed && corner && this.#givenPiles && areSame(this.#givenPiles, followed.start.piles);
    const game = isFromHere ? { ...followed, start: corner } : followed;
    return this.#savedAt21(attributes, game) ?? readTable(attributes, game);
  }

  /** People have saved addresses with the marks of a table of 抢三十 that went to 21. Those still open that table. */
  #savedAt21(attributes: Attributes, followed?: Followed): TableSetup | undefined {
    const { game, target } = attributesOn(this.linked ?? this);
    if (target || !fieldsStatedBy(game)?.target) return undefined;
    const at21 = followed && { ...followed.values, rules: { ...followed.values.rules, target: 21 } };
    const setup = orFault(() =>
      readTable({ ...attributes, target: "21" }, at21 && { ...followed, values: at21 }),
    );
    if (setup instanceof Fault) return undefined;
    return readFragment(`#${labelOfFields("table", setup.deal ?? setup.start)}=`) ? setup : undefined;
  }

  protected question({ start, deal, mode }: TableSetup): Tabled {
    return { start, deal, mode, arrivals: this.#arrivals };
  }

  protected async load({ start, deal, mode }: Tabled, signal: AbortSignal): Promise<Answer> {
    this.answer?.details.cancel();
    const label = mode === "fill" ? labelOfFields("table", deal ?? start) : undefined;
    const query = label && this.#keeper.read(label);
    const kept = query === undefined ? undefined : new URLSearchParams(query);
    const keptSeed = kept && seedIn(kept);
    const seed = deal && deal.seed === undefined ? (keptSeed ?? freshSeed()) : undefined;
    const seeded = deal && { ...deal, seed: deal.seed ?? seed };
    const corner = cornerOf(await this.positionOf({ start, deal: seeded }, signal), "most");
    const sheet = new Worksheet(await loadChart(corner, this.ask, signal), mode);
    if (kept) sheet.restore(kept.get("marks") ?? "");
    return { sheet, details: new Details(sheet, this.ask, () => this.queueUpdate()), label, seed };
  }

  protected pause(): void {
    super.pause();
    this.answer?.details.cancel();
  }

  /** The set-up tells how large the table will be or, if it is dealt, what it is like. */
  protected waiting(): Child[] {
    if (!this.setup) return super.waiting();
    const { start, deal, mode } = this.setup;
    const like = deal ? RULES[start.game].resize(start, Array(deal.pileCount).fill(TYPICAL_SIZE)) : start;
    return this.content({ sheet: new Worksheet(Chart.standIn(like), mode) });
  }

  protected content({ sheet, details }: { sheet: Worksheet; details?: Details }): Child[] {
    const { linked, look, room, language: lang } = this;
    const startAt = (position: Position): void => this.#startGameAt(position, sheet.chart);
    const game = linked && { position: linked.position, startAt };
    const setup = this.setup as TableSetup;
    const rule = this.ruleView(sheet.chart.corner, rulesOf(sheet.chart, look));
    const act = this.act.bind(this);
    const isKept = !this.#keeper.isRefused;
    return tableView({
      sheet,
      details,
      setup,
      rule,
      look,
      room,
      lang,
      game,
      act,
      change: this.change,
      isKept,
    });
  }

  protected settle(): void {
    const { answer, setup } = this;
    if (!answer || !setup) return;
    this.#keep(answer);
    answer.details.fetch(isFormulaShown(answer.sheet, setup) ? this.language : undefined);
  }

  protected render(): void {
    super.render();
    if (this.answer) this.#bringIntoSight(this.answer.sheet.chosen);
  }

  #keep({ sheet, label, seed }: Answer): void {
    const marks = label && sheet.save();
    const work = marks ? toQuery({ seed, marks }) : "";
    if (label) this.#keeper.keep(label, work, { isUnsent: !!work && sheet.isUnsolved });
    else this.#keeper.release();
  }

  /** A large table scrolls in its board, to follow the chosen cell. The page around it stays still. */
  #bringIntoSight(chosen: number): void {
    const board = this.root.querySelector(".board");
    const cell = board?.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    if (!board || !cell || chosen === this.#cellInSight) return;
    this.#cellInSight = chosen;
    const { left, right, top, bottom } = board.getBoundingClientRect();
    if (cell.left < left || cell.right > right) board.scrollLeft += cell.left - (left + right) / 2;
    if (cell.top < top || cell.bottom > bottom) board.scrollTop += cell.top - (top + bottom) / 2;
  }

  #startGameAt(position: Position, { corner }: Chart): void {
    const { linked } = this;
    if (!linked) return;
    this.#givenPiles = position.piles;
    // A field that goes with the size is left to its default.
    const stale = FIELD_NAMES.filter((field) => position[field] !== corner[field]);
    for (const name of ["moves", ...stale]) linked.removeAttribute(name);
    linked.setAttribute("piles", position.piles.join());
    linked.reset?.();
    linked.scrollIntoView({ block: "nearest" });
  }
}
