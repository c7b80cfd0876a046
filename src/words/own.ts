/** The author's own words: the attribute `words`, which is a JSON object of phrases or the address of one. */
import { Fault } from "../core/fault.js";
import { english } from "./keys.js";
import { type Catalogue, SLOT } from "./look-up.js";

/** It has no space, and none of JSON's marks in either width. */
const ADDRESS = /^[^\s"'[\]{}\uff5b\uff5d]+$/;
const SUFFIX = /_[a-z]+$/;
/** The service and the pages say these, so the build leaves them out of the scripts. A whole language still has them. */
const SAID_ELSEWHERE = /^(service|friend)\./;

export function isAddress(words: string): boolean {
  return ADDRESS.test(words);
}

/** It throws a `Fault` unless the text is a JSON object whose values are all text. */
export function readOwnWords(json: string): Catalogue {
  let cause = "";
  try {
    const phrases = JSON.parse(json);
    const isFlat =
      phrases?.constructor === Object && Object.values(phrases).every((each) => each === `${each}`);
    if (isFlat) return phrases;
  } catch (error) {
    cause = ` ${(error as Error).message}`;
  }
  const example = '{"card.newGame": "Again"}';
  throw new Fault("words", {
    en: `must be a JSON object of phrases, not nested, with straight quotes: ${example}.${cause}`,
    zh: `必须是不嵌套的 JSON 对象，引号和标点用半角，例如 ${example}。${cause}`,
  });
}

function keysOf(catalogue: Catalogue): string[] {
  return [...new Set(Object.keys(catalogue).map((key) => key.replace(SUFFIX, "")))];
}

export function unknownKeys(own: Catalogue): string[] {
  const known = keysOf(english);
  return keysOf(own).filter((key) => !known.includes(key) && !SAID_ELSEWHERE.test(key));
}

/** The slots that no phrase of ours has, such as `{cuont}`. */
export function unknownSlots(own: Catalogue): string[] {
  const slotsIn = (catalogue: Catalogue): RegExpMatchArray[] => [
    ...`${Object.values(catalogue)}`.matchAll(SLOT),
  ];
  const known = slotsIn(english).map(([, name]) => name);
  return slotsIn(own).flatMap(([typed, name]) => (known.includes(name) ? [] : typed));
}

/** Whether they replace most of the phrases, and so are a language of their own. */
export function isWholeLanguage(own: Catalogue): boolean {
  return keysOf(own).length - unknownKeys(own).length > keysOf(english).length / 2;
}
