/** The two languages that every script carries, and that explanations and teaching speak too. */
import type { Lang, Text } from "../core/text.js";
import zh from "./catalogues/zh.json" with { type: "json" };
import type { Key } from "./keys.js";
import type { Phrasebook } from "./look-up.js";
import { type Catalogue, type Phrase, type Slots, Words } from "./words.js";

export const chinese: Catalogue = zh;

export const BUILT_IN: Record<Lang, Words> = { en: new Words("en", []), zh: new Words("zh", [chinese]) };

/** A phrase of play, for teaching or an explanation to quote. */
export function asText(what: Key | Phrase, slots?: Slots): Text {
  return { en: BUILT_IN.en.say(what, slots), zh: BUILT_IN.zh.say(what, slots) };
}

/** English stands in until a game's phrases have come. */
export function wordsFrom(phrasebook: Phrasebook | undefined): Words {
  return phrasebook ? new Words(phrasebook.lang, phrasebook.catalogues) : BUILT_IN.en;
}
