/** What every element is set up with: where it starts, and how it looks. */
import { MAX_BOARD_PILES, MAX_SEED } from "../../src/core/limits.js";
import type { Piece } from "../../src/core/pieces.js";
import { BOARD_NAMES, BOARD_PILES, type BoardName } from "../../src/games/boards.js";
import { DEFAULT_GAME, FIELD_NAMES, GAME_NAMES, type GameName, RULES } from "../../src/games/rules.js";
import { notOneOf } from "../../src/input/complaints.js";
import { plain, toGame } from "../../src/input/spelling.js";
import { POSITION_FIELDS, readName, readPiece, readPosition } from "../../src/input/typed.js";
import type { DealRequest, Position } from "../../src/types.js";
import type { Get } from "../common/attributes.js";
import { amend, must, oneOf, whole } from "./values.js";

export const POSITION_ATTRIBUTES = POSITION_FIELDS;
export const DEAL_ATTRIBUTES = ["pile-count", "most", "seed"] as const;

/** The attributes that every element takes. */
export const SHARED_ATTRIBUTES = [
  ...POSITION_ATTRIBUTES,
  ...DEAL_ATTRIBUTES,
  "board",
  "piece",
  "rule",
  "heading",
  "lang",
  "theme",
  "api",
] as const;

export const MAX_RULE = 200;

export interface Start {
  /** With a deal, only a sample of the game. */
  start: Position;
  /** For `piles="random"`. */
  deal?: DealRequest;
}

export interface Look {
  board: BoardName;
  piece: Piece;
  /** The author's words in place of the rule, or "" for no rule at all. */
  rule: string | undefined;
  heading: string;
}

/** For what must be shown even of a wrong set-up. It never throws. */
export function gameOf(get: Get): GameName {
  return GAME_NAMES.find((name) => name === toGame(get("game"))) ?? DEFAULT_GAME;
}

export function isDealt(get: Get): boolean {
  return plain(get("piles")) === "random";
}

export function readLook(get: Get): Look {
  const game = must(readName("game", get("game") || DEFAULT_GAME, GAME_NAMES, toGame));
  oneOf(get, "theme", ["auto", "light", "dark"]);
  if (!/^(https?:\/\/|\.*\/|$)[^\s?#]*$/i.test(get("api")))
    throw { field: "api", says: notOneOf(get("api"), ["https://…", "/…"]) };
  const rule = get("rule") || undefined;
  if ([...get("rule")].length > MAX_RULE) {
    const says = { en: `may have at most ${MAX_RULE} characters.`, zh: `最多只能有 ${MAX_RULE} 个字。` };
    throw { field: "rule", says };
  }
  return {
    board: oneOf(get, "board", BOARD_NAMES[game]),
    piece: must(readPiece(get("piece") || RULES[game].piece)),
    rule: plain(get("rule")) === "none" ? "" : rule,
    heading: get("heading"),
  };
}

export function readStart(given: Get): Start {
  // Site tools set `target` for their own ends, so it is read only in a game that has one.
  const get = RULES[gameOf(given)].fields.target ? given : amend(given, { target: "" });
  const boardPiles = BOARD_PILES[readLook(get).board];
  const piles = (!isDealt(get) && get("piles")) || (boardPiles?.join() ?? "");
  const start = must(readPosition(amend(get, { piles })));
  const { game, last } = start;
  // A game's own fields go as they were typed, since a default or a named set may depend on the piles.
  const deal = isDealt(get)
    ? {
        game,
        last,
        ...Object.fromEntries(FIELD_NAMES.map((field) => [field, get(field) || RULES[game].opening[field]])),
        pileCount: whole(get, "pile-count", 1, MAX_BOARD_PILES) ?? boardPiles?.length,
        most: whole(get, "most", 1),
        seed: whole(get, "seed", 0, MAX_SEED),
      }
    : undefined;
  const needed = boardPiles?.length ?? RULES[game].pileCount;
  if (needed && needed !== (deal?.pileCount ?? start.piles.length)) {
    const en = deal ? `must be ${needed} here.` : `must be ${needed} numbers on this board.`;
    const zh = deal ? `在这里必须是 ${needed}。` : `在棋盘上必须是 ${needed} 个数。`;
    throw { field: deal ? "pile-count" : "piles", says: { en, zh } };
  }
  return { start, deal };
}

/** A position from a reply, which is believed only if it could have been typed. */
export function readSent(position: Position): Position {
  return must(readPosition((field) => position[field]?.toString()));
}
