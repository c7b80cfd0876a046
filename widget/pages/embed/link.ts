/** Reading a link to `/embed`. */
import { clip } from "../../../src/core/quote.js";
import type { Text } from "../../../src/core/text.js";
import { isFault } from "../../../src/games/set-up.js";
import { plain } from "../../../src/input/spelling.js";
import { faultText, type Get } from "../../common/attributes.js";
import { attributesOf, readShow, SHOWN, type Shown } from "../../lesson/show.js";

export interface Link {
  shown: Shown[];
  get: Get;
  /** What looks wrong with it, though something can still be shown. */
  notices: Text[];
}

/** Not `api`: a link must not be able to send the page's requests to another host. */
const KEYS = ["show", ...SHOWN.flatMap(attributesOf)].filter((key) => key !== "api");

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
  // `amp;` is what an & that was escaped twice leaves behind.
  const bare = typed.replace(/^(amp;|data-|\?)+/, "");
  const meant = KEYS.find((key) => key === bare) ?? KEYS.find((key) => isNear(bare, key));
  if (!meant) return [];
  return [
    {
      en: `This link's "${clip(typed)}" is ignored. Did you mean "${meant}"?`,
      zh: `链接里的“${clip(typed)}”没有生效，是不是想写“${meant}”？`,
    },
  ];
}

export function readLink(search: string): Link {
  const query = [...new URLSearchParams(search)].map(([key, value]) => [
    plain(key).replace(/\[\d*\]$/, ""),
    value,
  ]);
  const get: Get = (name) =>
    query
      .filter(([key]) => key === name && KEYS.includes(key))
      .map(([, value]) => value.trim())
      .join();
  const unknown = new Set(query.map(([key]) => key).filter((key) => !KEYS.includes(key)));
  const notices = [...unknown].flatMap(nearMiss).slice(0, 3);
  try {
    return { shown: readShow(get("show") || "game"), get, notices };
  } catch (fault) {
    if (!isFault(fault)) throw fault;
    return { shown: ["game"], get, notices: [faultText(fault, get), ...notices] };
  }
}
