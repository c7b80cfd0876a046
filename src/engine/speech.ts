/** The words of a reply, in the language of play that the request asked for. */
import { BeanstoneError, type ErrorCode } from "../core/error.js";
import { movePhrase, rulesPhrase, type Voice } from "../games/phrases.js";
import type { Move, Position } from "../types.js";
import type { Phrase, Words } from "../words/words.js";

/** With no `words`, because the request had no `lang`, the reply has none. */
export interface Speech extends Voice {
  words?: Words;
}

/** Gives a reply's move its `text`. */
export function withText<Told extends Move>(move: Told, position: Position, speech: Speech): Told {
  const { words } = speech;
  return words ? Object.assign(move, { text: words.say(movePhrase(position, move, speech)) }) : move;
}

export function rulesInWords(position: Position, speech: Speech): { rules?: string; lang?: string } {
  const { words } = speech;
  return words ? { rules: words.say(rulesPhrase(position, speech)), lang: words.lang } : {};
}

/** An error with a `message` for the programmer, and with what it `says` to the player. */
export function refusal(
  code: ErrorCode,
  field: string,
  message: string,
  says: Phrase,
  { words }: Speech,
): BeanstoneError {
  return new BeanstoneError(code, message, [{ field, message }], words?.say(says), words?.lang);
}
