/** A table's cells: a strip that wraps, or a grid with its axes. */
import { indexes } from "../../../src/core/piles.js";
import { eitherOf, type Lang } from "../../../src/core/text.js";
import { describePile } from "../../../src/games/describe.js";
import type { Board } from "../../boards/board.js";
import { em } from "../../boards/layout.js";
import { type Child, type Described, h } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import { hasModifier } from "../../common/keys.js";
import type { Chart } from "./chart.js";
import type { Details } from "./details.js";
import type { Legend } from "./legend.js";
import { nameOf } from "./reasons.js";
import type { Shape } from "./shape.js";
import type { Worksheet } from "./worksheet.js";

/** In em, the height of the line that names a grid's axes. */
const AXES_HEIGHT = 1.2;
/** A cell may be this much larger than the largest piece on a game's board. */
const LARGEST_CELL = 1.2;

export interface CellsOptions {
  sheet: Worksheet;
  details: Details;
  shape: Shape;
  legend: Legend;
  /** The cell where the linked game stands. */
  current: number | undefined;
  /** If the cells are the squares of a board, this draws the piece that moves over them. */
  chessmanView: Board["chessmanView"];
  room: Room;
  lang: Lang;
  choose(cell: number): void;
}

export function cellsView(options: CellsOptions): Described {
  const { sheet, shape, legend, chessmanView, room, lang } = options;
  const { chart } = sheet;
  const reached = new Set(chart.targets(sheet.chosen).map(({ cell }) => cell));
  const { values } = sheet;
  const cells = chart.marks.map((_, cell) => cellView(cell, reached.has(cell), values, options));
  const hasAxisNames = chart.isGrid && !chessmanView;
  const height = room.height - (hasAxisNames ? AXES_HEIGHT : 0);
  const props = {
    "--columns": shape.columns,
    "--rows": shape.rows,
    "--cell": em(Math.min(room.width / shape.columns, height / shape.rows, LARGEST_CELL * room.most)),
    "--label": legend.labelWidth,
    "data-grid": chart.isGrid,
    onkeydown: (event: KeyboardEvent): void => chooseByKey(event, options),
  };
  const children = chart.isGrid ? withAxes(cells, chart, shape, values) : cells;
  return h("div.cells", props, ...children, hasAxisNames && axisNamesView(chart, lang));
}

function cellView(cell: number, isReached: boolean, values: number[], options: CellsOptions): Described {
  const { sheet, details, legend, current, chessmanView, lang, choose } = options;
  const { chart } = sheet;
  const mark = sheet.marks[cell];
  const isChosen = cell === sheet.chosen;
  const isWrong = sheet.isWrong(cell);
  const hasTakes = sheet.areTakesShown && mark === "W" && sheet.isKnown(cell) && !isWrong;
  const takes = hasTakes ? details.winningTakes(cell) : [];

  const spoken = [mark ? legend.verdict(mark) : { en: "blank", zh: "未填" }[lang]];
  if (isWrong) spoken.push({ en: "wrong", zh: "错" }[lang]);
  if (takes.length > 0) spoken.push({ en: "winning move ", zh: "必胜走法 " }[lang] + eitherOf(takes)[lang]);
  const props = {
    "aria-label": `${nameOf(chart.positionAt(cell))}: ${spoken.join({ en: ", ", zh: "，" }[lang])}`,
    "aria-pressed": isChosen,
    "aria-current": cell === current,
    "data-mark": mark,
    "data-reached": isReached,
    "data-wrong": isWrong,
    "data-takes": takes.length > 0,
    "data-letter": takes.length > 0 ? legend.takes(takes) : mark && legend.label(mark),
    tabindex: isChosen ? 0 : -1,
    onclick: (): void => choose(cell),
  };
  return h(
    "button.cell",
    props,
    !chart.isGrid && sizeView(cell, values),
    chessmanView && cell === 0 && h("i", { "data-letter": "★" }),
    isChosen && chessmanView?.(chart.corner),
  );
}

function sizeView(size: number, values: number[]): Described {
  const value = size in values && h("sup", { "data-letter": values[size] });
  return h("small", { "aria-hidden": true }, `${size}`, value);
}

/** A grid's rows from the top, each after its size, and under them the sizes of the columns. */
function withAxes(cells: Described[], chart: Chart, { across }: Shape, values: number[]): Child[] {
  const columns = indexes(across);
  const rowView = (row: number): Child[] => [
    sizeView(row, values),
    ...columns.map((column) => cells[column * chart.length + row]),
  ];
  const rows = indexes(chart.length).reverse().flatMap(rowView);
  return [...rows, h("i"), ...columns.map((column) => sizeView(column, values))];
}

function axisNamesView({ corner }: Chart, lang: Lang): Described {
  const [across, up] = [0, 1].map((pile) => describePile(corner, pile)[lang]);
  return h("p", { "aria-hidden": true }, `→ ${across} · ↑ ${up}`);
}

/** In `steps` the arrows are left to Back and Next. */
function chooseByKey(event: KeyboardEvent, { sheet, shape, choose }: CellsOptions): void {
  const { chart, chosen, mode } = sheet;
  const right = chart.isGrid ? chart.length : 1;
  const up = chart.isGrid ? 1 : -shape.across;
  const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: up, ArrowDown: -up }[event.key];
  if (!by || hasModifier(event) || mode === "steps") return;
  event.preventDefault();
  const columnOf = (cell: number): number => Math.floor(cell / chart.length);
  const leavesColumn =
    chart.isGrid && /Up|Down/.test(event.key) && columnOf(chosen + by) !== columnOf(chosen);
  if (leavesColumn || !chart.marks[chosen + by]) return;
  choose(chosen + by);
  (event.currentTarget as Element).querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
}
