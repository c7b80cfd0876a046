import { HTTP_LIMITS } from "../../src/core/limits.js";
import { indexes } from "../../src/core/piles.js";
import { figure, type Text } from "../../src/core/text.js";
import { DEFAULT_GAME, FIELD_NAMES, RULES } from "../../src/games/rules.js";
import { type PositionField, readPosition } from "../../src/input/typed.js";
import type { Position } from "../../src/types.js";
import { must, oneOf, whole } from "../common/attributes.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { cellsView, keyView } from "./cells.js";
import { Chart, MAX_WRAP } from "./chart.js";
import { statusView, stepperView } from "./controls.js";
import { LessonElement, type Start } from "./element.js";
import { lostAmong, reasonFor, rulesOf } from "./reasons.js";
import { MODES, type Mode, Sheet } from "./sheet.js";
import { attributesOf } from "./show.js";

interface Question {
  start: Start;
  mode: Mode;
}

/** `<beanstone-table>`: which positions are won and which are lost. */
export class BeanstoneTable extends LessonElement<Question, Sheet> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("table")];

  #wrap: number | undefined;
  /** The length of row that the reader chose. */
  #chosenWrap: number | undefined;
  /** The piles that this table last gave its game. They must not shrink the table. */
  #given: string | undefined;
  /** By cell, a lost position that it reaches outside the table. It is `undefined` while it is asked for. */
  #ways = new Map<number, Position | undefined>();

  protected question(): Question {
    const mode = oneOf(this.get, "mode", MODES);
    this.#wrap = whole(this.get, "wrap", 2, 100);
    const start = this.linked ? this.#linkedStart() : this.ownStart();
    const { extent, resize, opening } = RULES[start.game ?? DEFAULT_GAME];
    if (!("piles" in start)) {
      start.pileCount ??= Math.min(opening.piles.length, 2);
      return { start, mode };
    }
    // A game that usually has more piles than a table can show gets its first two.
    if (!this.linked && !this.get("piles")) start.piles = start.piles.slice(0, 2);
    const [a, b = 0, more] = extent(start);
    if (more !== undefined || (a + 1) * (b + 1) > HTTP_LIMITS.cells) {
      const most = figure(HTTP_LIMITS.cells);
      const en = `must be one or two numbers for a table, which has at most ${most} cells.`;
      throw { field: "piles", says: { en, zh: `在表里只能是一个或两个数，最多 ${most} 格。` } };
    }
    return { start: resize(start, extent(start)), mode };
  }

  /** The rules of the linked game, with piles that say how far the table goes. */
  #linkedStart(): Position {
    const start = (this.linked?.history?.start ?? this.linked?.position) as Position;
    const kept = `${start.piles}` === this.#given && this.answer?.chart.position.piles;
    const piles = this.get("piles") || `${kept || start.piles}`;
    return must(
      readPosition((field: PositionField) => (field === "piles" ? piles : start[field]?.toString())),
    );
  }

  protected async load({ start, mode }: Question, signal: AbortSignal): Promise<Sheet> {
    const position = await this.positionOf(start, signal);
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
    const piece = this.pieceOf(chart.position);
    const wrap = this.#chosenWrap ?? this.#wrap ?? chart.wrap();
    const now = this.linked?.position && chart.cellOf(this.linked.position);
    const reason = reasonFor(chart, chosen, sheet.isKnown(chosen), piece, this.#wayFrom(sheet));
    const goTo = this.act((step: number) => sheet.goTo(step));
    const playHere = !chart.isEnd(chosen) && ((): void => this.#give(chart.positionAt(chosen), chart));
    return [
      mode === "fill" && h("p.printed", {}, `${say({ en: "Name", zh: "姓名" })} ${"_".repeat(24)}`),
      h("p", { part: "rule" }, say(rulesOf(chart, piece))),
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
