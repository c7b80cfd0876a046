import type { Piece, PieceName } from "../../src/core/pieces.js";
import { type Described, h } from "./dom.js";

/** A pile larger than this is a number, not a picture. */
export const MAX_DRAWN = 120;

/** A body, its shading and its gleam, as paths in a square of 40. */
export type Shape = [body: string, shading: string, gleam: string];

const UNDERSIDE = "M36 20c0 16-32 16-32 0";
const SHADOW = `${UNDERSIDE}c4 11 28 11 32 0`;

const SHAPES: Record<PieceName, Shape> = {
  bean: [`${UNDERSIDE}c0-9 7-10 12-7q4 2 8 0c5-3 12-2 12 7`, SHADOW, "M8 20q0-5 5-4m5 1h4"],
  stone: [`${UNDERSIDE}c0-6 6-14 14-14s18 5 18 14`, SHADOW, "M10 17q3-6 9-6m7 7h.1m3 4h.1m-6 1h.1"],
  match: ["M18 9h4v29h-4", "M20 14c-7 0-5-12 0-12s7 12 0 12", "M19 6v2"],
  coin: [
    "M20 4a16 16 0 1 0 .1 0",
    "M4 20a16 16 0 0 0 32 0 16 13 0 0 1-32 0",
    "M20 9a10 10 0 1 0 .1 0M20 15v8",
  ],
};

export function shapeView(name: string, shape: Shape): Described {
  const paths = shape.map((d) => h("path", { d }));
  return h(`svg.${name}`, { viewBox: "0 0 40 40", "aria-hidden": true }, ...paths);
}

/** An emoji is sized by `--cell`, the side of its place. */
export function pieceView(piece: Piece): Described {
  const shape = SHAPES[piece as PieceName];
  return shape ? shapeView(piece, shape) : h("span.emoji", { "aria-hidden": true }, piece);
}
