/** The set-up of a game. It is all checked here, so that a game needs no request to appear. */
import { LEVEL_NAMES } from "../../src/core/levels.js";
import { largest } from "../../src/core/piles.js";
import type { Lang } from "../../src/core/text.js";
import { isOver } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import { notOneOf } from "../../src/input/complaints.js";
import { toChance } from "../../src/input/spelling.js";
import type { Move, Position } from "../../src/types.js";
import type { Get } from "../common/attributes.js";
import type { Player } from "../common/history.js";
import { readMoves } from "./moves.js";
import { type Look, readLook, readStart, SHARED_ATTRIBUTES, type Start } from "./start.js";
import { oneOf, someOf } from "./values.js";

export const PLAY_ATTRIBUTES = ["moves", "level", "first", "opponent", "controls"] as const;
export const GAME_ATTRIBUTES = [...SHARED_ATTRIBUTES, ...PLAY_ATTRIBUTES] as const;

/** The controls that a game has unless it names its own. `retry` is offered only when named. */
export const CONTROLS = ["new", "undo", "hint", "why", "level"] as const;

/** Piles up to this size are within the engine's budget in every game. */
const SURELY_SOLVED = 500;

export type Control = (typeof CONTROLS)[number] | "retry" | "none";

/** Changing any of this starts a new game. */
export interface Setup extends Start {
  moves: Move[];
  /** In the order that they move. */
  players: Player[];
}

export interface Settings extends Look {
  setup: Setup;
  level: number;
  controls: readonly Control[];
  lang: Lang;
  api: string;
}

export function readSettings(get: Get, lang: Lang = "en"): Settings {
  const setup = readSetup(get);
  const level = toChance(get("level") || 1);
  if (typeof level !== "number" || level > 1)
    throw { field: "level", says: notOneOf(get("level"), [...LEVEL_NAMES, "0-1"]) };
  return { ...readLook(get), setup, level, controls: readControls(get), lang, api: get("api") };
}

export function readControls(get: Get): readonly Control[] {
  return someOf<Control>(get, "controls", [...CONTROLS, "retry", "none"]) ?? CONTROLS;
}

export function readSetup(get: Get): Setup {
  const { start, deal } = readStart(get);
  const first = oneOf(get, "first", ["you", "computer"]);
  const isShared = oneOf(get, "opponent", ["computer", "human"]) === "human";
  const players: Player[] = isShared ? ["player1", "player2"] : [first, first === "you" ? "computer" : "you"];
  if (!deal) {
    if (isOver(start))
      throw { field: "piles", says: { en: "must leave a move to make.", zh: "至少要能走一步。" } };
    return { start, moves: readMoves(start, get("moves")), players };
  }
  if (get("moves"))
    throw { field: "moves", says: { en: "needs piles that are not random.", zh: "不能用于随机的堆。" } };
  return {
    start,
    deal: { ...deal, verdict: players[0] === "computer" ? "loss" : "win" },
    moves: [],
    players,
  };
}

/** Whether only the solver can tell that it is within reach. A set of amounts has no formula: its values are worked out. */
export function mayBeCostly({ game, piles }: Position): boolean {
  return (
    largest(piles) > SURELY_SOLVED && Object.values(RULES[game].fields).some(({ kind }) => kind === "amounts")
  );
}
