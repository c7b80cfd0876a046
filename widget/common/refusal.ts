import type { Text } from "../../src/core/text.js";
import { objectionTo } from "../../src/games/referee.js";
import { MOVE_FIELDS, type MoveFieldName } from "../../src/games/rules.js";
import { isWhole } from "../../src/input/numbers.js";
import type { Move, Position } from "../../src/types.js";

/** Why a move cannot be made, if it cannot. Its fields may hold anything: they come from a page or a reply. */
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
