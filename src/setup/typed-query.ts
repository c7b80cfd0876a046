/** The keys and values of a page's address, as chats and editors leave it. */
import { plain } from "../core/plain.js";
import { withoutTail } from "./link-tail.js";

export interface TypedQuery {
  /** The query itself, with its marks restored and no fragment. */
  search: string;
  /** The value of each key that was asked for and is there. */
  texts: Record<string, string>;
  unknown: Set<string>;
}

/** An `&` as HTML writes it, escaped once or more. */
const ESCAPED_AMPERSAND = /&(amp(;|%3B)|#0*38;|#x26;)+/gi;
/** The start of a reader's kept work, `#quiz-1x2y=`, with either mark escaped once or more. */
const KEPT_WORK = /(?:#|%(?:25)*23)((?:quiz|table|learner)-[\da-z-]*)(?:=|%(?:25)*3D|$)/gi;
/** What some libraries put after a list's key: `piles[]`, `piles[0]`. */
const LIST_INDEX = /\[\d*\]$/;

/** Some chats escape a `#`, which would make the work in an address a part of its last value. */
export function unescapeWork(address: string): string {
  return address.replace(KEPT_WORK, (typed, label) => `#${label}${typed.endsWith(label) ? "" : "="}`);
}

export function readTypedQuery(text: string, keys: readonly string[]): TypedQuery {
  const [search] = unescapeWork(text).replace(ESCAPED_AMPERSAND, "&").split("#");
  const known: [key: string, value: string][] = [];
  const unknown = new Set<string>();
  for (const [typedKey, value] of new URLSearchParams(search)) {
    const key = plain(typedKey).replace(LIST_INDEX, "");
    if (keys.includes(key)) known.push([key, value.trim()]);
    else unknown.add(key);
  }

  const texts: Record<string, string> = {};
  known.forEach(([key, typed], index) => {
    const value = index === known.length - 1 ? withoutTail(key, typed) : typed;
    // A list may be spread over several keys.
    texts[key] = key in texts ? `${texts[key]},${value}` : value;
  });
  return { search, texts, unknown };
}
