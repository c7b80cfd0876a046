/**
 * This folder turns what an author typed into what an element shows, with no DOM and no solver:
 *
 *   a link, a tag or a form ──▶ Attributes ──▶ Values ──▶ an element's set-up
 *            link.ts              (text)      values.ts    game.ts, table.ts, quiz.ts, …
 *
 * Text is parsed once, in the second step. Defaults, checks and following a game then work on typed values.
 * Values become text again only to be written into a tag or a link.
 * Whatever cannot be used throws a `Fault` that names its attribute.
 */
import type { Fault } from "../core/fault.js";
import { quote } from "../core/quote.js";
import type { Lang, Text } from "../core/text.js";
import { nearestLanguage, teachingLang } from "../words/languages.js";

/** Text by an attribute's name. A blank attribute means its default, and is left out. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** Trims each text, and drops the blank ones. */
export function tidy(texts: Record<string, string | null | undefined>): Attributes {
  const trimmed = Object.entries(texts).map(([name, text]) => [name, text?.trim()]);
  return Object.fromEntries(trimmed.filter(([, text]) => text));
}

export function pick(attributes: Attributes, names: readonly string[]): Attributes {
  return tidy(Object.fromEntries(names.map((name) => [name, attributes[name]])));
}

/** For teaching: the language that was asked for, else the first of the others that it speaks, else English. */
export function chooseLang([asked, ...others]: (string | null | undefined)[]): Lang {
  const languages = (asked ? [asked] : others).map((tag) => nearestLanguage(tag ?? ""));
  return teachingLang(languages.find((each) => each && /^(en|zh)\b/.test(each)) ?? "en");
}

/** The attribute is quoted only if there is one: the fault may be in a default, or in a followed game. */
export function faultText({ field, says }: Fault, attributes: Attributes): Text {
  const typed = attributes[field] ? `${field}=${quote(attributes[field])}` : "";
  return {
    en: `Beanstone${typed && ` cannot use ${typed}`}: ${field} ${says.en}`,
    zh: `Beanstone${typed && ` 不能用 ${typed}`}：${field} ${says.zh}`,
  };
}
