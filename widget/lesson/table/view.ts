/** What stands in a table's card, under its title. */

import { indexes } from "../../../src/core/piles.js";
import type { Lang } from "../../../src/core/text.js";
import type { Look } from "../../../src/setup/start.js";
import type { TableSetup } from "../../../src/setup/table.js";
import type { Position } from "../../../src/types.js";
import { BUILT_IN } from "../../../src/words/built-in.js";
import { em } from "../../boards/layout.js";
import { boardOf } from "../../boards/scene.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { figureViews } from "../../common/figure.js";
import type { Room } from "../../common/fit.js";
import { formulaView } from "../../common/formula.js";
import { failurePhrase } from "../../common/words.js";
import { type Change, confirmingView } from "../confirm.js";
import { statusView, stepperView } from "../controls.js";
import { NOT_KEPT } from "../kept-work.js";
import { cellsView } from "./cells.js";
import { splits } from "./chart.js";
import type { Details } from "./details.js";
import { Legend } from "./legend.js";
import { statusText } from "./reasons.js";
import { naturalWrap, shapeOf, usualHeight, WRAP } from "./shape.js";
import type { Worksheet } from "./worksheet.js";

export interface TableOptions {
  sheet: Worksheet;
  /** Absent while the sheet is only a stand-in, which holds the room and shows no cells. */
  details: Details | undefined;
  setup: TableSetup;
  rule: Described | undefined;
  look: Look;
  room: Room;
  lang: Lang;
  /** Whether marks outlast a reload. */
  isKept: boolean;
  /** The game that the table follows, if any. */
  game: { position: Position | undefined; startAt(position: Position): void } | undefined;
  /** Makes a listener that changes the sheet and shows it. */
  act<Args extends unknown[]>(change: (...args: Args) => void): (...args: Args) => void;
  change: Change;
}

/** The formula would fill in a pupil's table. */
export function isFormulaShown(sheet: Worksheet, { notation }: TableSetup): boolean {
  return (notation === "math" && !sheet.isUnsolved) || sheet.isFormulaAsked;
}

export function tableView(options: TableOptions): Child[] {
  const { sheet, details, setup, rule, look, room, lang, act } = options;
  const { chart, mode } = sheet;
  const legend = new Legend(chart, setup.labels, lang);
  const wrap = sheet.wrap ?? setup.wrap ?? naturalWrap(chart, room);
  const status = details ? statusText(sheet, look, details.wayToWin(sheet.chosen))[lang] : "…";
  const goTo = act((step: number) => sheet.goTo(step));
  return [
    mode === "fill" && h("p.printed", {}, `${{ en: "Name", zh: "姓名" }[lang]} ${"_".repeat(24)}`),
    ...figureViews(
      rule,
      boardView(wrap, legend, options),
      isFormulaShown(sheet, setup) ? patternView(options) : undefined,
    ),
    legend.view(details ? chart.values.length > 0 : splits(chart.corner), sheet.isUnsolved),
    h("div.reason", {}, statusView(status)),
    mode === "steps" && stepperView(sheet.step, chart.order.length - 1, goTo, lang),
    mode === "fill" && markingView(legend, options),
    toolsView(wrap, options),
    mode === "fill" && !options.isKept && h("p.key.unprinted", {}, NOT_KEPT[lang]),
  ];
}

function boardView(wrap: number, legend: Legend, options: TableOptions): Described {
  const { sheet, details, setup, look, room, lang, game, act } = options;
  const { chart } = sheet;
  const shape = shapeOf(chart, wrap);
  const current = game?.position && chart.cellOf(game.position);
  const { chessmanView } = boardOf(look);
  const choose = act((cell: number) => {
    sheet.chosen = cell;
  });
  const props = {
    part: "board",
    "data-fixed": true,
    "--usual": em(usualHeight(chart, setup.wrap, room)),
    "--rows": shape.rows,
  };
  const cells =
    details && cellsView({ sheet, details, shape, legend, current, chessmanView, room, lang, choose });
  return h("div.board", props, h("div.room", {}, cells));
}

function markingView(legend: Legend, options: TableOptions): Described {
  const { sheet, setup, lang, act } = options;
  const labels = setup.labels ?? { en: ["Won", "Lost"], zh: ["胜", "败"] }[lang];
  const marking = legend.marks.map((mark, index) => {
    const action = sheet.canMark && act(() => sheet.mark(mark));
    return button("", labels[index], action, { "data-mark": mark, "data-single": true });
  });
  const check = act(() => sheet.check());
  const clearing = confirmingView(sheet, options, {
    label: { en: "Clear", zh: "清空" },
    question: { en: "Clear all the marks?", zh: "清空所有标记？" },
    action: sheet.save() ? (): void => sheet.clear() : undefined,
  });
  const checking = button(".main", { en: "Check", zh: "检查" }[lang], check);
  return h("div.row.tools.marking", {}, ...marking, checking, ...clearing);
}

function toolsView(wrap: number, options: TableOptions): Described {
  const { sheet, details, setup, lang, game, act } = options;
  const { chart, chosen } = sheet;
  const toggleView = (label: string, flag: "areTakesShown" | "isFormulaAsked"): Described => {
    const toggle = act(() => {
      sheet[flag] = !sheet[flag];
    });
    const isOffered = details && (sheet[flag] || !sheet.isUnsolved);
    return button("", label, isOffered && toggle, { "aria-pressed": sheet[flag] });
  };
  const playHere = details && !chart.isEnd(chosen) && ((): void => game?.startAt(chart.positionAt(chosen)));
  return h(
    "div.row.tools.extras",
    {},
    !chart.isGrid && wrapView(wrap, options),
    !chart.isGrid && toggleView({ en: "Winning moves", zh: "必胜走法" }[lang], "areTakesShown"),
    setup.notation !== "math" && toggleView(BUILT_IN[lang].say("button.formula"), "isFormulaAsked"),
    game && button("", { en: "Play from here", zh: "从这里开局" }[lang], playHere),
  );
}

function wrapView(wrap: number, { sheet, lang, act }: TableOptions): Described {
  const lengths = indexes(Math.max(WRAP.most, wrap) + 1).slice(2);
  const onchange = act(({ target }: Event) => {
    sheet.wrap = Number((target as HTMLSelectElement).value);
  });
  const select = h("select", { value: `${wrap}`, onchange }, ...lengths.map((n) => h("option", {}, `${n}`)));
  return h("label", {}, { en: "Row length ", zh: "每行格数 " }[lang], select);
}

function patternView({ details, lang }: TableOptions): Described {
  const rule = details?.formulas[lang];
  const failure = details?.failure;
  const content = rule
    ? formulaView({ rule, lines: [] }, lang)
    : failure
      ? BUILT_IN[lang].say(failurePhrase(failure))
      : "…";
  return h("div.pane", { tabindex: 0, "aria-live": "polite" }, content);
}
