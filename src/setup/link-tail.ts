/**
 * A link in a sentence picks up what follows it: `…&seed=7).` or, since Chinese has no spaces, `…&lang=zh明天交`.
 * Each step here passes over the text once, however it is made up.
 */
import { holds } from "./attribute-table.js";

const IN_BRACKETS = /^[[({（【].*?[\])}）】]/;
/** Before a digit, an ellipsis may be that of the range 1…3. */
const SENTENCE_END = /[。！？]|…(?![…\d])/;
/** A full-width comma, unless it may be that of 1，000. */
const CLAUSE_END = /[，；、](?!\d{3})/;
/**
 * The last character before Chinese words begin. Straight after a number, a numeral (`3万`) or one character
 * between two numbers (`1到3`, `3或4`) may be part of the value. It is left there, to be read or refused.
 */
const BEFORE_WORDS = /\p{P}(?=\p{sc=Han})|\P{sc=Han}(?=\p{sc=Han})(?![十百千万亿]|.\d)/u;
/** A percent sign belongs to its number. */
const PUNCTUATION = /(?![%％])\p{P}/u;

/** A link's last value, without the punctuation and the words that followed the link. */
export function withoutTail(key: string, value: string): string {
  if (holds(key, "prose")) return value;
  const [sentence] = value.split(SENTENCE_END, 1);
  const isList = key === "show" || holds(key, "list");
  const [clause] = isList ? [sentence] : sentence.split(CLAUSE_END, 1);
  return withoutLastPunctuation(beforeChineseWords(clause)) || value;
}

function beforeChineseWords(text: string): string {
  const start = BEFORE_WORDS.exec(text);
  return start ? text.slice(0, start.index + start[0].length) : text;
}

/** A list in brackets keeps its closing one. In `deals`, each list after a slash may have its own. */
function withoutLastPunctuation(text: string): string {
  const lastList = text.lastIndexOf("/") + 1;
  const bracketed = text.slice(lastList).match(IN_BRACKETS);
  if (bracketed) return text.slice(0, lastList) + bracketed[0];
  let end = text.length;
  while (end > 0 && PUNCTUATION.test(text[end - 1])) end--;
  return text.slice(0, end);
}
