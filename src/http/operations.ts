/** What the service can be asked. The routes, `/openapi.json` and the tools of `/mcp` are all made from this. */

import { Budget } from "../core/budget.js";
import { HTTP_LIMITS, MAX_WINNING_LISTED } from "../core/limits.js";
import { answerAnalysis } from "../engine/analysis.js";
import { answerDeal } from "../engine/deal.js";
import { answerMove } from "../engine/move.js";
import { answerMoves } from "../engine/moves.js";
import { answerReview } from "../engine/review.js";
import { answerTable } from "../engine/table.js";
import { type Pair, pairsOf } from "../input/pairs.js";
import { Reader } from "../input/reader.js";
import type { Checked } from "../input/schemas.js";

export type OperationName = keyof Checked;

export interface Operation<Question = unknown, Reply = object> {
  /** In a few words. */
  gives: string;
  /** When to ask it and how to read its reply, for a programmer and a model alike. */
  about: string;
  read(fields: Pair[]): Question;
  answer(question: Question, budget: Budget): Reply;
  /** Whether the reply turns on a draw that the question leaves open. */
  isDrawn?(question: Question): boolean;
}

export const reader: Reader = new Reader(HTTP_LIMITS);
export const newBudget = (): Budget => new Budget(HTTP_LIMITS.steps);

const hasNoSeed = ({ seed }: { seed?: number }): boolean => seed === undefined;

export const OPERATIONS = {
  move: {
    gives: "The verdict, the best move and a random move",
    about:
      "Plays one turn of a game. Send a position, and any move to make first as `play`; the reply is about the position after that. `move` is the computer's answer: go on from its `next`, until there is a `winner`. For a hint, read `best`.",
    read: reader.move.bind(reader),
    answer: answerMove,
    isDrawn: hasNoSeed,
  },
  moves: {
    gives: "Every legal move, with its verdict",
    about: `Lists what may be done in a position, up to ${HTTP_LIMITS.listed} moves; \`more\` says whether there are others. A move's \`verdict\` is for the player who makes it. To make one, send its \`record\` as \`play\`.`,
    read: reader.moves.bind(reader),
    answer: answerMoves,
  },
  analysis: {
    gives: "Every winning move, and why",
    about: `Says why a position is won or lost, in words fit for a pupil, with the working as tables. It counts the winning moves, and lists up to ${MAX_WINNING_LISTED}, fastest first.`,
    read: reader.analysis.bind(reader),
    answer: answerAnalysis,
  },
  table: {
    gives: "Won or lost, for every position up to a given one",
    about: `Shows the pattern of a game: W or L for each position up to \`piles\`, as \`rows[0][size]\` with one pile and \`rows[a][b]\` with two; at most ${HTTP_LIMITS.cells} cells. In count it goes by total, up to \`target\`.`,
    read: reader.table.bind(reader),
    answer: answerTable,
  },
  review: {
    gives: "A game's moves with the mistakes marked",
    about:
      "Finds where a game was lost. Send the position that it started from, and either both players' `moves` in order or the `positions` that they led to; player 1 moved first. A `mistake` turned a win into a loss, and `best` would have kept it. For the reason, ask for the analysis of that turn's `position`.",
    read: reader.review.bind(reader),
    answer: answerReview,
  },
  deal: {
    gives: "Starting positions with a chosen verdict",
    about:
      "Makes different starts for a game or for a set of questions. Send a game without piles. The `verdict` any mixes won and lost starts, as questions should. The same `seed` always deals the same. For a start's answer, ask for its analysis.",
    read: reader.deal.bind(reader),
    answer: answerDeal,
    isDrawn: hasNoSeed,
  },
} satisfies Record<OperationName, Operation>;

export type ReplyTo<Name extends OperationName> = ReturnType<(typeof OPERATIONS)[Name]["answer"]>;

/** Reads a request that is already an object, and answers it. */
export function ask<Name extends OperationName>(name: Name, request: unknown, budget: Budget): ReplyTo<Name> {
  const { read, answer }: Operation = OPERATIONS[name];
  return answer(read(pairsOf(request)), budget) as ReplyTo<Name>;
}

export const OPERATION_NAMES = Object.keys(OPERATIONS) as OperationName[];
