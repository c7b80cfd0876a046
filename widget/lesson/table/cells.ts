/** A table's cells: a strip that wraps, or a grid laid out like the queen's board. */
import { indexes } from "../../../src/core/piles.js";
import type { Lang } from "../../../src/core/text.js";
import { RULES } from "../../../src/games/rules.js";
import { chessView } from "../../boards/grid.js";
import { em } from "../../boards/layout.js";
import { type Child, type Described, h } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import { hasModifier } from "../../common/keys.js";
import type { Legend } from "./legend.js";
import { nameOf } from "./reasons.js";
import type { Worksheet } from "./worksheet.js";

interface Options {
  wrap: number;
  /** The cell where the linked game stands. */
  now: number | undefined;
  /** Whether the cells are the squares of a queen or a rook. */
  isChess: boolean;
  legend: Legend;
  room: Room;
  lang: Lang;
  redraw(): void;
}

export function cellsView(sheet: Worksheet, options: Options): Described {
  const { wrap, now, isChess, legend, room, lang, redraw } = options;
  const { chart, marks, chosen } = sheet;
  const { isGrid, width, position, values } = chart;
  const reached = new Set(chart.targets(chosen).map(({ cell }) => cell));
  const sizeView = (size: number): Described =>
    h(
      "small",
      { "aria-hidden": true },
      `${size}`,
      size in values && h("sup", { "data-letter": values[size] }),
    );

  const cellView = (cell: number): Described => {
    const mark = marks[cell];
    const isWrong = sheet.isWrong(cell);
    const state = mark ? legend.verdict(mark) : { en: "blank", zh: "未填" }[lang];
    const props = {
      "aria-label": `${nameOf(chart.positionAt(cell))}: ${state}${isWrong ? { en: ", wrong", zh: "，错" }[lang] : ""}`,
      "aria-pressed": cell === chosen,
      "aria-current": cell === now,
      "data-mark": mark,
      "data-reached": reached.has(cell),
      "data-wrong": isWrong,
      "data-letter": mark && legend.label(mark),
      tabindex: cell === chosen ? 0 : -1,
      onclick(): void {
        sheet.chosen = cell;
        redraw();
      },
    };
    return h(
      "button.cell",
      props,
      !isGrid && sizeView(cell),
      isChess && cell === 0 && h("i", { "data-letter": "★" }),
      isChess && cell === chosen && chessView(position),
    );
  };

  // In a grid the first pile counts across, and the second up.
  const across = isGrid ? chart.marks.length / width : Math.min(wrap, width);
  const [right, up] = isGrid ? [width, 1] : [1, -wrap];

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: up, ArrowDown: -up }[event.key];
    if (!by || hasModifier(event) || sheet.mode === "steps") return;
    event.preventDefault();
    if (!chart.marks[chosen + by]) return;
    sheet.chosen += by;
    redraw();
    (event.currentTarget as Element).querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  const rowView = (b: number): Child[] => [
    sizeView(b),
    ...indexes(across).map((a) => cellView(a * width + b)),
  ];
  const axes = [0, 1].map((pile) => `${"→↑"[pile]} ${RULES[position.game].pileName(pile)[lang]}`).join(" · ");
  const cells = isGrid
    ? [
        ...indexes(width).reverse().flatMap(rowView),
        h("i"),
        ...indexes(across).map(sizeView),
        !isChess && h("p", { "aria-hidden": true }, axes),
      ]
    : indexes(width).map(cellView);
  const [columns, rows] = isGrid ? [across + 1, width + 1] : [across, Math.ceil(width / wrap)];
  const height = room.height - (isGrid && !isChess ? 1 : 0);
  const props = {
    "--columns": columns,
    "--rows": rows,
    "--cell": em(Math.min(room.width / columns, height / rows, 1.2 * room.most)),
    "--label": legend.width,
    "data-grid": isGrid,
    onkeydown,
  };
  return h("div.cells", props, ...cells);
}
