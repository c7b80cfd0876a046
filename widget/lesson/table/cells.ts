/** A table's cells: a strip that wraps, or a grid laid out like the queen's board. */
import { indexes } from "../../../src/core/piles.js";
import type { Lang } from "../../../src/core/text.js";
import { RULES } from "../../../src/games/rules.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { hasModifier } from "../../common/keys.js";
import type { Mark } from "./chart.js";
import { LETTERS, nameOf, VERDICTS } from "./reasons.js";
import type { Sheet } from "./worksheet.js";

interface Options {
  wrap: number;
  /** The cell where the linked game stands. */
  now: number | undefined;
  lang: Lang;
  redraw(): void;
}

export function cellsView(sheet: Sheet, { wrap, now, lang, redraw }: Options): Described {
  const { chart, marks, chosen } = sheet;
  const { isGrid, width, position } = chart;
  const reached = new Set(chart.targets(chosen).map(({ cell }) => cell));
  const axis = (label: number | string): Described => h("small", { "aria-hidden": true }, `${label}`);

  const cellView = (cell: number): Described => {
    const mark = marks[cell];
    const isWrong = sheet.isWrong(cell);
    const state = (mark ? VERDICTS[mark] : { en: "blank", zh: "未填" })[lang];
    const props = {
      "aria-label": `${nameOf(chart.positionAt(cell))}: ${state}${isWrong ? { en: ", wrong", zh: "，错" }[lang] : ""}`,
      "aria-pressed": cell === chosen,
      "aria-current": cell === now,
      "data-mark": mark,
      "data-letter": mark && LETTERS[mark][lang],
      "data-reached": reached.has(cell),
      "data-wrong": isWrong,
      tabindex: cell === chosen ? 0 : -1,
      onclick(): void {
        sheet.press(cell);
        redraw();
      },
    };
    return h("button.cell", props, !isGrid && `${cell}`);
  };

  // In a grid the first pile counts across, and the second up.
  const across = isGrid ? chart.marks.length / width : wrap;
  const [right, up] = isGrid ? [width, 1] : [1, -wrap];

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: up, ArrowDown: -up }[event.key];
    if (!by || hasModifier(event)) return;
    event.preventDefault();
    if (!chart.marks[chosen + by]) return;
    sheet.chosen += by;
    redraw();
    (event.currentTarget as Element).querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  const rowView = (b: number): Child[] => [axis(b), ...indexes(across).map((a) => cellView(a * width + b))];
  const cells = isGrid
    ? [...indexes(width).reverse().flatMap(rowView), ...["", ...indexes(across)].map(axis)]
    : indexes(width).map(cellView);
  const pileName = (pile: number): string => RULES[position.game].pileName(pile)[lang];
  return h(
    "div.board",
    { part: "board" },
    isGrid && axis(`→ ${pileName(0)} · ↑ ${pileName(1)}`),
    h(
      "div.cells",
      { "--wrap": across + +isGrid, "--rows": width + 1, "data-grid": isGrid, onkeydown },
      ...cells,
    ),
  );
}

/** What the letters mean. */
export function keyView(lang: Lang): Described {
  const entry = (mark: Mark): Child[] => [
    h("b", { "data-mark": mark }, LETTERS[mark][lang]),
    ` ${VERDICTS[mark][lang]} `,
  ];
  const start = { en: "For the player to move: ", zh: "对轮到的人来说：" }[lang];
  return h("p.key", {}, start, ...entry("W"), ...entry("L"));
}
