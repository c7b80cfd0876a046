/** What the kept work of every element has: a label, the seed of its deal, and a warning where it cannot be kept. */
import { Fault, orFault } from "../../src/core/fault.js";
import { MAX_SEED } from "../../src/core/limits.js";
import type { Text } from "../../src/core/text.js";
import { wholeIn } from "../../src/setup/parse.js";

/** For where the browser refuses storage. Phones and sandboxed frames do not ask on leaving, so it is said beforehand. */
export const NOT_KEPT: Text = {
  en: "Leaving or reloading this page loses your answers.",
  zh: "离开或刷新本页，答题记录会丢失。",
};

/**
 * Work belongs to one set-up, since a page may have several elements and a link may be edited. Saved addresses
 * hold this label, so neither the hash nor what a released element gives as `setup` may ever change.
 */
export function labelFor(kind: string, setup: object): string {
  let hash = 0;
  for (const character of JSON.stringify(setup)) hash = (31 * hash + character.charCodeAt(0)) % 36 ** 5;
  return `${kind}-${hash.toString(36)}`;
}

/** The same for a flat set-up. Its fields are sorted, so that their order in the code does not matter. */
export function labelOfFields(kind: string, setup: object): string {
  const fields = Object.entries(setup).filter(([, value]) => value !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return labelFor(kind, fields);
}

/** A damaged seed counts as none. */
export function seedIn(kept: URLSearchParams): number | undefined {
  const seed = orFault(() => wholeIn(Object.fromEntries(kept), "seed", 0, MAX_SEED));
  return seed instanceof Fault ? undefined : seed;
}
