/** A review's `positions`: a game told by where each move led, and not by the moves. */
import { fieldError } from "../core/error.js";
import { plain } from "../core/plain.js";
import { hasPiles } from "../engine/infer-move.js";
import type { Position } from "../types.js";
import { toPiles } from "./numbers.js";

/** The piles of each position, or one flat list of numbers. */
export type Positions = number[][] | number[];

/**
 * Text with slashes, and a list that holds lists or text, have a position in each part. Anything else is flat.
 * Every list stops one past `most`, which is enough to refuse it.
 */
export function toPositions(value: unknown, most: number): unknown[] {
  const parts = partsOf(value, most + 1);
  if (!parts) return toPiles(value, most);
  // With its emptied piles left out, the end of a game is an empty list.
  return parts.map((part) => (Array.isArray(part) && part.length === 0 ? [0] : toPiles(part, most)));
}

function partsOf(value: unknown, most: number): unknown[] | undefined {
  if (Array.isArray(value))
    return value.some((item) => typeof item !== "number") ? value.slice(0, most) : undefined;
  const text = typeof value === "string" ? plain(value) : "";
  return text.includes("/") ? text.replace(/\/$/, "").split("/", most) : undefined;
}

/** In a game of one pile, a flat list is its size after each move. With more piles, it is one position. */
export function readPositions(told: Positions, start: Position, mostMoves: number): number[][] {
  const positions = isNested(told) ? told : unflatten(told, start);
  const moveCount = positions.length - (hasPiles(start, positions[0]) ? 1 : 0);
  if (moveCount <= mostMoves) return positions;
  throw fieldError("limit_exceeded", "positions", `positions may tell at most ${mostMoves} moves.`);
}

function unflatten(numbers: number[], { piles }: Position): number[][] {
  return piles.length === 1 ? numbers.map((size) => [size]) : [numbers];
}

export function firstPosition(told: Positions): number[] {
  return isNested(told) ? told[0] : [told[0]];
}

export function isNested(positions: unknown): positions is number[][] {
  return Array.isArray(positions) && Array.isArray(positions[0]);
}
