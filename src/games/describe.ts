/** A game's rules and moves in words. */
import { type Noun, nounOf, type Piece } from "../core/pieces.js";
import { paragraph, type Text } from "../core/text.js";
import type { BoardName } from "./boards.js";
import { GRID } from "./grid.js";
import { type AnyRules, type GameName, type Move, type Position, RULES } from "./rules.js";

/** What the reader sees, which the words follow. By default, the game's own piece and board. */
export interface Voice {
  piece?: Piece;
  board?: BoardName;
}

function wordsOf({ game }: Position, { board }: Voice): Pick<AnyRules, keyof typeof GRID> {
  return board === "grid" ? GRID : RULES[game];
}

/** What the piles are made of. */
function nounFor({ game }: Position, { piece }: Voice): Noun {
  return nounOf(piece ?? RULES[game].piece);
}

/** A game's heading. With matches, the bean game is the "Match game". */
export function describeGame(game: GameName, { piece }: Voice = {}): Text {
  const rules = RULES[game];
  if (!piece || piece === rules.piece) return rules.name;
  return rules.nameWith?.(nounOf(piece)) ?? rules.name;
}

/** A pile by its index: "Pile 1" or, on the grid, "Across". */
export function describePile(position: Position, pile: number, voice: Voice = {}): Text {
  return wordsOf(position, voice).pileName(pile);
}

/** What a move is, and who wins. */
export function describeRules(position: Position, voice: Voice = {}): Text {
  const words = wordsOf(position, voice);
  const noun = nounFor(position, voice);
  const { en, zh } = words.finish(position, noun, false);
  const ending = {
    en: `Whoever ${en} ${position.last}.`,
    zh: `${zh}的人${position.last === "wins" ? "赢" : "输"}。`,
  };
  return paragraph([words.rule(position, noun), ending]);
}

/** A phrase with its verb: "take 2 from pile 1" or, in the past, "took 2 from pile 1". */
export function describeMove(position: Position, move: Move, isPast = false, voice: Voice = {}): Text {
  return wordsOf(position, voice).tell(position, move, nounFor(position, voice), isPast);
}

/** What the last mover of a finished game did: "took the last bean". */
export function describeFinish(position: Position, voice: Voice = {}): Text {
  return wordsOf(position, voice).finish(position, nounFor(position, voice), true);
}

/** Where the game stands: "Left: 3, 3, 0." */
export function describeState(position: Position, voice: Voice = {}): Text {
  return wordsOf(position, voice).state(position);
}
