import type { MoveField } from "../core/rules.js";
import { amountAt, choices, toMove } from "./referee.js";
import { type Move, type Position, RULES } from "./rules.js";

/** Every legal move, found as it is needed: by pile, then amount, then the game's own fields. */
export function* eachMove(position: Position): Iterable<Move> {
  for (let pile = 0; pile < position.piles.length; pile++) {
    for (let index = 0; index < choices(position, pile); index++) {
      yield* waysToTake(position, pile, amountAt(position, index));
    }
  }
}

/** All of them at once. Only for a small position. */
export function legalMoves(position: Position): Move[] {
  return [...eachMove(position)];
}

/** The plain move, and then each value of the game's own fields that its rules allow. */
function* waysToTake(position: Position, pile: number, take: number): Iterable<Move> {
  const rules = RULES[position.game];
  yield toMove(position, { pile, take });
  for (const [name, kind] of Object.entries(rules.moveFields)) {
    const play = { pile, take, [name]: 0 as number | true };
    for (const value of valuesOf(kind, position)) {
      play[name] = value;
      const isAllowed = !rules.objectionTo?.(position, play);
      // A whole number has a bound, so the first that is refused ends them.
      if (!isAllowed && kind === "whole") break;
      const move = toMove(position, play);
      // A move that the rules file under another pile is listed there.
      if (isAllowed && move.pile === pile) yield move;
    }
  }
}

function* valuesOf(kind: MoveField, { piles }: Position): Iterable<number | true> {
  if (kind === "flag") yield true;
  else if (kind === "pile") yield* piles.keys();
  else for (let value = 1; ; value++) yield value;
}
