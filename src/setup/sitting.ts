/**
 * One pupil's sitting of a quiz, finished or not, and its code: `/embed?result=CODE`.
 *
 * The body of version 1 has these, in the numbers, texts and lists of `code.ts`:
 *
 *   number   `id`
 *   number   `stage`, as its place in STAGES
 *   number   `finishedAt`, or 0
 *   text     `pupil`
 *   list     the quiz's attributes: the name's place in NAMES from 1, or 0 and the name as text; then the value as text
 *   text     the letters that the records use, such as `ptm`
 *   list     the attempts: the choice's place in CHOICES; the numbers of hints, whys and undos; a list of moves
 *
 * A move has one number for each of those letters: 0 if it lacks the letter, 1 if the letter stands alone, and
 * otherwise 2 more than the number after it. So the format knows no game, and a new one needs no new version.
 */
import { Fault, orFault } from "../core/fault.js";
import type { Text } from "../core/text.js";
import type { Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import {
  type CodeKind,
  type CodeReader,
  type CodeTrouble,
  readCode,
  writeCode,
  writeList,
  writeNumber,
  writeText,
} from "./code.js";
import { readMoves } from "./record.js";
import type { Attempt } from "./results.js";

// Codes hold places in these lists, so none may ever change.
const STAGES = ["choosing", "playing", "finished"] as const;
const CHOICES = ["first", "second"] as const;
const NAMES =
  "game last limit takes target pile-count most count seed deals heading board piece rule lang".split(" ");

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export interface Sitting {
  /** From `newSittingId`. It is 0 for a result from a link that had no code. */
  id: number;
  /** While it is `playing`, the last attempt's game is still on the screen. */
  stage: (typeof STAGES)[number];
  /** As `Date.now()` gave it, on the pupil's device. */
  finishedAt?: number;
  pupil: string;
  /**
   * What `readQuiz` needs for the same starts and look. Blank ones are left out of the code. Anyone can put any name
   * here, such as `api`, so they are never to be set on an element.
   */
  quiz: Attributes;
  /** One for each start that has been begun. Their records are as `writeRecord` writes them. */
  attempts: Omit<Attempt, "start">[];
}

export const SITTING_TROUBLES: Record<CodeTrouble, Text> = {
  damaged: {
    en: "is damaged or cut short. Was the whole link copied?",
    zh: "有损坏或不完整。链接复制完整了吗？",
  },
  newer: {
    en: "is from a newer Beanstone. Open it where the quiz was set.",
    zh: "来自更新版本的 Beanstone，请到布置测验的网站打开。",
  },
};

export const SITTING: CodeKind<Sitting> = { mark: "OZQUIZ", version: 1, write: writeBody, read: readBody };

export function newSittingId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}

export function writeSitting(sitting: Sitting): string {
  return writeCode(SITTING, sitting);
}

/** From any text that has its code. It throws a `Fault` of `result`. */
export function readSitting(text: string): Sitting {
  const { value, trouble } = readCode(SITTING, text);
  if (trouble) throw new Fault("result", SITTING_TROUBLES[trouble]);
  return value;
}

/** The attempts with their starts, once those are known. It throws a `Fault` of `result` if the two do not fit. */
export function attemptsIn({ stage, attempts }: Sitting, starts: Position[]): Attempt[] {
  const isLegal = ({ record }: Pick<Attempt, "record">, index: number): boolean =>
    !(orFault(() => readMoves(starts[index], record)) instanceof Fault);
  const least = { choosing: 0, playing: 1, finished: starts.length }[stage];
  const most = stage === "choosing" ? starts.length - 1 : starts.length;
  if (attempts.length < least || attempts.length > most || !attempts.every(isLegal))
    throw new Fault("result", { en: "has games that do not fit its quiz.", zh: "里的对局和题目对不上。" });
  return attempts.map((attempt, index) => ({ ...attempt, start: starts[index] }));
}

function writeBody({ id, stage, finishedAt = 0, pupil, quiz, attempts }: Sitting): string {
  const attributes = Object.entries(quiz).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const letters = lettersIn(attempts.map(({ record }) => record).join());
  const writeAttempt = ({ choice, help, record }: Sitting["attempts"][number]): string =>
    [CHOICES.indexOf(choice), help.hint, help.why, help.undo].map(writeNumber).join("") +
    writeList(record ? record.split("-") : [], (move) => packMove(move, letters));
  return [
    ...[id, STAGES.indexOf(stage), finishedAt].map(writeNumber),
    writeText(pupil),
    writeList(attributes, ([name, value]) => packName(name) + writeText(value)),
    writeText(letters.join("")),
    writeList(attempts, writeAttempt),
  ].join("");
}

function readBody(body: CodeReader): Sitting {
  const id = body.number();
  const stage = oneOf(body, STAGES);
  const finishedAt = body.number() || undefined;
  const pupil = body.text();
  const quiz = Object.fromEntries(body.list(() => [oneOf(body, ["", ...NAMES]) || body.text(), body.text()]));
  const letters = [...body.text()];
  body.check(letters.includes("t") && (finishedAt ?? 0) <= END_OF_TIME);
  const attempts = body.list(() => ({
    choice: oneOf(body, CHOICES),
    help: { hint: body.number(), why: body.number(), undo: body.number() },
    record: body.list(() => unpackMove(body, letters)).join("-"),
  }));
  return { id, stage, finishedAt, pupil, quiz, attempts };
}

function oneOf<Item>(body: CodeReader, items: readonly Item[]): Item {
  const place = body.number();
  body.check(place < items.length);
  return items[place];
}

function packName(name: string): string {
  const place = NAMES.indexOf(name) + 1;
  return writeNumber(place) + (place === 0 ? writeText(name) : "");
}

/** A move begins with its pile, if it names one, and its take. */
function lettersIn(records: string): string[] {
  return [...new Set([...(records.includes("p") ? "pt" : "t"), ...(records.match(/[a-z]/g) ?? [])])];
}

/** A take on its own has no letter in a record. */
function packMove(move: string, letters: string[]): string {
  const parts = move.replace(/^\d/, "t$&").split(/(?=[a-z])/);
  const numberFor = (letter: string): bigint => {
    const digits = parts.find((part) => part[0] === letter)?.slice(1);
    if (digits === undefined) return 0n;
    return digits === "" ? 1n : BigInt(digits) + 2n;
  };
  return letters.map((letter) => writeNumber(numberFor(letter))).join("");
}

function unpackMove(body: CodeReader, letters: string[]): string {
  const parts = letters.map((letter) => {
    const number = body.bigint();
    if (number === 0n) return "";
    return number === 1n ? letter : `${letter}${number - 2n}`;
  });
  return parts.join("").replace(/^t(\d+)$/, "$1");
}
