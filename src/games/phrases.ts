/** A game's name, rules, moves and ending as phrases of play, which any language can then say. */
import type { Piece } from "../core/pieces.js";
import { sentences } from "../words/lists.js";
import { type Phrase, phrase } from "../words/words.js";
import type { BoardName } from "./boards.js";
import { GRID } from "./grid.js";
import { type AnyRules, type GameName, type Move, type Position, RULES } from "./rules.js";

/** What the reader sees, which the words follow. By default, the game's own piece and board. */
export interface Voice {
  piece?: Piece;
  board?: BoardName;
}

export type Player = "you" | "computer" | "player1" | "player2";

function tellerOf({ game }: Position, { board }: Voice): Pick<AnyRules, keyof typeof GRID> {
  return board === "grid" ? GRID : RULES[game];
}

/** Has a phrase said of the pieces that the reader sees. */
function withPieces(game: GameName, { piece = RULES[game].piece }: Voice, said: Phrase): Phrase {
  return (words) => said(words.about(piece));
}

/** A game's heading. With matches, the bean game is the "Match game". */
export function gamePhrase(game: GameName, voice: Voice = {}): Phrase {
  return withPieces(game, voice, phrase(`name.${game}`));
}

/** What the pieces are called: "beans" and "bean". */
export function piecePhrases(game: GameName, voice: Voice = {}): Phrase[] {
  return [phrase("piece.plural"), phrase("piece.name")].map((name) => withPieces(game, voice, name));
}

/** A pile by its index: "Pile 1" or, on the grid, "Across". */
export function pilePhrase(position: Position, pile: number, voice: Voice = {}): Phrase {
  return tellerOf(position, voice).pileName(pile);
}

/** What a move is, and who wins. */
export function rulesPhrase(position: Position, voice: Voice = {}): Phrase {
  const teller = tellerOf(position, voice);
  const { kind, slots } = teller.finish(position);
  const goal = phrase(`goal.${kind}.${position.last}`, slots);
  return withPieces(position.game, voice, sentences(teller.rule(position), goal));
}

/** A move to make: "take 2 from pile 1". */
export function movePhrase(position: Position, move: Move, voice: Voice = {}): Phrase {
  const { kind, slots } = tellerOf(position, voice).tell(position, move);
  return withPieces(position.game, voice, phrase(`move.${kind}`, slots));
}

/** A move that was made: "You took 2 from pile 1." Anyone else is given by their name. */
export function deedPhrase(by: "you" | Phrase, position: Position, move: Move, voice: Voice = {}): Phrase {
  const { kind, slots } = tellerOf(position, voice).tell(position, move);
  const deed = by === "you" ? phrase(`you.${kind}`, slots) : phrase(`they.${kind}`, { ...slots, player: by });
  return withPieces(position.game, voice, deed);
}

/** Where the game stands: "Left: 3, 3, 0." */
export function statePhrase(position: Position, voice: Voice = {}): Phrase {
  return tellerOf(position, voice).state(position);
}

/** How a finished game ended, after this player's move: "You took the last bean, so you lose." */
export function endingPhrase(by: Player, position: Position, voice: Voice = {}): Phrase {
  const { kind, slots } = tellerOf(position, voice).finish(position);
  const ending =
    by === "you" || by === "computer"
      ? phrase(`end.${by}.${kind}.${position.last}`, slots)
      : phrase(`end.they.${kind}.${position.last}`, { ...slots, player: phrase(`player.${by}`) });
  const stuck = RULES[position.game].stuck?.(position);
  return withPieces(position.game, voice, stuck ? sentences(stuck, ending) : ending);
}
