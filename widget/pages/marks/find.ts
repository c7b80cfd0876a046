/** Finding the codes and the links in any text. Nothing is unescaped: a code needs none, and a link is only listed. */
import { type CodeReading, findCodes } from "../../../src/setup/code.js";
import { SITTING, type Sitting } from "../../../src/setup/sitting.js";

/** A link, a result, or a link with the result that it carries. */
export interface Finding {
  /** As far as it stands unbroken. */
  link: string;
  code?: CodeReading<Sitting>;
  /** Whether it has `results=…`, as result links had in release 0.1. */
  isOld?: boolean;
  /** Whether no more of the link can follow it, on this line or the next. */
  standsAlone: boolean;
  /** The words before it, which in a chat say who sent it, and its start. */
  excerpt: string;
}

interface Place extends Pick<Finding, "code" | "isOld"> {
  at: number;
  link?: string;
}

/** With its scheme, or like `t.cn/abc`. */
const LINK = /(?:(?:https?|file):\\?\/|\b(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,20}\/)[^\s"<>|`]*/g;
/** The start of a redirect, whose target follows unescaped: `https://…/url?q=`. */
const REDIRECT = /(=|3D|__)$/;
/** However it has been wrapped or escaped. */
const OLD_RESULTS = new RegExp([..."results", "(?:=3D|=|%(?:25)*3D)", "(?:fi|se)"].join("[\\s>=]{0,9}"), "g");
/** What stands before a code in a link, and not before one that was sent on its own. */
const EQUALS_SIGN = /(=|3D|&#61)(\W|<\w+>|&gt;)*$/i;
/** How far a wrapped link may go on before its result begins. */
const LONGEST_WRAP = 600;
const WORDS_BEFORE = 50;

export function findAll(text: string): Finding[] {
  const codes = findCodes(SITTING, text).map((code) => ({ at: code.at, code }));
  const old = [...text.matchAll(OLD_RESULTS)].map(({ index: at }) => ({ at, isOld: true }));
  const places: Place[] = [];
  for (const place of [...linksIn(text), ...codes, ...old].sort((a, b) => a.at - b.at)) {
    const last = places.at(-1);
    if (last && carries(last, place, text)) Object.assign(last, place, { at: last.at });
    else places.push(place);
  }
  return places.map(({ at, link = "", code, isOld }, nth) => {
    const [following] = text.slice(at + link.length, places[nth + 1]?.at).split(/\n\s*\n/, 1);
    const { at: lastAt = 0, link: lastLink = "" } = places[nth - 1] ?? {};
    const from = Math.max(lastAt + lastLink.length, at - WORDS_BEFORE);
    const before = text.slice(from, at).replace(/^\S*[G-Z]{9}\S*/, "");
    const excerpt = before + (link || text.slice(at, at + WORDS_BEFORE));
    return { link, code, isOld, standsAlone: !/\w/.test(following), excerpt };
  });
}

/** Text that is copied from a page has only each link's label, which may be "my result". `html` has the rest. */
export function hiddenLinks(html: string, text: string): string[] {
  const keyOf = ({ code, link }: Finding): string => JSON.stringify(code?.value ?? link);
  const shown = new Set(findAll(text).map(keyOf));
  const linked = findAll((html.match(/href="[^"]*"/g) ?? []).join().replaceAll("&amp;", "&"));
  return linked.flatMap((finding) => (shown.has(keyOf(finding)) ? [] : finding.link));
}

/** Two links may stand with nothing but a comma between them. */
function linksIn(text: string): Place[] {
  return [...text.matchAll(LINK)].flatMap(({ 0: run, index }) => {
    let end = index;
    const links = run.split(/(?=https?:\/\/)/).map((link) => {
      end += link.length;
      return { at: end - link.length, link };
    });
    return links.filter(({ link }, nth) => nth === links.length - 1 || !REDIRECT.test(link));
  });
}

/** It decides only whether the link is listed as having no result. The result is read either way. */
function carries({ at, link, code, isOld }: Place, result: Place, text: string): boolean {
  if (!link || code || isOld || result.link) return false;
  const gap = result.at - at - link.length;
  if (gap < 0) return true;
  if (gap > LONGEST_WRAP) return false;
  return result.isOld ? link.includes("quiz") : EQUALS_SIGN.test(text.slice(result.at - 16, result.at));
}
