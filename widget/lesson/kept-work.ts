/** What the kept work of every element has: a label, and the seed of its deal. */
import { Fault, orFault } from "../../src/core/fault.js";
import { MAX_SEED } from "../../src/core/limits.js";
import { wholeIn } from "../../src/setup/parse.js";

/**
 * Work belongs to one set-up, since a page may have several elements and a link may be edited. Saved addresses
 * hold this label, so neither the hash nor what a released element gives as `setup` may ever change.
 */
export function labelFor(kind: string, setup: object): string {
  let hash = 0;
  for (const character of JSON.stringify(setup)) hash = (31 * hash + character.charCodeAt(0)) % 36 ** 5;
  return `${kind}-${hash.toString(36)}`;
}

/** A damaged seed counts as none. */
export function seedIn(kept: URLSearchParams): number | undefined {
  const seed = orFault(() => wholeIn(Object.fromEntries(kept), "seed", 0, MAX_SEED));
  return seed instanceof Fault ? undefined : seed;
}
