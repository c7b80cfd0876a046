import { indexes } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { FIELD_NAMES } from "../../../src/games/rules.js";
import type { Position } from "../../../src/types.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { type Mode, readTable, type TableSetup, tableOf } from "../../setup/lessons.js";
import { attributesOf } from "../../setup/show.js";
import type { Start } from "../../setup/start.js";
import { amend } from "../../setup/values.js";
import { cellsView, keyView } from "./cells.js";
import { Chart, MAX_WRAP } from "./chart.js";
import { statusView, stepperView } from "../controls.js";
import { LessonElement } from "../element.js";
import { lostAmong, reasonFor, rulesOf } from "./reasons.js";
import { Sheet } from "./worksheet.js";

interface Question extends Start {
  mode: Mode;
}

/** `<beanstone-table>`: which positions are won and which are lost. */
export class BeanstoneTable extends LessonElement<Question, Sheet> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("table")];

  #setup: TableSetup | undefined;
  /** The length of row that the reader chose. */
  #chosenWrap: number | undefined;
  /** The piles that this table last gave its game. They must not shrink the table. */
  #given: string | undefined;
  /** By cell, a lost position that it reaches outside the table. It is `undefined` while it is asked for. */
  #ways = new Map<number, Position | undefined>();

  protected question(): Question {
    this.#setup = readTable(amend(this.given, { piles: this.get("piles") || this.#reach() }));
    const { start, deal, mode } = this.#setup;
    return { start, deal, mode };
  }

  /** How far the table of a linked game goes. Of piles that nobody typed, it shows as many as it can. */
  #reach(): string | undefined {
    const { linked } = this;
    const piles = (linked?.history?.start ?? linked?.position)?.piles;
    if (`${piles}` === this.#given && this.answer) return `${this.answer.chart.position.piles}`;
    return piles?.slice(0, /\p{N}/u.test(`${linked?.getAttribute("piles")}`) ? undefined : 2).join();
  }

  protected async load({ mode, ...start }: Question, signal: AbortSignal): Promise<Sheet> {
    const position = tableOf(await this.positionOf(start, signal), "most");
    const chart = await this.ask("table", position, ({ rows }) => new Chart({ position, rows }), signal);
    this.#ways = new Map();
    this.#chosenWrap = undefined;
    return new Sheet(chart, mode);
  }

  protected name(): Text {
    return { en: "Won or lost?", zh: "胜负表" };
  }

  protected content(sheet: Sheet): Child[] {
    const { chart, mode, chosen } = sheet;
    const { say, language: lang } = this;
    const { piece } = this.look;
    const wrap = this.#chosenWrap ?? this.#setup?.wrap ?? chart.wrap();
    const now = this.linked?.position && chart.cellOf(this.linked.position);
    const reason = reasonFor(chart, chosen, sheet.isKnown(chosen), piece, this.#wayFrom(sheet));
    const goTo = this.act((step: number) => sheet.goTo(step));
    const playHere = !chart.isEnd(chosen) && ((): void => this.#give(chart.positionAt(chosen), chart));
    return [
      mode === "fill" && h("p.printed", {}, `${say({ en: "Name", zh: "姓名" })} ${"_".repeat(24)}`),
      this.ruleView(chart.position, rulesOf(chart, piece)),
      cellsView(sheet, { wrap, now, lang, redraw: () => this.render() }),
      keyView(lang),
      mode === "steps" && stepperView(sheet.step, chart.order.length - 1, goTo, lang),
      mode === "fill" && this.#markingView(sheet),
      h("div.reason", {}, statusView(`${say(resultOf(sheet))}${say(reason)}`)),
      h(
        "div.row.tools",
        {},
        !chart.isGrid && this.#wrapView(wrap),
        this.linked && button("", say({ en: "Play from here", zh: "从这里开局" }), playHere),
      ),
    ];
  }

  #markingView(sheet: Sheet): Described {
    const tool = (classes: string, label: Text, change: false | (() => void)): Described =>
      button(classes, this.say(label), change && this.act(change));
    return h(
      "div.row.tools",
      {},
      tool(".won", { en: "Won", zh: "胜" }, sheet.canMark && ((): void => sheet.mark("W"))),
      tool(".lost", { en: "Lost", zh: "败" }, sheet.canMark && ((): void => sheet.mark("L"))),
      tool(".main", { en: "Check", zh: "检查" }, () => sheet.check()),
    );
  }

  #wrapView(wrap: number): Described {
    const lengths = indexes(Math.max(MAX_WRAP, wrap) + 1).slice(2);
    const onchange = this.act(({ target }: Event) => {
      this.#chosenWrap = +(target as HTMLSelectElement).value;
    });
    const select = h(
      "select",
      { value: `${wrap}`, onchange },
      ...lengths.map((n) => h("option", {}, `${n}`)),
    );
    return h("label", {}, this.say({ en: "Row length ", zh: "每行格数 " }), select);
  }

  /** Where the chosen cell's winning moves all leave the table, the service has to name one. */
  #wayFrom(sheet: Sheet): Position | undefined {
    const { chart, chosen } = sheet;
    const ways = this.#ways;
    const isWon = sheet.isKnown(chosen) && chart.marks[chosen] === "W" && !chart.isEnd(chosen);
    if (isWon && !ways.has(chosen) && !lostAmong(chart, chart.targets(chosen))) {
      ways.set(chosen, undefined);
      this.ask(
        "move",
        chart.positionAt(chosen),
        ({ best }) => best?.next.piles.length !== 0 && best?.next,
      ).then(
        this.act((way) => ways.set(chosen, way)),
        // It has been reported, and the reason is only shorter without it.
        () => {},
      );
    }
    return ways.get(chosen);
  }

  /** Starts the linked game at a cell. */
  #give(position: Position, chart: Chart): void {
    const { linked } = this;
    this.#given = `${position.piles}`;
    // A field that goes with the size is left to its default.
    const stale = FIELD_NAMES.filter((field) => position[field] !== chart.position[field]);
    for (const name of ["moves", ...stale]) linked?.removeAttribute(name);
    linked?.setAttribute("piles", this.#given);
    linked?.reset?.();
    linked?.scrollIntoView({ block: "nearest" });
  }
}

/** What the last check found, until a mark changes. */
function resultOf(sheet: Sheet): Text {
  const { chart, marks, checked } = sheet;
  if (`${checked}` !== `${marks}`) return { en: "", zh: "" };
  const wrong = chart.order.filter((cell) => sheet.isWrong(cell)).length;
  const blank = marks.filter((mark) => !mark).length;
  if (wrong + blank === 0) return { en: "All correct! ", zh: "全对！" };
  return { en: `${wrong} wrong, ${blank} blank. `, zh: `错 ${wrong} 格，空 ${blank} 格。` };
}
