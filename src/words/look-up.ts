/** Finding a phrase in catalogues. It is all that the tiny game needs: `Words` adds plurals, pieces and numbers. */
import { english } from "./keys.js";
import type { Language } from "./languages.js";

export type Catalogue = Readonly<Record<string, string>>;

/** The phrases that one game speaks with. */
export interface Phrasebook {
  /** The author's phrases, and then ours. */
  catalogues: Catalogue[];
  /** The language of ours. */
  ours: Language;
  /** The language of the whole, which is another if the author has brought one. */
  lang: string;
}

/** One pair of braces does as well as two, since some site generators take `{{…}}` for their own. */
export const SLOT = /\{\{? ?(\w+) ?\}\}?/g;

/**
 * The phrase from the first catalogue that has any of the keys, or else from English. A blank phrase is one that has
 * yet to be translated.
 */
export function lookUp(catalogues: readonly Catalogue[], keys: string[]): string | undefined {
  for (const phrases of [...catalogues, english as Catalogue])
    for (const key of keys) if (phrases[key]) return phrases[key];
}
