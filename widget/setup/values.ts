/** Reading one attribute. Here, as in all of this folder, a wrong one throws its `Fault`. */
import type { Fault } from "../../src/core/fault.js";
import { isFault } from "../../src/games/set-up.js";
import { split } from "../../src/input/numbers.js";
import { readName, readWhole } from "../../src/input/typed.js";
import type { Get } from "../common/attributes.js";

export function must<T>(result: T | Fault): T {
  if (isFault(result)) throw result;
  return result;
}

/** What a reader gives, or the fault that it throws. */
export function attempt<T>(read: () => T): T | Fault {
  try {
    return read();
  } catch (thrown) {
    if (isFault(thrown)) return thrown;
    throw thrown;
  }
}

/** The same attributes, but for these. */
export function amend(get: Get, changes: Record<string, string | undefined>): Get {
  return (name) => changes[name] ?? get(name);
}

/** The first name is the default. */
export function oneOf<Name extends string>(get: Get, field: string, names: readonly Name[]): Name {
  return must(readName(field, get(field) || names[0], names));
}

export function someOf<Name extends string>(
  get: Get,
  field: string,
  names: readonly Name[],
): Name[] | undefined {
  return get(field) ? split(get(field)).map((name) => must(readName(field, name, names))) : undefined;
}

export function whole(get: Get, field: string, least: number, most?: number): number | undefined {
  return get(field) ? must(readWhole(field, get(field), least, most)) : undefined;
}
