/** What comes from outside, a reply or a caller, is believed only if the rules allow it. */
import type { Text } from "../../src/core/text.js";
import { isOver, objectionTo, toMove } from "../../src/games/referee.js";
import { MOVE_FIELDS, type MoveFieldName } from "../../src/games/rules.js";
import { isWhole } from "../../src/input/numbers.js";
import type { DealReply, Move, Play, Position, RatedMove } from "../../src/types.js";
import { readSent } from "../setup/start.js";

/** Why a move cannot be made, whatever its fields hold. */
export function refusal(position: Position, move: Move): Text | undefined {
  const isSound = Object.entries(move).every(([name, value]) =>
    MOVE_FIELDS[name as MoveFieldName] === "flag" ? value === true : isWhole(value ?? 0, 0),
  );
  if (isSound) return objectionTo(position, move)?.text;
  return {
    en: "Write a whole number in plain digits, such as 1000.",
    zh: "请只用数字写一个整数，例如 1000。",
  };
}

export function readRated(
  position: Position,
  rated: RatedMove | null,
): { move: Move; wins: boolean } | false {
  const move = toMove(position, rated as Play);
  return !refusal(position, move) && { move, wins: rated?.verdict === "win" };
}

export function readDealt({ game }: Position, { positions: [dealt] }: DealReply): Position | false {
  const start = readSent(dealt);
  return start.game === game && !isOver(start) && start;
}
