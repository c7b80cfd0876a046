/** Links to `/embed`: writing one, and reading one as chats and editors leave it. */
import { clip } from "../../src/core/quote.js";
import type { Text } from "../../src/core/text.js";
import { isFault } from "../../src/games/set-up.js";
import { plain } from "../../src/input/spelling.js";
import { faultText, type Get } from "../common/attributes.js";
import { type Attribute, attributesOf, readShow, SHOWN, type Shown } from "./show.js";
import { attempt } from "./values.js";

export type LinkKey = "show" | Exclude<Attribute, "api">;

export interface Link {
  shown: Shown[];
  get: Get;
  /** What looks wrong with it, though something can still be shown. */
  notices: Text[];
}

/** Not `api`: a link must not be able to send the page's requests to another host. */
export const LINK_KEYS = [...new Set(["show", ...SHOWN.flatMap(attributesOf)])].filter(
  (key) => key !== "api",
) as LinkKey[];

/** Their punctuation is the author's own. */
const PROSE = ["heading", "rule", "labels", "pupil"];
const LISTS = ["show", "piles", "takes", "controls", "deals", "moves", "results"];

/** A query that a person can read: its lists keep their marks, and a blank value is left out. */
export function toQuery(values: object): string {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value || value === 0));
  return `${query}`.replace(/%2C|%3A|%2F/g, decodeURIComponent);
}

/** Whether one letter more, fewer or changed, or two swapped, makes the one word the other. */
function isNear(typed: string, key: string): boolean {
  const at = [...typed].findIndex((letter, i) => letter !== key[i]);
  const [a, b] = [typed, key].map((word) => word.slice(at < 0 ? typed.length : at));
  // A short word with another first letter is another word: `name`, `host`.
  if (at === 0 && key.length < 5 && a.length === b.length && a[1] !== b[0]) return false;
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a[1] + a[0] + a.slice(2) === b;
}

/** Other unknown keys are let be, since links pick them up on their way. */
function nearMiss(typed: string): Text[] {
  const bare = typed.replace(/^(data-|\?)+/, "");
  const meant = LINK_KEYS.find((key) => key === bare) ?? LINK_KEYS.find((key) => isNear(bare, key));
  if (!meant) return [];
  return [
    {
      en: `This link's "${clip(typed)}" is ignored. Did you mean "${meant}"?`,
      zh: `链接里的“${clip(typed)}”没有生效，是不是想写“${meant}”？`,
    },
  ];
}

/** A link's last value, without the punctuation and the words that followed the link in its sentence. */
function withoutTail(key: string, value: string): string {
  if (PROSE.includes(key)) return value;
  const bracketed = value.match(/^[[({（【].*?[\])}）】]/)?.[0];
  // Outside a list, a full-width comma ends the value too, unless it may be that of 1，000.
  const clause = LISTS.includes(key) ? value : value.split(/[，；、](?!\d{3})/)[0];
  return bracketed ?? (clause.replace(/[。！？…].*|((?![%％])\p{P})+(\p{sc=Han}.*)?$/su, "") || value);
}

/** It takes what follows the `?`, with the fragment: an `&` that was escaped twice may have begun one. */
export function readLink(text: string): Link {
  const [search] = text.replace(/&(amp(;|%3B)|#0*38;|#x26;)+/gi, "&").split("#");
  const pairs = [...new URLSearchParams(search)].map(([key, value]) => [
    plain(key).replace(/\[\d*\]$/, ""),
    value.trim(),
  ]);
  const isKnown = ([key]: string[]): boolean => LINK_KEYS.includes(key as LinkKey);
  const known = pairs.filter(isKnown);
  const last = known.at(-1);
  if (last) last[1] = withoutTail(last[0], last[1]);
  const get: Get = (name) =>
    known
      .filter(([key]) => key === name)
      .map(([, value]) => value)
      .join();
  const unknown = new Set(pairs.filter((pair) => !isKnown(pair)).map(([key]) => key));
  const notices = [...unknown].flatMap(nearMiss).slice(0, 3);
  const shown = attempt(() => readShow(get));
  return isFault(shown)
    ? { shown: ["game"], get, notices: [faultText(shown, get), ...notices] }
    : { shown, get, notices };
}
