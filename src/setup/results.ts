/**
 * A pupil's attempts at a quiz, and their text in a link. Each is the choice, the game's record, and the numbers
 * of hints, whys and undos: `first:3-1-2:0-0-1 second:…`.
 */
import { Fault, orFault } from "../core/fault.js";
import { clip } from "../core/quote.js";
import { after, isOver } from "../games/referee.js";
import type { Position, Verdict } from "../types.js";
import type { HelpKind, QuizSetup } from "./quiz.js";
import { readMoves } from "./record.js";

/** Where the pupil chose to go. */
export type Choice = "first" | "second";

/** One start, as one pupil chose and played it. */
export interface Attempt {
  start: Position;
  choice: Choice;
  record: string;
  help: Record<HelpKind, number>;
}

export type Outcome = "won" | "lost" | "unfinished";

/** A last number such as `03` is a 0 that the words after a link have run into. */
const ATTEMPT = /^(first|second):([\w.,~-]*):(\d{1,4})-(\d{1,4})-(0|[1-9]\d{0,3})$/;
/** A space in a link is a `+`, which stays one if the link is escaped again. */
const BETWEEN_ATTEMPTS = /[\s+]+/;

export function writeResults(attempts: Omit<Attempt, "start">[]): string {
  return attempts
    .map(({ choice, record, help }) => `${choice}:${record}:${help.hint}-${help.why}-${help.undo}`)
    .join(" ");
}

/** One attempt for each start. It throws the `Fault` of text that has been damaged or cut short. */
export function readResults(text: string, starts: Position[]): Attempt[] {
  const attempts = readResultsSoFar(text, starts);
  if (attempts.length < starts.length) throw damageAt(attempts.length, starts, "");
  return attempts;
}

/** The same for a quiz in progress, which has attempts at only its first starts. */
export function readResultsSoFar(text: string, starts: Position[]): Attempt[] {
  return text.split(BETWEEN_ATTEMPTS, starts.length + 1).map((written, index) => {
    const start = starts[index];
    const match = written.match(ATTEMPT);
    if (!start || !match) throw damageAt(index, starts, written);
    const [, choice, record, hint, why, undo] = match;
    const moves = orFault(() => readMoves(start, record));
    if (moves instanceof Fault) throw wrongMoveIn(index, moves);
    return { start, choice: choice as Choice, record, help: { hint: +hint, why: +why, undo: +undo } };
  });
}

function damageAt(index: number, starts: Position[], written: string): Fault {
  const where = `${index + 1} / ${starts.length}${written && `, "${clip(written)}"`}`;
  return new Fault("results", {
    en: `is damaged or cut short at game ${where}. Was the whole link copied?`,
    zh: `有损坏或不完整的一局：${where}。链接复制完整了吗？`,
  });
}

function wrongMoveIn(index: number, { says }: Fault): Fault {
  return new Fault("results", {
    en: `for game ${index + 1} ${says.en}`,
    zh: `中第 ${index + 1} 局${says.zh}`,
  });
}

/** The attributes that give a result link the same starts. `seed` is the one that they were dealt with. */
export function paperAttributes({ deal, deals }: Pick<QuizSetup, "deal" | "deals">, seed?: number): object {
  const { pileCount, most, count, seed: _seed, verdict: _verdict, ...rules } = deal;
  if (deals) return { ...rules, deals: deals.map(({ piles }) => piles).join("/") };
  return { ...rules, "pile-count": pileCount, most, count, seed };
}

/** By playing the moves again: a link does not say who won. */
export function outcomeOf({ start, choice, record }: Attempt): Outcome {
  const moves = readMoves(start, record);
  if (!isOver(moves.reduce(after, start))) return "unfinished";
  const movedLast = (moves.length % 2 === 1) === (choice === "first");
  return movedLast === (start.last === "wins") ? "won" : "lost";
}

/** `verdict` is the start's, for whoever goes first. */
export function rightChoice(verdict: Verdict): Choice {
  return verdict === "win" ? "first" : "second";
}
