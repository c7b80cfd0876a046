import type { Key } from "../../src/words/keys.js";
import { lookUp, type Phrasebook, SLOT } from "../../src/words/look-up.js";
import { type Child, type Described, h } from "../common/dom.js";

/** A phrase, marked with its language. None has more than one slot, and `filling` goes there. */
export function say({ catalogues, lang }: Phrasebook, key: Key, filling?: Child): Described {
  // Splitting leaves the name of a slot at each odd place.
  const parts = (lookUp(catalogues, [key]) as string).split(SLOT);
  return h("span", { lang }, ...parts.map((text, i) => (i % 2 ? filling : text)));
}
