/** Query strings and form bodies. `URLSearchParams` is slower, and turns bad escapes into other text. */
import { clip, fault } from "../error.js";
import type { Entry } from "../input/fields.js";
import { plain } from "../input/spelling.js";

/** Text with nothing to decode or fold, as nearly every query is. */
const CLEAN = /^[a-z\d=&,._]*$/;

/** The keys and values of `a=1&b=2`. The values of a repeated key become one list. */
export function parseForm(text: string): Iterable<Entry> {
  const isClean = CLEAN.test(text);
  const values = new Map<string, string | string[]>();
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = indexOrLength(text, "&", start);
    if (end === start) continue;
    const pair = text.slice(start, end);
    const equals = indexOrLength(pair, "=", 0);
    let key = pair.slice(0, equals);
    let value = pair.slice(equals + 1);
    if (!isClean) {
      key = plain(decode(key, key));
      value = decode(value, key);
    }
    const earlier = values.get(key);
    if (Array.isArray(earlier)) earlier.push(value);
    else values.set(key, earlier === undefined ? value : [earlier, value]);
  }
  return values;
}

function indexOrLength(text: string, mark: string, start: number): number {
  const index = text.indexOf(mark, start);
  return index < 0 ? text.length : index;
}

export function queryOf({ url }: Request): Iterable<Entry> {
  const mark = url.indexOf("?");
  return mark < 0 ? [] : parseForm(url.slice(mark + 1));
}

function decode(text: string, key: string): string {
  if (!/[%+]/.test(text)) return text;
  try {
    return decodeURIComponent(text.replaceAll("+", " "));
  } catch {
    throw fault("invalid_input", clip(key), `${clip(key)} has a %-escape that is not valid UTF-8.`);
  }
}
