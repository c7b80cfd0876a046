import { fetchCatalogue, WordsLoader } from "../../common/language.js";

/** The words of play, for what one of our own pages says of its game. `changed` is called when they have come. */
export function pageWords(changed: () => void): WordsLoader {
  const folder = new URL(".", location.href).href;
  return new WordsLoader((language) => fetchCatalogue(folder, "", language), changed);
}
