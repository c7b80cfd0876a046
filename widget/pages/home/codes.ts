/** The ways to put a set-up into another page. Each holds its room there until its script has come. */
import { Fault, orFault } from "../../../src/core/fault.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import type { Shown } from "../../../src/setup/attribute-table.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { readGame } from "../../../src/setup/game.js";
import { toQuery } from "../../../src/setup/link.js";
import { showsOnly, tagsFor } from "../../../src/setup/show.js";
import { titleOf } from "../../../src/setup/title.js";
import { ATTRIBUTES, canDraw, MAX_MOVES } from "../../tiny/scope.js";
import { type Choices, contextOf, toAttributes } from "./choices.js";
import type { Page } from "./page.js";

/** The first is the one to lead with. */
export const WAYS = ["script", "tiny", "element", "iframe", "link"] as const;

export type Way = (typeof WAYS)[number];

/** In px. An element fits any box, and these suit a blog's column and a phone. */
const HEIGHT = 560;
const FORM_HEIGHT = 260;

const heightOf = (name: Shown): number => (name === "setup" ? FORM_HEIGHT : HEIGHT);

export function suitsTiny(choices: Choices): boolean {
  const attributes = toAttributes(choices);
  const read = orFault(() => readGame(attributes).beginning);
  if (read instanceof Fault || read.deal || !showsOnly(contextOf(choices).shown, "game")) return false;
  const isPlain = Object.keys(attributes).every((name) => ATTRIBUTES.some((each) => each === name));
  return isPlain && canDraw(read.start) && legalMoves(read.start).length <= MAX_MOVES;
}

export function wayOf({ code }: Choices): Way {
  return WAYS.find((way) => way === code) ?? WAYS[0];
}

const escaped = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const written = (attributes: Attributes, prefix = ""): string =>
  Object.entries(attributes)
    .map(([name, value = ""]) => ` ${prefix}${name}="${escaped(value)}"`)
    .join("");

/** A frame or a link cannot see the language of a page around it, so it is given this page's unless it has one. */
export function codesOf({ choices, base, lang, words, id }: Page): Record<Way, string> {
  const attributes = toAttributes(choices);
  const { shown } = contextOf(choices);
  const isLesson = !showsOnly(shown, "game");
  const file = isLesson ? "lesson" : "widget";
  const listed: Attributes = { ...(isLesson && { show: shown.join() }), ...attributes };

  const script = (name: string, rest: string): string =>
    `<script src="${base}${name}.js"${rest} async></script>`;
  const height = shown.reduce((total, name) => total + heightOf(name), 0);
  const placing = `${written(listed, "data-")} style="display:block;height:${height}px"`;

  // With `api` the code still finds the service after a cache plugin has re-hosted the script.
  const elements = tagsFor(shown, { ...attributes, api: base }, id).map((each) => {
    const px = `${heightOf(each.name)}px`;
    const style = `display:block;max-width:544px;margin:1em auto;height:${px};--beanstone-height:${px}`;
    return `<${each.tag}${written({ ...each.attributes, style })}></${each.tag}>`;
  });

  const link = `${base}embed?${toQuery({ ...listed, lang: attributes.lang ?? lang })}`;
  const frame = {
    title: titleOf(shown, attributes, words),
    width: "100%",
    height: `${HEIGHT}`,
    style: "border:0",
    loading: "lazy",
    allow: "clipboard-write; web-share",
  };
  return {
    script: script(file, placing),
    tiny: script(suitsTiny(choices) ? "tiny" : file, placing),
    element: [...elements, script(file, " data-manual")].join("\n"),
    iframe: `<iframe src="${link.replaceAll("&", "&amp;")}"${written(frame)}></iframe>`,
    link,
  };
}
