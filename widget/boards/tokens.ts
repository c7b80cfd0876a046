/** Follows each piece through the latest move and the draft, so that a move is seen to happen. */
import { sum } from "../../src/core/piles.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import type { Shelf } from "./plan.js";

export interface Token {
  spot: string;
  /** The first three are the latest move's doing, and the others the draft's. */
  state?: "gone" | "passed" | "landed" | "taken" | "moved" | "coming";
  /** Where it stood in another pile. */
  from?: string;
}

/** How many pieces of a pile leave the game between two positions. Any others that it loses change piles. */
export function takenFrom(pile: number, before: number[], after: number[]): number {
  return Math.min(before[pile] - after[pile], sum(before) - sum(after));
}

/** By pile. A token keeps its index, and with it its node. */
export function tokensOf({ latest, position, move, left }: Scene, shelves: Shelf[]): Token[][] {
  const first = (latest?.position ?? position).piles;
  const piles = shelves.map(({ spots }, pile): Token[] =>
    spots(first[pile] <= MAX_DRAWN ? first[pile] : 0).map((spot) => ({ spot })),
  );

  /** A piece stays if its spot is still in use. The others fill the new spots, or else leave the pile. */
  function settle(sizes: number[], source: number, fate: Fate, arrival: Token["state"]): void {
    const arrived: Token[] = [];
    const dropped = piles.map((tokens, pile) => {
      if (sizes[pile] > MAX_DRAWN) return [];
      const free = new Set(shelves[pile].spots(sizes[pile]));
      const loose = tokens.filter(({ spot, state = "landed" }) => state === "landed" && !free.delete(spot));
      for (const spot of free) {
        const token = loose.shift() ?? tokens[tokens.push({ spot, state: arrival }) - 1];
        token.spot = spot;
        if (token.state === arrival) arrived.push(token);
      }
      for (const i of loose.keys()) loose[i].state = fate(pile, loose.length - i);
      return loose;
    });
    for (const i of arrived.keys()) arrived[i].from = dropped[source][i]?.spot;
  }

  if (latest) {
    const fate: Fate = (pile, nth) => (nth <= takenFrom(pile, first, position.piles) ? "gone" : "passed");
    settle(position.piles, latest.move.pile, fate, "landed");
  }
  if (move) settle(left, move.pile, (_, nth) => (nth <= move.take ? "taken" : "moved"), "coming");
  return piles;
}

/** Of a piece that leaves a pile, counting from the pile's end. */
type Fate = (pile: number, nth: number) => Token["state"];
