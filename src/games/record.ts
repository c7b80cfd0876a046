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
  // A take on its own needs no letter.
  return text.replace(/^t(\d+)$/, "$1");
}

/** One move of a record, in lower case, or `undefined` if that is not what it is. It may be illegal. */
export function readMove(text: string, game: GameName): Play | undefined {
  const kinds: Kinds = { ...BASE_FIELDS, ...RULES[game].moveFields };
  const names = Object.keys(kinds);
  const play: Record<string, number | true> = {};
  // A bare number is a take. One part more than there are fields is enough to show that there are too many.
  const parts = text.replace(/^\d/, "t$&").split(/(?=[a-z])/, names.length + 1);
  for (const part of parts) {
    const name = names.find((field) => field[0] === part[0]);
    const value = name ? readField(kinds[name], part.slice(1)) : undefined;
    if (!name || name in play || value === undefined) return undefined;
    play[name] = value;
  }
  return "take" in play ? (play as unknown as Play) : undefined;
}

/** What follows a field's letter: nothing for a flag, a number from 1 for a pile, and otherwise any whole number. */
function readField(kind: MoveField | undefined, digits: string): number | true | undefined {
  if (kind === "flag") return digits === "" ? true : undefined;
  if (!/^(0|[1-9]\d*)$/.test(digits) || !Number.isSafeInteger(Number(digits))) return undefined;
  const value = Number(digits) - (kind === "pile" ? 1 : 0);
  return value >= 0 ? value : undefined;
}
