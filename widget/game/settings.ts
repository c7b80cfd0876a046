/** From attributes to settings. They are checked here, so that a game needs no request to appear. */
import { LEVEL_NAMES } from "../../src/core/levels.js";
import type { Piece } from "../../src/core/pieces.js";
import type { Lang } from "../../src/core/text.js";
import { BOARD_NAMES, BOARD_PILES, type BoardName, boardFault } from "../../src/games/boards.js";
import { isOver } from "../../src/games/referee.js";
import { type GameName, RULES } from "../../src/games/rules.js";
import { notOneOf } from "../../src/input/complaints.js";
import { split } from "../../src/input/numbers.js";
import { plain, toChance, toGame } from "../../src/input/spelling.js";
import { POSITION_FIELDS, readName, readPosition } from "../../src/input/typed.js";
import type { DealRequest, Move, Position } from "../../src/types.js";
import { COMMON_ATTRIBUTES, type Get, must, NO_MOVE, oneOf, readPiece } from "../common/attributes.js";
import { readDeal } from "../common/deal.js";
import { readMoves } from "../common/moves.js";
import type { Player } from "../common/words.js";

export const ATTRIBUTES = [
  ...POSITION_FIELDS,
  "pile-count",
  "most",
  "seed",
  "moves",
  "level",
  "first",
  "opponent",
  "controls",
  "board",
  ...COMMON_ATTRIBUTES,
] as const;

/** The controls that a game has unless it names its own. `retry` is offered only when named. */
export const CONTROLS = ["new", "undo", "hint", "why", "level"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Control = (typeof CONTROLS)[number] | "retry" | "none";

/** Changing any of this starts a new game. */
export interface Setup {
  /** With a deal, only a sample of the game. */
  start: Position;
  deal?: DealRequest;
  moves: Move[];
  /** In the order that they move. */
  players: Player[];
}

export interface Settings {
  setup: Setup;
  level: number;
  controls: readonly Control[];
  board: BoardName;
  piece: Piece;
  heading: string;
  lang: Lang;
  api: string;
}

/** Throws the `Fault` of the first wrong attribute. */
export function readSettings(get: Get, lang: Lang = "en"): Settings {
  // Site tools set `target` for their own ends, so it is read only in a game that has one.
  const hasTarget = RULES[toGame(get("game")) as GameName]?.fields.target;
  const setup = readSetup((name) => (name === "target" && !hasTarget ? "" : get(name)));
  const { game, piles } = setup.start;
  const board = oneOf(get, "board", BOARD_NAMES[game]);
  must(boardFault(board, setup.deal?.pileCount ?? piles.length));

  const level = toChance(get("level") || 1);
  if (typeof level !== "number" || level > 1)
    throw { field: "level", says: notOneOf(get("level"), [...LEVEL_NAMES, "0-1"]) };
  const controls = get("controls")
    ? split(get("controls")).map((name) =>
        must(readName("controls", name, [...CONTROLS, "retry", "none"] as const)),
      )
    : CONTROLS;
  const piece = readPiece(get) ?? RULES[game].piece;
  return { setup, level, controls, board, piece, heading: get("heading"), lang, api: get("api") };
}

function readSetup(get: Get): Setup {
  const first = oneOf(get, "first", ["you", "computer"]);
  const isShared = oneOf(get, "opponent", ["computer", "human"]) === "human";
  const players: Player[] = isShared ? ["player1", "player2"] : [first, first === "you" ? "computer" : "you"];

  const isRandom = plain(get("piles")) === "random";
  const boardPiles = BOARD_PILES[plain(get("board")) as BoardName];
  const piles = (!isRandom && get("piles")) || boardPiles?.join();
  const start = must(readPosition((field) => (field === "piles" ? piles : get(field))));
  if (!isRandom) {
    if (isOver(start)) throw NO_MOVE;
    return { start, moves: readMoves(start, get("moves")), players };
  }
  if (get("moves"))
    throw { field: "moves", says: { en: "needs piles that are not random.", zh: "不能用于随机的堆。" } };
  const deal = readDeal(get);
  deal.pileCount ??= boardPiles?.length;
  deal.verdict = players[0] === "computer" ? "loss" : "win";
  return { start, deal, moves: [], players };
}
