import { RULES } from "../../src/games/rules.js";
import type { Position } from "../../src/types.js";
import { type Described, h } from "./dom.js";

/** A pile larger than this is a number, not a picture. */
export const MAX_DRAWN = 120;

/** The pieces share their underside, and so its shadow. Each has its own top and its own gleam. */
const UNDERSIDE = "M36 20c0 16-32 16-32 0";
const SHADOW = "c4 11 28 11 32 0";
const SHAPES = {
  bean: ["c0-9 7-10 12-7q4 2 8 0c5-3 12-2 12 7", "M8 20q0-5 5-4m5 1h4"],
  stone: ["c0-6 6-14 14-14s18 5 18 14", "M10 17q3-6 9-6m7 7h.1m3 4h.1m-6 1h.1"],
};

export function pieceView({ game }: Position): Described {
  const { piece } = RULES[game];
  const [top, gleam] = SHAPES[piece];
  const paths = [UNDERSIDE + top, UNDERSIDE + SHADOW, gleam].map((d) => h("path", { d }));
  return h(`svg.${piece}`, { viewBox: "0 0 40 40", "aria-hidden": true }, ...paths);
}
