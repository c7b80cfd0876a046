/** The formula common to the games whose Sprague–Grundy values are found size by size. */
import { equation, type Line } from "./lines.js";
import type { Summed } from "./nim-sum-lines.js";
import type { Values } from "./values.js";

/** A mex of more values than this is not spelt out. */
const OPTIONS_SHOWN = 12;

/** How the value of a size is written: "g(20)". */
export function g(size: number | string): string {
  return `g(${size})`;
}

export function summedValues(piles: number[], values: Values): Summed {
  return { sizes: piles.filter(Boolean), valueAt: (size) => values.at(size), write: g };
}

/** "g(20) = mex{0, 1, 3} = 2". `options` are the values that a move can leave. */
export function mexLine(size: number, options: number[], values: Values): Line {
  const mex = options.length > OPTIONS_SHOWN ? [] : [`mex{${options.join(", ")}}`];
  return equation(g(size), ...mex, values.at(size));
}
