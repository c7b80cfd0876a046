import { indexes } from "../core/piles.js";
import { amountAt, choices, isLegal, toMove } from "./referee.js";
import { type Move, type Position, RULES } from "./rules.js";

/** Every legal move, by trying them all. Only for a small position. */
export function legalMoves(position: Position): Move[] {
  const { game, piles } = position;
  return piles.flatMap((size, pile) => {
    const values = { pile: indexes(piles.length), whole: indexes(size + 1).slice(1), flag: [true] };
    const extras = Object.entries(RULES[game].moveFields).flatMap(([name, kind]) =>
      values[kind].map((value) => ({ [name]: value })),
    );
    return indexes(choices(position, pile))
      .flatMap((index) =>
        [{}, ...extras].map((extra) => toMove(position, { pile, take: amountAt(position, index), ...extra })),
      )
      .filter((move) => move.pile === pile && isLegal(position, move));
  });
}
