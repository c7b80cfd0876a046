/** An explanation's picture on the pins: a tag over each stretch, and under the alley a tally of their values. */
import { type Described, h } from "../common/dom.js";
import type { Scene } from "./board.js";
import { blockColumnView, blockSizes, LAMP_HEIGHT, LAMP_WIDTH, TITLE_HEIGHT, valueText } from "./columns.js";
import { type Box, boxProps } from "./layout.js";
import type { Stretch } from "./stretches.js";

const TALLY_COLUMN_WIDTH = 1.3 * LAMP_WIDTH;
const TALLY_LINE_HEIGHT = 2;

/** Each gives its stretch's size or value, and is lit if the stretch has a twin. One alone is cut by its own mirror. */
export function tagViews({ picture, lit, lang }: Scene, stretches: Stretch[], pins: Box[]): Described[] {
  const isMirrored = !!picture?.mirror;
  return stretches.map(({ pile, first, size }) => {
    // The middle of an even stretch is between two pins.
    const middle = first + (size - 1) / 2;
    const [before, after] = [pins[Math.floor(middle)], pins[Math.ceil(middle)]];
    const hasTwin = stretches.filter((other) => other.size === size).length % 2 === 0;
    const props = {
      ...boxProps({ ...before, x: (before.x + after.x) / 2 }),
      lang,
      "aria-hidden": true,
      "data-lit": lit.includes(pile) || (isMirrored && hasTwin),
      "data-mirror": isMirrored && stretches.length === 1,
    };
    // Once there are columns, the tally has the values.
    const value = picture?.columns ? undefined : picture?.values?.[size];
    return h("span.box.tag", props, h("b", {}, value === undefined ? `${size}` : valueText(value)[lang]));
  });
}

/** A line for each stretch that is worth something: its size, and its value as blocks in the columns. */
export function tallyViews(scene: Scene, stretches: Stretch[], top: number, bottom: number): Described[] {
  const { picture, room, lang } = scene;
  const lines = stretches
    .map(({ size }) => ({ size, value: picture?.values?.[size] ?? 0 }))
    .filter(({ value }) => value > 0);
  const values = lines.map(({ value }) => value);
  const blocks = blockSizes(values);

  // The lines' names are the first column. Its head and lamp are blank, and keep the names level with the blocks.
  const width = TALLY_COLUMN_WIDTH;
  const lampHeight = picture?.lamps ? LAMP_HEIGHT : 0;
  const height = Math.min(bottom - top, TITLE_HEIGHT + lampHeight + TALLY_LINE_HEIGHT * lines.length);
  const boxOf = (column: number): Box => {
    const x = room.width / 2 + (column - (blocks.length + 1) / 2) * width;
    return { x, y: top, width, height };
  };
  const names = h(
    "div.box.column.names",
    { ...boxProps(boxOf(0)), lang, "aria-hidden": true },
    h("small"),
    ...lines.map(({ size, value }) => h("span", {}, `${size}: ${valueText(value)[lang]}`)),
    picture?.lamps && h("small.lamp"),
  );
  return [names, ...blocks.map((block, i) => blockColumnView(scene, block, values, boxOf(i + 1)))];
}
