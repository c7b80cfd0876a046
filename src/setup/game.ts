/** The set-up of `<beanstone-game>`. It is all checked here, so that a game needs no request to appear. */

import { Fault } from "../core/fault.js";
import { LEVEL_NAMES } from "../core/levels.js";
import { largest } from "../core/piles.js";
import type { Player } from "../games/phrases.js";
import { FIELD_NAMES, FIELDS, RULES } from "../games/rules.js";
import { notOneOf } from "../input/complaints.js";
import { toChance } from "../input/spelling.js";
import type { Move, Position } from "../types.js";
import { attributesOf } from "./attribute-table.js";
import type { Attributes } from "./attributes.js";
import { nameIn, namesIn, pilesIn } from "./parse.js";
import { readMoves } from "./record.js";
import { dealOf, type Look, lookOf, playablePositionOf, type Start } from "./start.js";
import { isDealt, type Notation, readDeal, readNotation, readValues, type Values } from "./values.js";

export const GAME_ATTRIBUTES: readonly string[] = attributesOf("game");

/** The controls that a game has unless it names its own. `retry` is offered only when named. */
export const CONTROLS = ["new", "undo", "hint", "why", "level"] as const;

/** Piles up to this size are within the engine's budget in every game. */
const SURELY_SOLVED = 500;

export type Control = (typeof CONTROLS)[number] | "retry" | "none";
export type { Player };

/** How each game begins. Changing any of this starts a new one. */
export interface Beginning extends Start {
  moves: Move[];
  /** In the order that they move. */
  players: Player[];
}

export interface GameSetup extends Look {
  values: Values;
  beginning: Beginning;
  /** Whether the author wrote the piles out, and did not leave them to a default or a deal. */
  hasTypedPiles: boolean;
  level: number;
  controls: readonly Control[];
  notation: Notation;
}

/** What an element with `for` knows of its game. */
export interface Followed extends Pick<GameSetup, "values" | "hasTypedPiles"> {
  start: Position;
}

export function readGame(attributes: Attributes): GameSetup {
  const values = readValues(attributes);
  return {
    ...lookOf(values),
    values,
    beginning: readBeginning(attributes, values),
    hasTypedPiles: attributes.piles !== undefined && !isDealt(attributes),
    level: readLevel(attributes),
    controls: readControls(attributes),
    notation: readNotation(attributes),
  };
}

/** `start` is that of the game on the board. Until one has been dealt, the sample stands in. */
export function toFollowed(
  { values, hasTypedPiles, beginning }: GameSetup,
  start = beginning.start,
): Followed {
  return { values, hasTypedPiles, start };
}

export function readBeginning(attributes: Attributes, values: Values): Beginning {
  const players = readPlayers(attributes);
  if (!isDealt(attributes)) {
    const start = playablePositionOf(values, pilesIn(attributes));
    return { start, moves: readMoves(start, attributes.moves ?? ""), players };
  }
  if (attributes.moves)
    throw new Fault("moves", { en: "needs piles that are not random.", zh: "不能用于随机的堆。" });
  const { start, deal } = dealOf(values, readDeal(attributes));
  // The visitor can always win a dealt game.
  const verdict = players[0] === "computer" ? "loss" : "win";
  return { start, deal: { ...deal, verdict }, moves: [], players };
}

export function readFirst(attributes: Attributes): "you" | "computer" {
  return nameIn(attributes, "first", ["you", "computer"]) ?? "you";
}

function readPlayers(attributes: Attributes): Player[] {
  const first = readFirst(attributes);
  if (nameIn(attributes, "opponent", ["computer", "human"]) === "human") return ["player1", "player2"];
  return first === "you" ? ["you", "computer"] : ["computer", "you"];
}

function readLevel({ level }: Attributes): number {
  const chance = toChance(level ?? 1);
  if (typeof chance === "number" && chance <= 1) return chance;
  throw new Fault("level", notOneOf(level, [...LEVEL_NAMES, "0-1"]));
}

export function readControls(attributes: Attributes): readonly Control[] {
  return namesIn<Control>(attributes, "controls", [...CONTROLS, "retry", "none"]) ?? CONTROLS;
}

/** Whether only the solver can tell that it is within reach. A set of amounts has no formula: its values are worked out. */
export function mayBeCostly(position: Position): boolean {
  const hasAmounts = FIELD_NAMES.some((field) => FIELDS[field].kind === "amounts" && position[field]);
  return hasAmounts && largest(RULES[position.game].extent(position)) > SURELY_SOLVED;
}
