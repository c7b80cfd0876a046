/** Play in any of the languages, for code that carries all the catalogues: the service and the engine. */
import { CATALOGUES } from "./catalogues.js";
import type { Language } from "./languages.js";
import { Words } from "./words.js";

export function wordsIn(language: Language): Words {
  return new Words(language, [CATALOGUES[language]]);
}
