/** The attributes, as far as the tiny game must understand them itself. The service reads the rest. */
import { plain } from "../../src/core/plain.js";
import type { Lang } from "../../src/core/text.js";
import { Refusal, TOO_MUCH } from "./refusal.js";
import { ATTRIBUTES } from "./scope.js";

/** Each attribute in its plain spelling. A blank one is "". */
export type Settings = Record<string, string> & { lang: Lang };

const CHOICES = { first: ["you", "computer"], theme: ["auto", "light", "dark"] };

/** `get` gives an attribute's text, and `lang` is the element's language or else its page's. */
export function readSettings(get: (name: string) => string, lang: string): Settings {
  const settings = Object.fromEntries(ATTRIBUTES.map((name) => [name, plain(get(name))]));
  return {
    ...settings,
    // An address and an emoji would not survive being made plain.
    api: get("api"),
    piece: /^[a-z]*$/.test(settings.piece) ? settings.piece : get("piece").trim(),
    lang: /^(zh|chinese)/.test(plain(lang)) ? "zh" : "en",
  };
}

/** Throws a `Refusal` for what the service is never sent, or would not know. */
export function check(settings: Settings): void {
  for (const [name, values] of Object.entries(CHOICES)) {
    if (settings[name] && !values.includes(settings[name])) {
      const list = values.join(", ");
      throw new Refusal({ en: `${name} must be one of ${list}.`, zh: `${name} 只能是 ${list}。` });
    }
  }
  if (settings.piles === "random") throw new Refusal(TOO_MUCH);
}

/** Those of the named settings that are not blank. */
export function pick(settings: Settings, names: string[]): object {
  return Object.fromEntries(names.filter((name) => settings[name]).map((name) => [name, settings[name]]));
}
