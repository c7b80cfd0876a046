/** The fields of each route. These schemas check every request, and `/openapi.json` is made from them. */
import * as v from "valibot";
import { SET_NAMES } from "../core/amount-sets.js";
import { LEVEL_NAMES, type LevelName } from "../core/levels.js";
import { type Limits, MAX_BOARD_PILES, MAX_DEALT, MAX_SEED, MAX_STONES } from "../core/limits.js";
import { isPiece, PIECE_NAMES } from "../core/pieces.js";
import { ENDINGS } from "../core/rules.js";
import { BOARD_NAMES } from "../games/boards.js";
import type { Voice } from "../games/phrases.js";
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
import { LANGUAGES } from "../words/tags.js";
import {
  anyOf,
  type Forms,
  field,
  flag,
  type Message,
  mustBe,
  object,
  oneOf,
  type Schema,
  whole,
  wholes,
} from "./checks.js";
import { notPiece, notWhole } from "./complaints.js";
import { toMoves, toPlay } from "./moves.js";
import { toAmounts, toPiles, toWhole } from "./numbers.js";
import { isRecord } from "./pairs.js";
import { isNested, type Positions, toPositions } from "./positions.js";
import { toChance, toEnding, toFlag, toGame, toName, toPiece, toVerdict } from "./spelling.js";

export interface SpeechFields extends Voice {
  lang?: string;
}

/** The fields of each route, once checked. */
export interface Checked {
  move: PositionFields &
    SpeechFields & {
      level?: number | LevelName;
      seed?: number;
      play?: Play | string;
      after?: boolean;
      draw?: boolean;
    };
  moves: PositionFields & SpeechFields;
  analysis: PositionFields & SpeechFields;
  table: PositionFields & { values?: boolean };
  review: PositionFields & SpeechFields & { moves?: Play[] | string; positions?: Positions };
  deal: PositionFields & Pick<DealRequest, "pileCount" | "most" | "verdict" | "count" | "seed">;
}

export interface Schemas {
  requests: Record<keyof Checked, ReturnType<typeof object>>;
  /** Parts of those, which the document names. */
  parts: Record<string, Schema>;
}

/** The limits are lower over HTTP than in the package. */
export function schemasFor(limits: Limits): Schemas {
  const lists = listsWithin(limits);
  const piles = field((value) => toPiles(value, limits.piles), lists.piles, ABOUT_PILES);
  const ownFields = Object.fromEntries(
    FIELD_NAMES.map((name) => [name, ownField(name, lists.takes, limits)]),
  );
  const position = { game, piles, ...ownFields, last };
  const moves = field((value) => toMoves(value, limits.moves), lists.moves, ABOUT_MOVES);
  const positions = field((value) => toPositions(value, limits.piles), lists.positions, ABOUT_POSITIONS);
  const speech = { lang, piece, board };
  return {
    requests: {
      move: object({ ...position, level, seed, play, after, draw, ...speech }),
      moves: object({ ...position, ...speech }),
      analysis: object({ ...position, ...speech }),
      table: object({ ...position, values }),
      review: object({ ...position, moves, positions, ...speech }),
      deal: object({ game, ...ownFields, last, pileCount, most, verdict, count, seed }),
    },
    parts: {
      Piles: lists.piles.described,
      Takes: lists.takes.described,
      Play: moveObject,
      PlayOrRecord: playForms.described,
      Moves: lists.moves.described,
      Positions: lists.positions.described,
    },
  };
}

// A position

const game = field(toGame, oneOf(GAME_NAMES), `Which game. Default: ${DEFAULT_GAME}.`);

const withDefaultPiles = GAME_NAMES.filter((name) => RULES[name].piles).join(", ");
const ABOUT_PILES = `The size of each pile; at most ${MAX_STONES} stones in all. Required, except in ${withDefaultPiles}.`;

const lastLoses = GAME_NAMES.filter((name) => RULES[name].last === "loses").join(", ");
export const DEFAULT_ENDINGS = `Default: loses in ${lastLoses}, else wins.`;
const last = field(toEnding, oneOf(ENDINGS), `What becomes of the last mover. ${DEFAULT_ENDINGS}`);

/** What a game's own field means, in each game that has it. */
export function meaningOf(name: string): string {
  const games = GAME_NAMES.filter((game) => name in SOLVERS[game].manual);
  return games.map((game) => `${game}: ${SOLVERS[game].manual[name]}.`).join(" ");
}

function ownField(name: keyof typeof FIELDS, amounts: Forms, limits: Limits): Schema {
  if (FIELDS[name].kind === "whole") return field(toWhole, whole(1), meaningOf(name));
  return field((value) => toAmounts(value, limits.amounts), amounts, meaningOf(name));
}

// Moves

function ownMoveField(name: keyof typeof MOVE_FIELDS): Schema {
  if (MOVE_FIELDS[name] === "flag") return field(toFlag, flag, meaningOf(name));
  return field(toWhole, whole(0), meaningOf(name));
}

const moveObject = object({
  pile: field(toWhole, whole(0), "The pile's index from 0. Optional when there is one pile."),
  take: v.pipe(v.unknown(), v.transform(toWhole), whole(0), v.description("How many to take.")),
  ...Object.fromEntries(MOVE_FIELD_NAMES.map((name) => [name, ownMoveField(name)])),
});

const playForms: Forms = {
  described: v.union(
    [moveObject, v.string()],
    mustBe("a move such as p1t2, or an object with pile and take"),
  ),
  schemaFor: (value) => (isRecord(value) ? moveObject : playForms.described),
};
const play = field(
  toPlay,
  playForms,
  'A move to check and make first, or its `text` or `record`, such as "take 2 from pile 1" or p1t2. The reply is about the position after it.',
);

const ABOUT_MOVES =
  "The moves made from the position: a list, or a record such as 3-1-2 or p2t3-p1t1. In a record, p is the pile counted from 1, t the take, and any other letter the first of a field of the move: p2t3m1, p1t3b, p1t2a4.";
const ABOUT_POSITIONS =
  "In place of `moves`: the piles after each move, as a list of lists or as text such as 3,4,3/3,0,3. With one pile, a list of its sizes; in count, of the totals. The start may come first. Emptied piles may be left out and piles reordered, except in staircase.";

// Lists

const notRangeOrSet = mustBe(
  `a whole number from 1, a rising range such as 2-5, or alone one of ${SET_NAMES.join(", ")}`,
);
const notAmount: Message = ({ input }) =>
  typeof input === "string" && /[a-z-]/.test(input)
    ? notRangeOrSet({ input })
    : notWhole(input, 1, MAX_STONES).en;

function listsWithin(limits: Limits): Record<"piles" | "takes" | "moves" | "positions", Forms> {
  const piles = wholes(0, limits.piles);
  const amounts = wholes(1, limits.amounts, notAmount);
  const moveList = v.pipe(
    v.array(moveObject),
    v.maxLength(limits.moves, `may have at most ${limits.moves} moves.`),
  );
  const listOrRecord = v.union([moveList, v.string()], mustBe("a list of moves or a record"));
  const listOfPiles = v.pipe(
    v.array(anyOf(piles)),
    v.maxLength(limits.piles, `may tell at most ${limits.moves} moves.`),
  );
  return {
    piles,
    takes: {
      described: amounts.described,
      schemaFor: (value) => (typeof value === "string" ? oneOf(SET_NAMES) : amounts.schemaFor(value)),
    },
    moves: {
      described: listOrRecord,
      schemaFor: (value) => (Array.isArray(value) ? moveList : listOrRecord),
    },
    positions: {
      described: v.union([listOfPiles, piles.described, v.string()]),
      schemaFor: (value) => (isNested(value) ? listOfPiles : piles.schemaFor(value)),
    },
  };
}

// Words

/** `zh-CN`, or a locale as Unix writes it: `zh_CN.UTF-8`. */
const LANGUAGE_TAG = /^([a-z]{2,8}|c|[ix](?=-))([-_][a-z\d]{1,8})*(\.[\w-]+)?(@\w+)?$/;
/** `Chinese (Simplified)_China.936` */
const WINDOWS_LOCALE = /^[a-z]+(?=[ _][(a-z])( \(\w+\))?(_[a-z ]+(\.[\w-]+)?)?$/;
const isLanguage = (tag: string): boolean => LANGUAGE_TAG.test(tag) || WINDOWS_LOCALE.test(tag);
const notATag = mustBe("a language tag such as en, es or zh-CN");
const lang = field(
  toName,
  v.pipe(v.string(notATag), v.check<string, Message>(isLanguage, notATag)),
  `With it, the reply has the rules and the moves in words. Any language tag, such as pt-BR, gets the nearest of ${LANGUAGES.join(", ")}, or else English. An analysis always has words, and explains in en or zh.`,
);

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

// Options

const notLevel = mustBe(`a number from 0 to 1 or one of ${LEVEL_NAMES.join(", ")}`);
const chance = v.pipe(v.number(), v.minValue(0, notLevel), v.maxValue(1, notLevel));

/** A level keeps its name, if it has one, so that the document can list the names. */
function toLevel(value: unknown): unknown {
  const name = toName(value);
  return LEVEL_NAMES.includes(name as LevelName) ? name : toChance(name);
}

const level = field(
  toLevel,
  v.union([chance, v.picklist(LEVEL_NAMES)], notLevel),
  "The chance that `move` is `best` and not `random`. Default: 1.",
);
const seed = field(toWhole, whole(0, MAX_SEED), "Fixes the random draws. By default drawn afresh.");
const after = field(toFlag, flag, "Whether to list the moves that can answer `move`, as `after`.");
const draw = field(toFlag, flag, "Whether to give the board as plain text too, as `drawing`.");
const values = field(toFlag, flag, "Whether to give the Sprague–Grundy values too, where one pile has them.");
const pileCount = field(
  toWhole,
  whole(1, MAX_BOARD_PILES),
  "How many piles. By default, what suits the game.",
);
const most = field(toWhole, whole(1), "The largest pile. By default, what suits the game.");
const verdict = field(toVerdict, oneOf(["win", "loss", "any"]), "For the player who starts. Default: win.");
const count = field(toWhole, whole(1, MAX_DEALT), "How many positions. Default: 1.");
