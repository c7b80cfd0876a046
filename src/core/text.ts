/** The one way to translate: a phrase holds every language side by side, and is read as `text[lang]`. */

export const LANGS = ["en", "zh"] as const;

export type Lang = (typeof LANGS)[number];
export type Text = Record<Lang, string>;

/** A whole number with its digits grouped: 1,000,000. */
export function figure(n: number): string {
  return n < 1000 ? `${n}` : `${n}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "3, 4, 5". In a list the digits are not grouped, since those commas would look like more numbers. */
export function listOf(numbers: readonly number[]): Text {
  const figures = numbers.length > 1 ? numbers : numbers.map(figure);
  return { en: figures.join(", "), zh: figures.join("、") };
}

/** "(3, 5)" */
export function tupleOf(numbers: readonly number[]): string {
  return `(${listOf(numbers).en})`;
}

const OR = { en: " or ", zh: " 或 " };
const AND = { en: " and ", zh: " 和 " };

/** A list with a word before its last number. */
function listWith(word: Text, numbers: readonly number[]): Text {
  if (numbers.length < 2) return listOf(numbers);
  const others = numbers.slice(0, -1);
  const last = numbers[numbers.length - 1];
  return { en: `${others.join(", ")}${word.en}${last}`, zh: `${others.join("、")}${word.zh}${last}` };
}

/** "3, 4 or 5" */
export function eitherOf(numbers: readonly number[]): Text {
  return listWith(OR, numbers);
}

/** "3, 4 and 5" */
export function allOf(numbers: readonly number[]): Text {
  return listWith(AND, numbers);
}

/** A choice of numbers: "3 to 5", "3 or 4", or "3". */
export function rangeOf(first: number, last: number): Text {
  if (last - first < 2) return eitherOf(first === last ? [first] : [first, last]);
  return { en: `${figure(first)} to ${figure(last)}`, zh: `${figure(first)} 到 ${figure(last)}` };
}

/** All of some numbers: "3 to 5", "3 and 4", or "3". */
export function runOf(first: number, last: number): Text {
  return last - first === 1 ? { en: `${first} and ${last}`, zh: `${first}、${last}` } : rangeOf(first, last);
}

export function paragraph(sentences: readonly Text[]): Text {
  return { en: sentences.map(({ en }) => en).join(" "), zh: sentences.map(({ zh }) => zh).join("") };
}
