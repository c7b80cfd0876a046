/** The languages. `TERMS` goes into the widget too; `REASONS` is used by explanations only. */
import type { GameName } from "../games/rules.js";
import type { Ending, Move, Position } from "../types.js";
import { reasons as enReasons, terms as enTerms } from "./en.js";
import { reasons as zhReasons, terms as zhTerms } from "./zh.js";

export type Lang = "en" | "zh";
export const LANGS: Lang[] = ["en", "zh"];

export interface GameTerms {
  name: string;
  /** What a move is, in a sentence. */
  rule(position: Position): string;
  /** Who wins, if "whoever takes the last one" would be untrue. */
  ending?: Record<Ending, string>;
  /** For a game whose moves can bring in a second pile. */
  pairing?: {
    /** On the button beside that pile. */
    offer: string;
    /** On the button that makes the move. */
    confirm(take: number): string;
    move(position: Position, move: Move): string | undefined;
  };
}

export interface Terms {
  games: Record<GameName, GameTerms>;
  ending: Record<Ending, string>;
  pile(index: number): string;
  /** A plain move, as a phrase to build sentences on. */
  move(position: Position, move: Move): string;
  join(sentences: string[]): string;
}

export type Reasons = typeof enReasons;

export const TERMS: Record<Lang, Terms> = { en: enTerms, zh: zhTerms };
export const REASONS: Record<Lang, Reasons> = { en: enReasons, zh: zhReasons };

export function describeRules(position: Position, lang: Lang): string {
  const terms = TERMS[lang];
  const game = terms.games[position.game];
  return terms.join([game.rule(position), (game.ending ?? terms.ending)[position.last]]);
}

export function describeMove(position: Position, move: Move, lang: Lang): string {
  const terms = TERMS[lang];
  return terms.games[position.game].pairing?.move(position, move) ?? terms.move(position, move);
}
