/** The phrases of play in both languages of teaching, for explanations and lessons to quote. */
import type { Text } from "../core/text.js";
import { asText } from "../words/built-in.js";
import { gamePhrase, movePhrase, pilePhrase, rulesPhrase, type Voice } from "./phrases.js";
import type { AnyRules, GameName, Move, Position } from "./rules.js";

export type { Voice };

export function describeGame(game: GameName, voice?: Voice): Text {
  return asText(gamePhrase(game, voice));
}

export function describePile(position: Position, pile: number, voice?: Voice): Text {
  return asText(pilePhrase(position, pile, voice));
}

/** How a game, or the grid, names each of its piles. */
export function pileNamer({ pileName }: Pick<AnyRules, "pileName">): (pile: number) => Text {
  return (pile) => asText(pileName(pile));
}

export function describeRules(position: Position, voice?: Voice): Text {
  return asText(rulesPhrase(position, voice));
}

export function describeMove(position: Position, move: Move, voice?: Voice): Text {
  return asText(movePhrase(position, move, voice));
}
