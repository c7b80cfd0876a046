/** Numbers and sentences, put together as each language does it. */
import { formatter, type Phrase, phrase, type Words } from "./words.js";

/** Our English has no comma before "or". */
const LIST_LOCALES: Record<string, string> = { en: "en-GB" };
/** Our Chinese keeps a space between a digit and "and" or "or", which `Intl` does not. */
const CHINESE_WORD = /(\d)([\u548c\u6216])/g;
/** A full-width stop brings its own space. */
const ENDS_WIDE = /[\u3002\uff01\uff1f]$/;

function joined(words: Words, items: string[], options: Intl.ListFormatOptions): string {
  const list = formatter(Intl.ListFormat, LIST_LOCALES[words.lang] ?? words.lang, options).format(items);
  return list.replace(CHINESE_WORD, "$1 $2 ");
}

/** In a list the digits are not grouped, since the marks between them would look like more numbers. */
function written(words: Words, item: number | Phrase, isAlone: boolean): string {
  if (typeof item === "function") return item(words);
  return isAlone ? words.figure(item) : `${item}`;
}

function list(items: readonly (number | Phrase)[], options: Intl.ListFormatOptions): Phrase {
  return (words) => {
    const texts = items.map((item) => written(words, item, items.length === 1));
    return texts.length === 1 ? texts[0] : joined(words, texts, options);
  };
}

/** "3, 4, 5" */
export function series(items: readonly (number | Phrase)[]): Phrase {
  return list(items, { type: "conjunction", style: "narrow" });
}

/** "3, 4 or 5" */
export function choice(numbers: readonly number[]): Phrase {
  return list(numbers, { type: "disjunction" });
}

/** Any one of some numbers: "3 to 5", "3 or 4", or "3". */
export function range(first: number, last: number): Phrase {
  if (last - first < 2) return choice(first === last ? [first] : [first, last]);
  return phrase("numbers.range", { first, last });
}

/** All of some numbers: "3 to 5", "3 and 4", or "3". */
export function run(first: number, last: number): Phrase {
  return last - first === 1
    ? phrase("numbers.pair", { first: `${first}`, last: `${last}` })
    : range(first, last);
}

/** Whole sentences, one after another. */
export function sentences(...phrases: Phrase[]): Phrase {
  return (words) =>
    phrases
      .map((each) => each(words))
      .reduce((before, next) => `${before}${ENDS_WIDE.test(before) ? "" : " "}${next}`);
}
