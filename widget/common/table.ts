/** An explanation's tables. */
import { indexes } from "../../src/core/piles.js";
import { figure } from "../../src/core/text.js";
import type { Table } from "../../src/types.js";
import { type Described, h, type Props } from "./dom.js";

/** A table with more columns than a phone can show is cut into bands, each with the rows' names. */
const MOST_COLUMNS = 13;
const BAND = 10;

/** It throws on what is neither, which is how a garbled table is found. */
function textOf(value: string | number): string {
  return typeof value === "number" ? figure(value) : value.trim();
}

/** `cellProps` adds to a cell, say to light up those that a step speaks of. */
export function tableView(
  { caption, columns, rows, key }: Table,
  cellProps?: (row: number, column: number) => Props,
): Described {
  const cellView = (row: number, column: number): Described => {
    const { cells, marked } = rows[row];
    const text = textOf(cells[column]);
    const props = { scope: column === 0 && "row", ...cellProps?.(row, column) };
    return h(column === 0 ? "th" : "td", props, marked.includes(column) ? h("mark", {}, text) : text);
  };
  const width = columns.length > MOST_COLUMNS ? BAND : MOST_COLUMNS;
  const bands = indexes(Math.ceil((columns.length - 1) / width)).map((band) => {
    const shown = indexes(columns.length).filter((i) => i === 0 || Math.floor((i - 1) / width) === band);
    return h(
      "table",
      {},
      h("tr", {}, ...shown.map((column) => h("th", { scope: "col" }, textOf(columns[column])))),
      ...rows.map((_, row) => h("tr", {}, ...shown.map((column) => cellView(row, column)))),
    );
  });
  // Long numbers may still make it scroll, so a keyboard must be able to reach it.
  return h(
    "div.table",
    { tabindex: 0, role: "group", "aria-label": caption },
    h("p", {}, h("b", {}, textOf(caption))),
    ...bands,
    key && h("p.key", {}, h("mark"), textOf(key)),
  );
}
