/** A column of blocks of one size, with the lamp that tells whether they pair off. */
import { indexes, largest } from "../../src/core/piles.js";
import type { Text } from "../../src/core/text.js";
import { type Described, h } from "../common/dom.js";
import type { Scene } from "./board.js";
import { type Box, boxProps } from "./layout.js";

/** In em: the heights of a column's head and of its lamp, and the width that the lamp's word needs. */
export const HEAD = 1.2;
export const LAMP = 1.7;
export const NARROWEST = 2.6;

/** The sizes of block that these worths need, the largest first. */
export function blockSizes(worths: number[]): number[] {
  const count = largest(worths).toString(2).length;
  return indexes(count).map((i) => 2 ** (count - 1 - i));
}

export function valueText(value: number): Text {
  return { en: `value ${value}`, zh: `值 ${value}` };
}

/**
 * `cells` says for each row whether it has something here. Blocks of pieces stand over the column, but a value
 * has no pieces, so its blocks are drawn as numbers. The column of block 0 counts the pinned pieces.
 */
export function columnView({ picture, lang }: Scene, block: number, cells: number[], box: Box): Described {
  const isOdd = cells.filter(Boolean).length % 2 === 1;
  const head = block ? `${block}` : { en: "piles", zh: "堆数" }[lang];
  const word = picture?.lamps && (isOdd ? { en: "odd", zh: "单" } : { en: "even", zh: "双" })[lang];
  return h(
    "div.box.column",
    { ...boxProps(box), role: "img", "aria-label": [head, word].join(" "), "data-odd": !!word && isOdd },
    h("small", {}, head),
    ...cells.map((cell) => h("span", {}, !!cell && !!block && picture?.values && h("b", {}, head))),
    word && h("small.lamp", {}, word),
  );
}
