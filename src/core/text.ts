/** The one way to translate: a phrase holds every language side by side, and is read as `text[lang]`. */

export const LANGS = ["en", "zh"] as const;

export type Lang = (typeof LANGS)[number];
export type Text = Record<Lang, string>;

/** A whole number with its digits grouped: 1,000,000. */
export function figure(n: number): string {
  return n < 1000 ? `${n}` : `${n}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "3, 4, 5". Where commas part the numbers, they do not group the digits too. */
export function listOf(numbers: readonly number[]): Text {
  const figures = numbers.length > 1 ? numbers : numbers.map(figure);
  return { en: figures.join(", "), zh: figures.join("、") };
}

/** "(3, 5)" */
export function tupleOf(numbers: readonly number[]): string {
  return `(${listOf(numbers).en})`;
}

/** "3, 4 or 5" */
export function eitherOf(numbers: readonly number[]): Text {
  const { en, zh } = listOf(numbers);
  return { en: en.replace(/, (?=\d+$)/, " or "), zh: zh.replace(/、(?=\d+$)/, " 或 ") };
}

/** "3, 4 and 5" */
export function allOf(numbers: readonly number[]): Text {
  const { en, zh } = eitherOf(numbers);
  return { en: en.replace(" or ", " and "), zh: zh.replace(" 或 ", " 和 ") };
}

/** A choice of numbers: "3 to 5", "3 or 4", or "3". */
export function rangeOf(first: number, last: number): Text {
  if (last - first < 2) return eitherOf(first === last ? [first] : [first, last]);
  return { en: `${figure(first)} to ${figure(last)}`, zh: `${figure(first)} 到 ${figure(last)}` };
}

/** All of some numbers: "3 to 5", "3 and 4", or "3". */
export function runOf(first: number, last: number): Text {
  const { en, zh } = rangeOf(first, last);
  return { en: en.replace(" or ", " and "), zh: zh.replace(" 或 ", "、") };
}

export function paragraph(sentences: readonly Text[]): Text {
  return { en: sentences.map(({ en }) => en).join(" "), zh: sentences.map(({ zh }) => zh).join("") };
}
