/** From a language tag, as a page, a browser or an operating system writes it, to a language that play speaks. */
import { plain } from "../core/plain.js";
import type { Lang } from "../core/text.js";
import { LANGUAGES } from "./tags.js";

export type Language = (typeof LANGUAGES)[number];

/** Windows names a language in full: `Chinese_China.936`. Unix has `C` and `POSIX`. */
const NAMES: Record<string, string | undefined> = { english: "en", c: "en", posix: "en", chinese: "zh" };
/** What says that Chinese is written in traditional characters, unless the tag also has `Hans`. */
const TRADITIONAL = /\b(tw|hk|mo|cht|traditional|taiwan)\b/;
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|ur|yi)\b/;

/** `pt-BR` gives `pt`, and `zh_TW.UTF-8` gives `zh-Hant`. A language that has no catalogue gives nothing. */
export function nearestLanguage(tag: string): Language | undefined {
  const [name, ...subtags] = plain(tag).split(/\W|_/);
  const base = NAMES[name] ?? name;
  if (TRADITIONAL.test(`${subtags}`) && !subtags.includes("hans")) subtags.push("hant");
  const wanted = [...subtags.map((subtag) => `${base}-${subtag}`), base];
  return wanted.map((each) => LANGUAGES.find((ours) => ours.toLowerCase() === each)).find(Boolean);
}

/** The language of the explanations that go with play in this one. */
export function teachingLang(language: string): Lang {
  return /^zh\b/.test(language) ? "zh" : "en";
}

export function directionOf(language: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(language) ? "rtl" : "ltr";
}

/** The language that was asked for, else the first of the others that has a catalogue, else English. */
export function chooseLanguage([asked, ...others]: (string | null | undefined)[]): Language {
  return (asked ? [asked] : others).map((tag) => nearestLanguage(tag ?? "")).find(Boolean) ?? "en";
}
