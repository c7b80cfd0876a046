/**
 * A game's moves as short text: `3-1-2` with one pile, `p3t6m1-p2t1` with more. A letter is the first of a
 * field's name, and piles count from 1, as they do wherever people read them.
 */
import type { MoveField } from "../core/rules.js";
import type { Play } from "./referee.js";
import { type GameName, type Move, type Position, RULES } from "./rules.js";

type Kinds = Record<string, MoveField | undefined>;

const BASE_FIELDS: Kinds = { pile: "pile", take: "whole" };

/** The moves of a game, each with the position that it was made in. */
export function writeRecord(turns: readonly { position: Position; move: Move }[]): string {
  return turns.map(({ position, move }) => writeMove(position, move)).join("-");
}

export function writeMove({ game, piles }: Position, move: Move): string {
  let text = `${piles.length > 1 ? `p${move.pile + 1}` : ""}t${move.take}`;
  for (const [name, kind] of Object.entries(RULES[game].moveFields)) {
    const value = move[name as keyof Move];
    if (kind === "pile" && value !== undefined) text += `${name[0]}${Number(value) + 1}`;
    else if (value) text += kind === "flag" ? name[0] : `${name[0]}${value}`;
  }
  return text.replace(/^t(\d+)$/, "$1");
}

/** One move of a record, in lower case, or `undefined` if that is not what it is. It may be illegal. */
export function readMove(text: string, game: GameName): Play | undefined {
  const kinds: Kinds = { ...BASE_FIELDS, ...RULES[game].moveFields };
  const play: Record<string, number | true> = {};
  const parts = text.replace(/^\d/, "t$&").split(/(?=[a-z])/, Object.keys(kinds).length + 1);
  for (const part of parts) {
    const name = Object.keys(kinds).find((field) => field[0] === part[0]);
    if (!name || name in play) return undefined;
    const digits = part.slice(1);
    const value = +digits - (kinds[name] === "pile" ? 1 : 0);
    const isNumber = /^(0|[1-9]\d*)$/.test(digits) && Number.isSafeInteger(+digits) && value >= 0;
    if (kinds[name] === "flag" ? digits : !isNumber) return undefined;
    play[name] = kinds[name] === "flag" || value;
  }
  return "take" in play ? (play as unknown as Play) : undefined;
}
