/** An explanation's tables. */
import { indexes } from "../../src/core/piles.js";
import { figure } from "../../src/core/text.js";
import { isWhole } from "../../src/input/numbers.js";
import type { Explanation, Table } from "../../src/types.js";
import { type Described, h, type Props } from "./dom.js";

/** The explanation in a reply of `/analysis`, if it can be drawn. Give it to `ask` as its `read`. */
export function readExplanation({ explanation }: { explanation: Explanation }): Explanation | false {
  const { text, tables, groups, steps = [] } = explanation;
  const hasGroups = groups.every((parts) =>
    parts.every(({ size, count }) => isWhole(size, 1) && isWhole(count, 0)),
  );
  const hasText = [{ text }, ...steps].every((each) => typeof each.text === "string");
  // A step or a table of the wrong shape throws here, and not later in the middle of drawing.
  const hasMarks = steps.every((step) =>
    [step.piles, step.groups, step.cells].every((marks) => marks.every((mark) => mark !== null)),
  );
  return hasText && hasGroups && hasMarks && tables.every((table) => tableView(table)) && explanation;
}

/** A table with more columns than a phone can show is cut into bands, each with the rows' names. */
const MOST_COLUMNS = 13;
const BAND = 10;

/** `cellProps` adds to a cell, say to light up those that a step speaks of. */
export function tableView(
  { caption, columns, rows, key }: Table,
  cellProps?: (row: number, column: number) => Props,
): Described {
  const cellView = (row: number, column: number): Described => {
    const { cells, marked } = rows[row];
    const cell = cells[column];
    const text = typeof cell === "number" ? figure(cell) : `${cell}`;
    const props = { scope: column === 0 && "row", ...cellProps?.(row, column) };
    return h(column === 0 ? "th" : "td", props, marked.includes(column) ? h("mark", {}, text) : text);
  };
  const width = columns.length > MOST_COLUMNS ? BAND : MOST_COLUMNS;
  const bands = indexes(Math.ceil((columns.length - 1) / width)).map((band) => {
    const shown = indexes(columns.length).filter((i) => i === 0 || Math.floor((i - 1) / width) === band);
    return h(
      "table",
      {},
      h("tr", {}, ...shown.map((column) => h("th", { scope: "col" }, `${columns[column]}`))),
      ...rows.map((_, row) => h("tr", {}, ...shown.map((column) => cellView(row, column)))),
    );
  });
  // Long numbers may still make it scroll, so a keyboard must be able to reach it.
  return h(
    "div.table",
    { tabindex: 0, role: "group", "aria-label": caption },
    h("p", {}, h("b", {}, `${caption}`)),
    ...bands,
    key && h("p.key", {}, h("mark"), `${key}`),
  );
}
