import { areSame, indexes, largest } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { FIELD_NAMES, RULES } from "../../../src/games/rules.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { attributesOf } from "../../../src/setup/elements.js";
import type { Followed } from "../../../src/setup/game.js";
import type { Start } from "../../../src/setup/start.js";
import { cornerOf, type Mode, readTable, type TableSetup } from "../../../src/setup/table.js";
import type { Position, TableReply } from "../../../src/types.js";
import { em } from "../../boards/layout.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import { statusView, stepperView } from "../controls.js";
import { LessonElement } from "../element.js";
import { cellsView } from "./cells.js";
import { Chart, MAX_WRAP, splits } from "./chart.js";
import { Legend } from "./legend.js";
import { lostAmong, reasonFor, reasonToSay, rulesOf } from "./reasons.js";
import { Worksheet } from "./worksheet.js";

/** In em, where a table may be as tall as it likes: the side of a cell, and the most that they all get. */
const CELL = { least: 1.5, most: 2.8 };
const TALLEST = 34;

interface Question extends Start {
  mode: Mode;
}

/** `<beanstone-table>`: which positions are won and which are lost. */
export class BeanstoneTable extends LessonElement<TableSetup, Question, Worksheet> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("table")];

  /** The length of row that the reader chose. */
  #chosenWrap: number | undefined;
  /** The piles that this table last gave its game. They must not shrink the table. */
  #given: number[] | undefined;
  /** By cell, a lost position that it reaches outside the table. It is `undefined` while it is asked for. */
  #ways = new Map<number, Position | undefined>();

  protected read(attributes: Attributes, followed?: Followed): TableSetup {
    const isFromHere = followed && this.#given && areSame(this.#given, followed.start.piles);
    const shown = isFromHere && this.answer?.chart.position;
    return readTable(attributes, shown ? { ...followed, start: shown } : followed);
  }

  protected question({ start, deal, mode }: TableSetup): Question {
    return { start, deal, mode };
  }

  protected async load({ mode, ...start }: Question, signal: AbortSignal): Promise<Worksheet> {
    const position = cornerOf(await this.positionOf(start, signal), "most");
    const row = { ...RULES[position.game].resize(position, [largest(position.piles)]), values: true };
    const values = splits(position)
      ? await this.ask("table", row, ({ values = [] }) => values.map(Number), signal)
      : undefined;
    const read = ({ rows }: TableReply): Chart => new Chart({ position, rows, values });
    const chart = await this.ask("table", position, read, signal);
    this.#ways = new Map();
    this.#chosenWrap = undefined;
    return new Worksheet(chart, mode);
  }

  protected readonly kind = "sided";

  protected name(): Text {
    return { en: "Won or lost?", zh: "胜负表" };
  }

  /** The set-up tells how large the table will be or, if it is dealt, what it is like. */
  protected waiting(): Child[] {
    if (!this.setup) return super.waiting();
    const { start, deal, mode } = this.setup;
    const like = RULES[start.game].resize(start, Array(deal?.pileCount).fill(9));
    return this.content(new Worksheet(Chart.standIn(deal ? like : start), mode));
  }

  protected content(sheet: Worksheet): Child[] {
    const { chart, mode, chosen } = sheet;
    const { say, look, room, language: lang } = this;
    const { wrap: given, labels } = this.setup as TableSetup;
    const isReady = sheet === this.answer;
    const legend = new Legend(look.board, labels, lang);
    const wrap = this.#chosenWrap ?? given ?? chart.wrap();
    const now = this.linked?.position && chart.cellOf(this.linked.position);
    const isChess = look.board === "grid";
    const cells =
      isReady && cellsView(sheet, { wrap, now, isChess, legend, room, lang, redraw: () => this.render() });
    const goTo = this.act((step: number) => sheet.goTo(step));
    const playHere =
      isReady && !chart.isEnd(chosen) && ((): void => this.#give(chart.positionAt(chosen), chart));
    return [
      mode === "fill" && h("p.printed", {}, `${say({ en: "Name", zh: "姓名" })} ${"_".repeat(24)}`),
      this.ruleView(chart.position, rulesOf(chart, look)),
      h(
        "div.board",
        { part: "board", "data-fixed": true, "--fixed": em(heightOf(chart, given, room)) },
        h("div.room", {}, cells),
      ),
      legend.view(splits(chart.position)),
      h(
        "div.reason",
        {},
        statusView(isReady ? say(resultOf(sheet)) + say(this.#reason(sheet, legend)) : "…"),
      ),
      mode === "steps" && stepperView(sheet.step, chart.order.length - 1, goTo, lang),
      mode === "fill" && this.#markingView(sheet, legend),
      (!chart.isGrid || this.linked) &&
        h(
          "div.row.tools",
          {},
          !chart.isGrid && this.#wrapView(wrap),
          this.linked && button("", say({ en: "Play from here", zh: "从这里开局" }), playHere),
        ),
    ];
  }

  #reason(sheet: Worksheet, { isSaid }: Legend): Text {
    const { chart, chosen } = sheet;
    const isKnown = sheet.isKnown(chosen);
    return isSaid
      ? reasonToSay(chart, chosen, isKnown)
      : reasonFor(chart, chosen, isKnown, this.look, this.#wayFrom(sheet));
  }

  #markingView(sheet: Worksheet, legend: Legend): Described {
    const names = [
      { en: "Won", zh: "胜" },
      { en: "Lost", zh: "败" },
    ];
    const marking = legend.marks.map((mark, i) => {
      const label = this.setup?.labels?.[i] ?? this.say(names[i]);
      const action = sheet.canMark && this.act(() => sheet.mark(mark));
      return button("", label, action, { "data-mark": mark, "data-single": true });
    });
    const check = this.act(() => sheet.check());
    return h("div.row.tools", {}, ...marking, button(".main", this.say({ en: "Check", zh: "检查" }), check));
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
  #wayFrom(sheet: Worksheet): Position | undefined {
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
    this.#given = position.piles;
    // A field that goes with the size is left to its default.
    const stale = FIELD_NAMES.filter((field) => position[field] !== chart.position[field]);
    for (const name of ["moves", ...stale]) linked?.removeAttribute(name);
    linked?.setAttribute("piles", position.piles.join());
    linked?.reset?.();
    linked?.scrollIntoView({ block: "nearest" });
  }
}

/** It does not depend on the marks, or on the length of row that follows from them or from the reader. */
function heightOf({ isGrid, width, marks }: Chart, wrap: number | undefined, room: Room): number {
  const columns = isGrid ? marks.length / width + 1 : (wrap ?? 4);
  const rows = isGrid ? width + 2 : Math.min(Math.ceil(width / columns), 8);
  return Math.min(rows * Math.max(Math.min(room.width / columns, CELL.most), CELL.least) + 1.1, TALLEST);
}

/** What the last check found, until a mark changes. */
function resultOf(sheet: Worksheet): Text {
  const { chart, marks, checked } = sheet;
  if (`${checked}` !== `${marks}`) return { en: "", zh: "" };
  const wrong = chart.order.filter((cell) => sheet.isWrong(cell)).length;
  const blank = marks.filter((mark) => !mark).length;
  if (wrong + blank === 0) return { en: "All correct! ", zh: "全对！" };
  return { en: `${wrong} wrong, ${blank} blank. `, zh: `错 ${wrong} 格，空 ${blank} 格。` };
}
