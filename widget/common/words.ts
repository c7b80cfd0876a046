/** The words that every element needs. */
import type { Player } from "../../src/games/phrases.js";
import { type Phrase, phrase } from "../../src/words/words.js";
import type { Failure } from "./failure.js";

/** As the subject of a sentence. The visitor has sentences of their own, since verbs change for "you". */
export function nameOf(player: Exclude<Player, "you">): Phrase {
  return phrase(`player.${player}`);
}

/** The service's own messages are in English only. */
export function failurePhrase({ isRefusal, isSilence, message }: Failure): Phrase {
  if (isRefusal) return (words) => (words.lang === "en" ? message : words.say("status.tooMuch"));
  return phrase(isSilence ? "card.noConnection" : "card.noAnswer");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
