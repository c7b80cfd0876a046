/** What every element makes of its attributes, whatever it is. The rest of their reading is in `setup`. */

import type { Fault } from "../../src/core/fault.js";
import { clip } from "../../src/core/quote.js";
import { LANGS, type Lang, type Text } from "../../src/core/text.js";
import { toLanguage } from "../../src/input/spelling.js";

/** An attribute's text, trimmed: "" if it is absent, which means its default. */
export type Get = (name: string) => string;

export function attributesOn(element: Element | undefined, prefix = ""): Get {
  return (name) => element?.getAttribute(prefix + name)?.trim() ?? "";
}

/** The language that was asked for, else the first of the others that Beanstone speaks, else English. */
export function chooseLang([asked, ...others]: unknown[]): Lang {
  const tags = (asked ? [asked] : others).map(toLanguage);
  return tags.find((tag): tag is Lang => LANGS.includes(tag as Lang)) ?? "en";
}

/** The attribute is quoted only if there is one: the fault may be in a default, or in a linked game. */
export function faultText({ field, says }: Fault, get: Get): Text {
  const attribute = get(field) && `${field}="${clip(get(field))}"`;
  return {
    en: `Beanstone${attribute && ` cannot use ${attribute}`}: ${field} ${says.en}`,
    zh: `Beanstone${attribute && ` 不能用 ${attribute}`}：${field} ${says.zh}`,
  };
}
