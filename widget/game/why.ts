import { sum } from "../../src/core/piles.js";
import type { Explanation, Group, Step } from "../../src/types.js";
import type { Scene } from "../boards/board.js";
import { pileName } from "../boards/pile.js";
import { type Child, type Described, h } from "../common/dom.js";
import { MAX_DRAWN, pieceView } from "../common/piece.js";
import { tableView } from "../common/table.js";

/** The steps of the argument, with each table and picture after the first step that speaks of it. */
export function whyView({ text, groups, tables, steps = [] }: Explanation, scene: Scene): Described {
  const picture = (parts: Group[], pile: number): Child => {
    const total = sum(parts.map(({ size, count }) => size * count));
    return (
      total > 0 &&
      total <= MAX_DRAWN &&
      h(
        "div.row.groups",
        { "aria-hidden": true },
        groups.length > 1 && h("small", {}, pileName(scene, pile)),
        ...parts.flatMap(({ size, count }) =>
          Array(count).fill(h("span", {}, ...Array(size).fill(pieceView(scene.piece)))),
        ),
      )
    );
  };
  // The text is read out when it arrives; the working is there to be explored.
  const working = (step?: Step): Described =>
    h(
      "div",
      { "aria-live": "off" },
      ...tables.map(
        (table, index) =>
          step === steps.find(({ cells }) => cells.some((cell) => cell.table === index)) && tableView(table),
      ),
      ...(step === steps.find((each) => each.groups.length > 0) ? groups.map(picture) : []),
    );
  return h(
    "div.why",
    { part: "why", tabindex: 0 },
    steps.length === 0 && h("p", {}, text),
    ...steps.flatMap((step) => [h("p", {}, step.text), working(step)]),
    working(),
  );
}
