/** Finding the links in any text. Where one ends is often unclear, so each comes with the words that follow it. */
import { LINK_KEYS } from "../../../src/setup/link.js";
import { fromPercents, unescapeText } from "./unescape.js";

/**
 * A link's first word, and then each word that might be more of it. A word after a line break is as it stood, to
 * be joined straight on. A word after a space keeps that space.
 */
export type Words = string[];

/** Enough for twenty long games in a narrow column. */
const MOST_WORDS = 200;

/** The start of a redirect that has left its link's own start unescaped: `https://…/url?q=https://…/embed?`. */
const OPEN_REDIRECT = /https?:\/\/[^\s?"<>]{0,300}\?[^\s?"<>]{0,300}=(?=https?:\/\/[^\s?&]{0,300}\?)/g;
/** No link has these marks in it. Two links may also stand with nothing between them. */
const BETWEEN_LINKS = /["<>|`]|(?=https?:\/\/[^\s?&]{0,300}\?)/;
/** Any address, or one of ours that has lost its start. An address after `=` is only some other link's value. */
const LINK_START = /^[^=&+]*?(https?:\/\/|embed\?|#beanstone\?)/;
const RESULTS = /\bresults=(first|second)/;
/** A key of ours or the start of an attempt, escaped or not. A word that has one is surely part of the link. */
const SURE_SIGN = new RegExp(
  `(?:[&?]|%(?:25)*(?:26|3F))(?:${LINK_KEYS.join("|")})(?:=|%(?:25)*3D).|(?:first|second):`,
  "gi",
);
/** A redirect has the link as one of its own values, escaped once more. */
const ESCAPED_QUIZ = /show%(25)*3D[\w%,]{0,60}quiz/i;
const MOST_REDIRECTS = 5;

export function findLinks(text: string): Words[] {
  return unescapeText(text).replace(OPEN_REDIRECT, " ").split(BETWEEN_LINKS).flatMap(linksIn);
}

function linksIn(stretch: string): Words[] {
  const links: Words[] = [];
  /** Whether results that come now cannot be the last link's, and so are what is left of another. */
  let isClosed = true;
  for (const [, gap, word] of stretch.trim().matchAll(/(\s*)(\S+)/g)) {
    const hasResults = RESULTS.test(word);
    const last = links.at(-1);
    if (LINK_START.test(word) || (hasResults && isClosed)) {
      links.push([word]);
      isClosed = hasResults;
    } else if (last && last.length < MOST_WORDS) {
      last.push(gap.includes("\n") ? word : ` ${word}`);
      isClosed ||= hasResults || last.length === MOST_WORDS;
    }
  }
  return links;
}

/** As much of the link as is surely part of it. */
export function surePart(words: Words): string {
  const lastSign = [...words.join("").matchAll(SURE_SIGN)].at(-1);
  const sureLength = lastSign ? lastSign.index + lastSign[0].length : 1;
  let link = "";
  for (const word of words) if (link.length < sureLength) link += word;
  return link;
}

/** The link itself, from inside any redirects. */
export function withoutRedirects(link: string): string {
  let inner = link;
  for (let depth = 0; depth < MOST_REDIRECTS && ESCAPED_QUIZ.test(inner); depth++) {
    const escaped = inner.split("&").find((part) => ESCAPED_QUIZ.test(part));
    inner = fromPercents(`${escaped}`);
  }
  return inner;
}
