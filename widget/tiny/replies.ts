/** With no rules to judge a reply by, the game believes any that has the right shape. */
import type { MoveReply, MovesReply, Position } from "../../src/types.js";

function hasPiles({ piles }: Position): boolean {
  return Array.isArray(piles);
}

export function readMoves(reply: MovesReply): MovesReply | false {
  const { position, moves, over } = reply;
  const isSound = hasPiles(position) && moves.every(({ next }) => hasPiles(next));
  return isSound && over === (moves.length === 0) && reply;
}

export function readMove(reply: MoveReply): MoveReply | false {
  const { position, move, after, over } = reply;
  return (
    hasPiles(position) && (over || (!!move && !!after && hasPiles(move.next) && !!readMoves(after))) && reply
  );
}
