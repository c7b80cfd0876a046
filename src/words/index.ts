/** The languages. `TERMS` goes into the widget too; `REASONS` is used by explanations only. */
import { isPaired } from "../games/referee.js";
import type { GameName } from "../games/rules.js";
import type { Move, Position } from "../types.js";
import { reasons as enReasons, terms as enTerms } from "./en.js";
import { reasons as zhReasons, terms as zhTerms } from "./zh.js";

export type Lang = "en" | "zh";
export const LANGS: Lang[] = ["en", "zh"];

export interface GameTerms {
  name: string;
  /** What a move is, in a sentence. */
  rule(position: Position): string;
  /** For a game whose moves can bring in a second pile: the button beside that pile, and the phrase. */
  pairing?: { offer: string; move(move: Move, plain: string): string };
}

export interface Terms {
  games: Record<GameName, GameTerms>;
  /** Who wins, in a sentence. */
  ending(position: Position): string;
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
  return terms.join([terms.games[position.game].rule(position), terms.ending(position)]);
}

export function describeMove(position: Position, move: Move, lang: Lang): string {
  const terms = TERMS[lang];
  const plain = terms.move(position, move);
  return (isPaired(position, move) && terms.games[position.game].pairing?.move(move, plain)) || plain;
}
