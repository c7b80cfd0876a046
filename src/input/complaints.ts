/** What is said of a wrong value, to a caller and in the widget alike. Each goes on from the field's name. */
import { MAX_STONES } from "../core/limits.js";
import { PIECE_NAMES } from "../core/pieces.js";
import { quote } from "../core/quote.js";
import type { Text } from "../core/text.js";
import { DOTTED_THOUSAND, RANGE } from "./numbers.js";

export function notWhole(value: unknown, least: number, most: number): Text {
  const text = typeof value === "string" ? value : "";
  const quoted = quote(value);
  if (/^\d+(,\d{3})+$/.test(text)) {
    return {
      en: `cannot be ${quoted}. A comma separates numbers, and none has a leading zero: write 1000, not 1,000.`,
      zh: `不能写成 ${quoted}：逗号用来隔开两个数，请写 1000，不要写 1,000。`,
    };
  }
  if (/^0\d+$/.test(text))
    return { en: `has a leading zero in ${quoted}.`, zh: `不能写成 ${quoted}：前面不加 0。` };
  if (DOTTED_THOUSAND.test(text) || RANGE.test(text)) {
    return {
      en: `is ambiguous as ${quoted}. Write each number in plain digits.`,
      zh: `写成 ${quoted} 有歧义，请直接写出每个数。`,
    };
  }
  // Not quoted, because parsing may have rounded it.
  if (typeof value === "number" && value > most)
    return { en: `must be at most ${most}.`, zh: `不能大于 ${most}。` };
  // The bound of exact numbers is worth naming only to someone who has passed it.
  const top = most < MAX_STONES || text.length > 15 || /[e^]\d/.test(text) ? most : "";
  return {
    en: `must be a whole number from ${least}${top && ` to ${top}`}, not ${quoted}.`,
    zh: `必须是不小于 ${least}${top && `、不大于 ${top}`} 的整数，不能是 ${quoted}。`,
  };
}

export function notOneOf(value: unknown, names: readonly string[]): Text {
  const list = names.join(", ");
  return {
    en: `must be one of ${list}, not ${quote(value)}.`,
    zh: `只能是 ${list} 之一，不能是 ${quote(value)}。`,
  };
}

export function notPiece(value: unknown): Text {
  const list = PIECE_NAMES.join(", ");
  return {
    en: `must be one of ${list}, or one emoji, not ${quote(value)}.`,
    zh: `只能是 ${list} 之一或一个表情符号，不能是 ${quote(value)}。`,
  };
}

export function tooLong(most: number): Text {
  return { en: `may have at most ${most} numbers.`, zh: `最多只能有 ${most} 个数。` };
}
