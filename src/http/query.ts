/** Query strings and form bodies. `URLSearchParams` is slower, and turns bad escapes into other text. */
import { clip, fault } from "../error.js";
import type { Entry } from "../input/fields.js";
import { plain } from "../input/spelling.js";

/** The keys and values of `a=1&b=2`. The values of a repeated key become one list. */
export function parseForm(text: string): Entry[] {
  const values = new Map<string, string | string[]>();
  for (const pair of text.split("&")) {
    if (pair === "") continue;
    const equals = pair.includes("=") ? pair.indexOf("=") : pair.length;
    const typedKey = pair.slice(0, equals);
    const key = plain(decode(typedKey, typedKey));
    const value = decode(pair.slice(equals + 1), key);
    const earlier = values.get(key);
    if (Array.isArray(earlier)) earlier.push(value);
    else values.set(key, earlier === undefined ? value : [earlier, value]);
  }
  return [...values];
}

export function queryOf({ url }: Request): Entry[] {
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
