/** A column of blocks of one size, with the lamp that tells whether they pair off. */
import { indexes, largest } from "../../src/core/piles.js";
import type { Text } from "../../src/core/text.js";
import { type Described, h } from "../common/dom.js";
import type { Scene } from "./board.js";
import { type Box, boxProps } from "./layout.js";

export const TITLE_HEIGHT = 1.2;
export const LAMP_HEIGHT = 1.7;
/** Enough for the word in a lamp. */
export const LAMP_WIDTH = 2.4;

const ODD: Text = { en: "odd", zh: "单" };
const EVEN: Text = { en: "even", zh: "双" };

/** The sizes of block that these worths need, the largest first. */
export function blockSizes(worths: number[]): number[] {
  const binaryDigits = largest(worths).toString(2).length;
  return indexes(binaryDigits)
    .map((digit) => 2 ** digit)
    .reverse();
}

export function valueText(value: number): Text {
  return { en: `value ${value}`, zh: `值 ${value}` };
}

/** Blocks of pieces stand over their column. A value has no pieces, so the column draws its blocks as numbers. */
export function blockColumnView(scene: Scene, block: number, worths: number[], box: Box): Described {
  const filled = worths.map((worth) => (worth & block) > 0);
  return columnView(scene, `${block}`, filled, box, !!scene.picture?.values);
}

/** The pinned pieces get a column too. Each pile has one, so it counts the piles. */
export function pileColumnView(scene: Scene, sizes: number[], box: Box): Described {
  const filled = sizes.map((size) => size > 0);
  return columnView(scene, { en: "piles", zh: "堆数" }[scene.lang], filled, box, false);
}

/** `filled` says for each row whether it has something in this column. */
function columnView(
  { picture, lang }: Scene,
  head: string,
  filled: boolean[],
  box: Box,
  isWritten: boolean,
): Described {
  const isOdd = filled.filter(Boolean).length % 2 === 1;
  const lamp = picture?.lamps && (isOdd ? ODD : EVEN)[lang];
  return h(
    "div.box.column",
    {
      ...boxProps(box),
      lang,
      role: "img",
      "aria-label": [head, lamp].join(" "),
      "data-odd": !!lamp && isOdd,
    },
    h("small", {}, head),
    ...filled.map((isFilled) => h("span", {}, isFilled && isWritten && h("b", {}, head))),
    lamp && h("small.lamp", {}, lamp),
  );
}
