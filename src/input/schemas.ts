/** What each field may hold. These schemas check every request, and `/openapi.json` is made from them. */
import * as v from "valibot";
import { SET_NAMES } from "../core/amount-sets.js";
import { LEVEL_NAMES, type LevelName } from "../core/levels.js";
import { type Limits, MAX_BOARD_PILES, MAX_DEALT, MAX_SEED, MAX_STONES } from "../core/limits.js";
import { isPiece, PIECE_NAMES } from "../core/pieces.js";
import { quote } from "../core/quote.js";
import { ENDINGS } from "../core/rules.js";
import { LANGS } from "../core/text.js";
import type { Speech } from "../engine/rate.js";
import { BOARD_NAMES } from "../games/boards.js";
import {
  DEFAULT_GAME,
  FIELD_NAMES,
  FIELDS,
  GAME_NAMES,
  MOVE_FIELD_NAMES,
  MOVE_FIELDS,
  RULES,
} from "../games/rules.js";
import type { PositionFields } from "../games/set-up.js";
import { SOLVERS } from "../games/solvers.js";
import type { DealRequest, Play } from "../types.js";
import { notOneOf, notPiece, notWhole, tooLong } from "./complaints.js";
import { isRecord } from "./keys.js";
import { toMoves, toPlay } from "./moves.js";
import { isWhole, toAmounts, toPiles, toWhole } from "./numbers.js";
import { isNested, type Positions, toPositions } from "./positions.js";
import { toChance, toEnding, toFlag, toGame, toLanguage, toName, toPiece, toVerdict } from "./spelling.js";

type Schema<T> = v.GenericSchema<unknown, T>;
type Lazy<T> = v.LazySchema<Schema<T>>;
export type ObjectSchema<T> = Schema<T> & { entries: v.ObjectEntries };

/** The fields of each route, once checked. */
export interface Checked {
  move: PositionFields &
    Speech & { level?: number | LevelName; seed?: number; play?: Play | string; after?: boolean };
  moves: PositionFields & Speech;
  analysis: PositionFields & Speech;
  table: PositionFields & { values?: boolean };
  review: PositionFields & Speech & { moves?: Play[] | string; positions?: Positions };
  deal: PositionFields & Pick<DealRequest, "pileCount" | "most" | "verdict" | "count" | "seed">;
}

export interface Schemas {
  requests: { [Route in keyof Checked]: ObjectSchema<Checked[Route]> };
  /** Parts of those, which the document names. */
  parts: Record<string, Schema<unknown>>;
}

/** Messages go on from the field's name: "limit must be …". */
type Message = (issue: { input: unknown }) => string;

function mustBe(wanted: string): Message {
  return ({ input }) => `must be ${wanted}, not ${quote(input)}.`;
}

function whole(
  least: number,
  most = MAX_STONES,
  message: Message = ({ input }) => notWhole(input, least, most).en,
): Schema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function oneOf<const T extends string>(names: readonly T[]): Schema<T> {
  return v.picklist(names, ({ input }) => notOneOf(input, names).en);
}

/**
 * A list of whole numbers. Running a schema on each of a million would cost more than solving them, so that
 * is left for a list that a plain scan finds fault with. Being lazy, it also keeps its name in the document.
 */
function wholes(least: number, most: number, message?: Message): Lazy<number[]> {
  const item = whole(least, MAX_STONES, message);
  const full = v.pipe(v.array(item), v.minLength(1), v.maxLength(most, tooLong(most).en));
  return v.lazy((list) => {
    if (!Array.isArray(list) || list.length > most) return full;
    for (let i = 0; i < list.length; i++) if (!isWhole(list[i], least)) return full;
    return anything;
  });
}

/** An optional field: cleaned of its spelling, then checked. */
function field<T>(
  clean: (value: unknown) => unknown,
  schema: Schema<T>,
  about: string,
): Schema<T | undefined> {
  return v.optional(v.pipe(v.unknown(), v.transform(clean), schema, v.description(about)));
}

function object<T>(entries: v.ObjectEntries): ObjectSchema<T> {
  return v.object(entries, "is required.") as unknown as ObjectSchema<T>;
}

/** What a game's own field means, in each game that has it. */
export function meaningOf(name: string): string {
  const games = GAME_NAMES.filter((game) => name in SOLVERS[game].manual);
  return games.map((game) => `${game}: ${SOLVERS[game].manual[name]}.`).join(" ");
}

const anything = v.any();
const flag = v.boolean(mustBe("true or false"));
const notRangeOrSet = mustBe(
  `a whole number from 1, a rising range such as 2-5, or alone one of ${SET_NAMES.join(", ")}`,
);
const notAmount: Message = ({ input }) =>
  typeof input === "string" && /[a-z-]/.test(input)
    ? notRangeOrSet({ input })
    : notWhole(input, 1, MAX_STONES).en;
const ownMoveFields = MOVE_FIELD_NAMES.map((name) => [
  name,
  MOVE_FIELDS[name] === "flag"
    ? field(toFlag, flag, meaningOf(name))
    : field(toWhole, whole(0), meaningOf(name)),
]);

const play = object<Play>({
  pile: field(toWhole, whole(0), "The pile's index from 0. Optional when there is one pile."),
  take: v.pipe(v.unknown(), v.transform(toWhole), whole(0), v.description("How many to take.")),
  ...Object.fromEntries(ownMoveFields),
});

const playOrRecord = v.union(
  [play, v.string()],
  mustBe("a move such as p1t2, or an object with pile and take"),
);

const notLevel = mustBe(`a number from 0 to 1 or one of ${LEVEL_NAMES.join(", ")}`);
const chance = v.pipe(v.number(), v.minValue(0, notLevel), v.maxValue(1, notLevel));

/** A level keeps its name, if it has one, so that the document can list the names. */
function toLevel(value: unknown): unknown {
  const name = toName(value);
  return LEVEL_NAMES.includes(name as LevelName) ? name : toChance(name);
}

const game = field(toGame, oneOf(GAME_NAMES), `Which game. Default: ${DEFAULT_GAME}.`);
const lastLoses = GAME_NAMES.filter((name) => RULES[name].last === "loses").join(", ");
export const DEFAULT_ENDINGS = `Default: loses in ${lastLoses}, else wins.`;
const last = field(toEnding, oneOf(ENDINGS), `What becomes of the last mover. ${DEFAULT_ENDINGS}`);
const seed = field(toWhole, whole(0, MAX_SEED), "Fixes the random draws. By default drawn afresh.");

const notAPiece: Message = ({ input }) => notPiece(input).en;
const piece = field(
  toPiece,
  v.pipe(v.string(notAPiece), v.check<string, Message>(isPiece, notAPiece)),
  `What the words call the pieces: ${PIECE_NAMES.join(", ")}, or with one emoji "a piece".`,
);
const board = field(
  toName,
  oneOf([...new Set(Object.values(BOARD_NAMES).flat())]),
  "With grid, the words tell two piles of nim or wythoff as the square of a rook or a queen.",
);
const speech = (about: string): v.ObjectEntries => ({
  lang: field(toLanguage, oneOf(LANGS), `${about} Tags such as zh-CN work.`),
  piece,
  board,
});

export function schemasFor(limits: Limits): Schemas {
  const piles = wholes(0, limits.piles);
  const takes = wholes(1, limits.amounts, notAmount);
  const takesOrSet = v.lazy((input) => (typeof input === "string" ? oneOf(SET_NAMES) : takes.getter(input)));
  const ownFields = FIELD_NAMES.map((name) => [
    name,
    FIELDS[name].kind === "whole"
      ? field(toWhole, whole(1), meaningOf(name))
      : field((value) => toAmounts(value, limits.amounts), takesOrSet, meaningOf(name)),
  ]);
  const gameFields = { ...Object.fromEntries(ownFields), last };
  const plays = v.pipe(v.array(play), v.maxLength(limits.moves, `may have at most ${limits.moves} moves.`));
  const playsOrRecord = v.union([plays, v.string()], mustBe("a list of moves or a record"));
  const nested = v.pipe(v.array(piles), v.maxLength(limits.piles, `may tell at most ${limits.moves} moves.`));
  const anyPositions = v.union([nested, piles, v.string()]) as Schema<Positions>;
  const positions = v.lazy((input): Schema<Positions> => {
    // The document is made with no input. A request's has been cleaned into one of the two kinds of list.
    if (input === undefined) return anyPositions;
    return isNested(input) ? nested : piles;
  });
  const withDefault = GAME_NAMES.filter((name) => RULES[name].piles).join(", ");
  const position = {
    game,
    piles: field(
      (value) => toPiles(value, limits.piles),
      piles,
      `The size of each pile; at most ${MAX_STONES} stones in all. Required, except in ${withDefault}.`,
    ),
    ...gameFields,
  };
  const requests: Schemas["requests"] = {
    move: object({
      ...position,
      level: field(
        toLevel,
        v.union([chance, v.picklist(LEVEL_NAMES)], notLevel),
        "The chance that `move` is `best` and not `random`. Default: 1.",
      ),
      seed,
      play: field(
        toPlay,
        v.lazy((input) => (isRecord(input) ? play : playOrRecord)),
        "A move to check and make first, or its `record`, such as p1t2. The reply is about the position after it.",
      ),
      after: field(toFlag, flag, "Whether to list the moves that can answer `move`, as `after`."),
      ...speech("With it, the reply has the rules and each move in words."),
    }),
    moves: object({ ...position, ...speech("With it, the reply has the rules and each move in words.") }),
    analysis: object({ ...position, ...speech("The language of the explanation. Default: en.") }),
    table: object({
      ...position,
      values: field(toFlag, flag, "Whether to give the Sprague–Grundy values too, where one pile has them."),
    }),
    review: object({
      ...position,
      moves: field(
        (value) => toMoves(value, limits.moves),
        v.lazy((input) => (Array.isArray(input) ? plays : playsOrRecord)),
        "The moves made from the position: a list, or a record such as 3-1-2 or p2t3-p1t1. In a record, p is the pile counted from 1, t the take, and any other letter the first of a field of the move: p2t3m1, p1t3b, p1t2a4.",
      ),
      positions: field(
        (value) => toPositions(value, limits.piles),
        positions,
        "In place of `moves`: the piles after each move, as a list of lists or as text such as 3,4,3/3,0,3. With one pile, a list of its sizes; in count, of the totals. The start may come first. Emptied piles may be left out and piles reordered, except in staircase.",
      ),
      ...speech("With it, each move has text."),
    }),
    deal: object({
      game,
      ...gameFields,
      pileCount: field(
        toWhole,
        whole(1, MAX_BOARD_PILES),
        "How many piles. By default, what suits the game.",
      ),
      most: field(toWhole, whole(1), "The largest pile. By default, what suits the game."),
      verdict: field(toVerdict, oneOf(["win", "loss", "any"]), "For the player who starts. Default: win."),
      count: field(toWhole, whole(1, MAX_DEALT), "How many positions. Default: 1."),
      seed,
    }),
  };
  const [Piles, Takes] = [piles, takes].map((list) => list.getter(undefined));
  const parts = { Piles, Takes, Play: play, PlayOrRecord: playOrRecord, Moves: playsOrRecord };
  return { requests, parts: { ...parts, Positions: anyPositions } };
}
