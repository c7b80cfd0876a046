import type { Explanation, Group, Position, Table } from "../../src/types.js";
import { type Lang, TERMS } from "../../src/words/index.js";
import { type Child, type Described, h } from "./dom.js";
import { MAX_DRAWN, pieceView } from "./piece.js";

export function whyView({ text, groups, tables }: Explanation, position: Position, lang: Lang): Described {
  const { piles } = position;
  const picture = (parts: Group[], pile: number): Child =>
    piles[pile] > 0 &&
    piles[pile] <= MAX_DRAWN &&
    h(
      "div.row",
      { "aria-hidden": true },
      piles.length > 1 && h("small", {}, TERMS[lang].pile(pile)),
      ...parts.flatMap(({ size, count }) =>
        Array(count).fill(h("span", {}, ...Array(size).fill(pieceView(position)))),
      ),
    );
  // The text is read out when it arrives; the working is there to be explored.
  const working = h("div", { "aria-live": "off" }, ...groups.map(picture), ...tables.map(tableView));
  return h("div.why", { part: "why" }, h("p", {}, text), working);
}

function tableView({ caption, columns, rows }: Table): Described {
  const head = h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, column)));
  const body = rows.map(({ cells, marked }) =>
    h(
      "tr",
      {},
      ...cells.map((cell, i) =>
        i === 0
          ? h("th", { scope: "row" }, `${cell}`)
          : h("td", {}, marked.includes(i) ? h("mark", {}, `${cell}`) : `${cell}`),
      ),
    ),
  );
  // A wide table scrolls, so a keyboard must be able to reach it.
  const props = { tabindex: 0, role: "group", "aria-label": caption };
  return h("div.table", props, h("table", {}, h("caption", {}, caption), head, ...body));
}
