/** An explanation's tables. */
import { figure } from "../../src/core/text.js";
import type { Explanation, Table } from "../../src/types.js";
import { type Described, h, type Props } from "./dom.js";

/** The explanation in a reply of `/analysis`, if it can be drawn. Give it to `ask` as its `read`. */
export function readExplanation({ explanation }: { explanation: Explanation }): Explanation | false {
  const { text, tables, groups } = explanation;
  const hasGroups = groups.every((parts) => parts.every(({ size, count }) => size * count >= 0));
  // A table of the wrong shape throws here, and not later in the middle of drawing.
  return typeof text === "string" && hasGroups && tables.every((table) => tableView(table)) && explanation;
}

/** `cellProps` adds to a cell, say to light up those that a step speaks of. */
export function tableView(
  { caption, columns, rows, key }: Table,
  cellProps?: (row: number, column: number) => Props,
): Described {
  const head = h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, `${column}`)));
  const body = rows.map(({ cells, marked }, row) =>
    h(
      "tr",
      {},
      ...cells.map((cell, column) => {
        const text = typeof cell === "number" ? figure(cell) : `${cell}`;
        const props = { scope: column === 0 && "row", ...cellProps?.(row, column) };
        return h(column === 0 ? "th" : "td", props, marked.includes(column) ? h("mark", {}, text) : text);
      }),
    ),
  );
  // A wide table scrolls, so a keyboard must be able to reach it.
  return h(
    "div.table",
    { tabindex: 0, role: "group", "aria-label": caption },
    h("p", {}, h("b", {}, `${caption}`)),
    h("table", {}, head, ...body),
    key && h("p.key", {}, h("mark"), ` ${key}`),
  );
}
