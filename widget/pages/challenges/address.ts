/** The page's address, as chats leave it: `?lang=zh。`, `#twins.`, or with `%23` for its `#`. */
import { plain } from "../../../src/core/plain.js";
import { readTypedQuery } from "../../../src/setup/typed-query.js";
import { STARS_PLACE } from "./stars-code.js";

export interface Address {
  lang: string | undefined;
  /** What follows `#`. */
  place: string;
}

export function readAddress({ search, hash }: Pick<URL, "search" | "hash">): Address {
  const [query, ...fragments] = (search + hash).split(/#|%23/);
  const [fragment = ""] = fragments.slice(-1);
  return { lang: valueIn(query, "lang"), place: placeIn(fragment) };
}

function placeIn(fragment: string): string {
  // A code is found in whatever surrounds it.
  if (fragment.startsWith(STARS_PLACE)) return fragment;
  const [name] = fragment.split("?");
  return plain(valueIn(`place=${name}`, "place") ?? "");
}

function valueIn(query: string, key: string): string | undefined {
  return readTypedQuery(query, [key]).texts[key] || undefined;
}
