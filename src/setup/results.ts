/** A quiz's games, and the text that its link holds: `first:3-1-2:0-0-1 second:…`, ending in hints, whys and undos. */

import { Fault } from "../core/fault.js";
import { clip } from "../core/quote.js";
import { after, isOver } from "../games/referee.js";
import type { Position } from "../types.js";
import type { HelpKind } from "./quiz.js";
import { readMoves } from "./record.js";

/** Where the pupil chose to go. */
export type Choice = "first" | "second";

export interface Attempt {
  start: Position;
  choice: Choice;
  record: string;
  help: Record<HelpKind, number>;
}

export type Outcome = "won" | "lost" | "unfinished";

export function writeResults(attempts: Attempt[]): string {
  return attempts
    .map(({ choice, record, help }) => `${choice}:${record}:${help.hint}-${help.why}-${help.undo}`)
    .join(" ");
}

/** One attempt for each deal. It throws the `Fault` of text that has been damaged or cut short. */
export function readResults(text: string, deals: Position[]): Attempt[] {
  const games = text.split(/[\s+]+/);
  const damaged = (i: number): Fault => {
    const where = `${i + 1} / ${deals.length}, "${clip(games[i] ?? "")}"`;
    const en = `is damaged or cut short at game ${where}. Was the whole link copied?`;
    return new Fault("results", { en, zh: `有损坏或不完整的一局：${where}。链接复制完整了吗？` });
  };
  if (games.length > deals.length) throw damaged(deals.length);
  return deals.map((start, i) => {
    const match = games[i]?.match(/^(first|second):([\w.,~-]*):(\d{1,4})-(\d{1,4})-(\d{1,4})$/);
    if (!match) throw damaged(i);
    const [, choice, record, hint, why, undo] = match;
    readMoves(start, record, "results");
    return { start, choice: choice as Choice, record, help: { hint: +hint, why: +why, undo: +undo } };
  });
}

/** By playing the moves again: a link does not say who won. */
export function outcomeOf({ start, choice, record }: Attempt): Outcome {
  const moves = readMoves(start, record);
  if (!isOver(moves.reduce(after, start))) return "unfinished";
  const movedLast = (moves.length % 2 === 1) === (choice === "first");
  return movedLast === (start.last === "wins") ? "won" : "lost";
}
