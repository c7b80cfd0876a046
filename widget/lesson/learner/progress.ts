/** The chart of how the machine is doing: a bar for every ten games, or for more once it is full. */
import { indexes } from "../../../src/core/piles.js";
import { figure, type Lang } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import type { Result } from "./machine.js";
import { countOf, RESULTS } from "./words.js";

const BARS = 20;

export function progressView(results: Result[], lang: Lang): Described {
  const games = 10 * Math.max(Math.ceil(results.length / 10 / BARS), 1);
  const kinds = Object.keys(RESULTS) as Result[];
  const barView = (bar: number): Described => {
    const own = results.slice(bar * games, (bar + 1) * games);
    const parts = kinds.map((kind) => h("i", { "data-result": kind, "--share": countOf(own, kind) / games }));
    return h("div", {}, ...parts);
  };
  const keyView = (kind: Result): Described =>
    h(
      "span",
      {},
      h("i", { "data-result": kind }),
      `${RESULTS[kind][lang]} ${figure(countOf(results, kind))} `,
    );
  const scale = { en: `${figure(games)} games a bar`, zh: `每格 ${figure(games)} 局` }[lang];
  return h(
    "div.progress",
    {},
    h("div.bars", { "aria-hidden": true }, ...indexes(BARS).map(barView)),
    h("p", {}, ...kinds.map(keyView), h("span", { "aria-hidden": true }, scale)),
  );
}
