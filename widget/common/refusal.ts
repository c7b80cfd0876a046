import { objectionTo } from "../../src/games/referee.js";
import { MOVE_FIELDS, type MoveFieldName } from "../../src/games/rules.js";
import { isWhole } from "../../src/input/numbers.js";
import type { Move, Position } from "../../src/types.js";
import { type Phrase, phrase } from "../../src/words/words.js";

/** Why a move cannot be made, if it cannot. Its fields may hold anything: they come from a page or a reply. */
export function refusal(position: Position, move: Move): Phrase | undefined {
  const isSound = Object.entries(move).every(([name, value]) =>
    MOVE_FIELDS[name as MoveFieldName] === "flag" ? value === true : isWhole(value ?? 0, 0),
  );
  return isSound ? objectionTo(position, move)?.says : phrase("refusal.notWhole");
}
