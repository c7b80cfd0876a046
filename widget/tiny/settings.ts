/** The attributes, as far as the tiny game must understand them itself. The service reads the rest. */
import type { Fault } from "../../src/core/fault.js";
import { plain } from "../../src/core/plain.js";
import { Refusal, TOO_MUCH } from "./refusal.js";
import { ATTRIBUTES } from "./scope.js";

type Name = (typeof ATTRIBUTES)[number];

/** Each attribute in its plain spelling. A blank one is "". */
export type Settings = Record<Name, string>;

/** These may hold an address, an emoji or prose, which would not survive being made plain. */
const AS_TYPED = ["api", "piece", "heading", "rule", "words"];

const CHOICES = { first: ["you", "computer"], theme: ["auto", "light", "dark"] };

/** `get` gives an attribute's text. */
export function readSettings(get: (name: string) => string): Settings {
  const read = (name: Name): string => {
    const text = plain(get(name));
    const isKeyword = name === "piece" ? /^[a-z]+$/.test(text) : text === "none";
    return AS_TYPED.includes(name) && !isKeyword ? get(name).trim() : text;
  };
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, read(name)])) as Settings;
}

/** Throws a `Refusal` for what the service is never sent, or would not know. `fault` is that of the `words`. */
export function check(settings: Settings, fault: Fault | undefined): void {
  if (fault) throw new Refusal({ en: fault.message, zh: `${fault.field} ${fault.says.zh}` });
  for (const [name, values] of Object.entries(CHOICES)) {
    if (!["", ...values].includes(settings[name as Name])) {
      const list = values.join(", ");
      throw new Refusal({ en: `${name} must be one of ${list}.`, zh: `${name} 只能是 ${list}。` });
    }
  }
  if (settings.piles === "random") throw new Refusal(TOO_MUCH);
}

/** Those of the named settings that are not blank. */
export function pick(settings: Settings, names: readonly Name[]): object {
  return Object.fromEntries(names.filter((name) => settings[name]).map((name) => [name, settings[name]]));
}
