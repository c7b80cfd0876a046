/** Links to `/embed`: writing one, and reading one as chats and editors leave it. */
import { Fault, orFault } from "../core/fault.js";
import { clip } from "../core/quote.js";
import type { Text } from "../core/text.js";
import { isAddress } from "../words/own.js";
import { ATTRIBUTE_NAMES, type AttributeName, type Shown } from "./attribute-table.js";
import { type Attributes, faultText, pick, tidy } from "./attributes.js";
import { isResultLink, resultAttributes } from "./result-link.js";
import { readShow } from "./show.js";
import { isOneSlipFrom } from "./slips.js";
import { readTypedQuery } from "./typed-query.js";

export type LinkKey = "show" | Exclude<AttributeName, "api">;

export interface Link {
  shown: Shown[];
  attributes: Attributes;
  /** What looks wrong with it. Something is still shown, unless it was meant to be a result. */
  notices: Text[];
}

/** Not `api`: a link must not be able to send the page's requests to another host. */
export const LINK_KEYS: LinkKey[] = ["show", ...ATTRIBUTE_NAMES.filter((name) => name !== "api")];

const MOST_NOTICES = 3;
/** For the same reason as there is no `api`. */
const NO_WORDS_ADDRESS: Text = {
  en: 'This link\'s "words" is ignored: in a link it must be a JSON object, not an address.',
  zh: "链接里的“words”没有生效：在链接里只能写 JSON 对象，不能写网址。",
};

/** A query that a person can read: its lists keep their marks, and a blank value is left out. */
export function toQuery(values: object): string {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value || value === 0));
  return `${query}`.replace(/%2C|%3A|%2F/g, decodeURIComponent);
}

/**
 * It takes what follows the `?`, with the fragment: an `&` that was escaped twice may have begun one.
 * A page with keys of its own gives them all as `keys`.
 */
export function readLink(text: string, keys: readonly string[] = LINK_KEYS): Link {
  const { search, texts, unknown } = readTypedQuery(text, keys);
  const hasWordsAddress = isAddress(texts.words ?? "");
  const attributes = tidy(hasWordsAddress ? { ...texts, words: "" } : texts);
  if (keys === LINK_KEYS && isResultLink(search))
    return readResultLink(search, pick(attributes, ["lang", "theme"]));

  const notices = [...unknown].flatMap(noticeOfSlip).slice(0, MOST_NOTICES);
  if (hasWordsAddress) notices.push(NO_WORDS_ADDRESS);
  const shown = orFault(() => readShow(attributes));
  if (shown instanceof Fault)
    return { shown: ["game"], attributes, notices: [faultText(shown, attributes), ...notices] };
  return { shown, attributes, notices };
}

function readResultLink(search: string, look: Attributes): Link {
  const result = orFault(() => resultAttributes(search));
  if (result instanceof Fault) return { shown: [], attributes: look, notices: [faultText(result, {})] };
  return { shown: ["quiz"], attributes: { ...result, ...look }, notices: [] };
}

/** Points out an unknown key that looks like a real one. Others are let be, since links pick them up on their way. */
function noticeOfSlip(typed: string): Text[] {
  const bare = typed.replace(/^(data-|\?)+/, "");
  const meant = LINK_KEYS.find((key) => key === bare) ?? LINK_KEYS.find((key) => isOneSlipFrom(bare, key));
  if (!meant) return [];
  return [
    {
      en: `This link's "${clip(typed)}" is ignored. Did you mean "${meant}"?`,
      zh: `链接里的“${clip(typed)}”没有生效，是不是想写“${meant}”？`,
    },
  ];
}
