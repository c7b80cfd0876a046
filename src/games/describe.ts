/** A game's rules and moves in words. `piece` is what the piles are made of, by default the game's own. */
import { PIECES, type Piece } from "../core/pieces.js";
import { paragraph, type Text } from "../core/text.js";
import { type Move, type Position, RULES } from "./rules.js";

/** What a move is, and who wins. */
export function describeRules(position: Position, piece: Piece = RULES[position.game].piece): Text {
  const rules = RULES[position.game];
  const { en, zh } = rules.finish(position, PIECES[piece], false);
  const ending = {
    en: `Whoever ${en} ${position.last}.`,
    zh: `${zh}的人${position.last === "wins" ? "赢" : "输"}。`,
  };
  return paragraph([rules.rule(position, PIECES[piece]), ending]);
}

/** A phrase with its verb: "take 2 from pile 1" or, in the past, "took 2 from pile 1". */
export function describeMove(
  position: Position,
  move: Move,
  isPast = false,
  piece: Piece = RULES[position.game].piece,
): Text {
  return RULES[position.game].tell(position, move, PIECES[piece], isPast);
}

/** What the last mover of a finished game did: "took the last bean". */
export function describeFinish(position: Position, piece: Piece = RULES[position.game].piece): Text {
  return RULES[position.game].finish(position, PIECES[piece], true);
}
