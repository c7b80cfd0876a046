/** Reading attributes. A wrong one throws its `Fault`, which the element shows in place of its content. */
import { PIECES, type Piece } from "../../src/core/pieces.js";
import { clip } from "../../src/core/quote.js";
import type { Fault } from "../../src/core/rules.js";
import { LANGS, type Lang, type Text } from "../../src/core/text.js";
import { isFault } from "../../src/games/set-up.js";
import { notOneOf } from "../../src/input/complaints.js";
import { toLanguage } from "../../src/input/spelling.js";
import { readName, readWhole } from "../../src/input/typed.js";

/** An attribute's text, trimmed: "" if it is absent, which means its default. */
export type Get = (name: string) => string;

/** The attributes that every element takes. */
export const COMMON_ATTRIBUTES = ["piece", "heading", "lang", "theme", "api"] as const;

/** Of a start that is already the end. */
export const NO_MOVE: Fault = {
  field: "piles",
  says: { en: "must leave a move to make.", zh: "至少要能走一步。" },
};

/** `must(readPosition(get))` is a position. */
export function must<T>(result: T | Fault): T {
  if (isFault(result)) throw result;
  return result;
}

/** The first name is the default. */
export function oneOf<Name extends string>(get: Get, field: string, names: readonly Name[]): Name {
  return must(readName(field, get(field) || names[0], names));
}

export function whole(get: Get, field: string, least: number, most?: number): number | undefined {
  return get(field) ? must(readWhole(field, get(field), least, most)) : undefined;
}

/** `undefined` leaves it to the game. */
export function readPiece(get: Get): Piece | undefined {
  return get("piece") ? oneOf(get, "piece", Object.keys(PIECES) as Piece[]) : undefined;
}

export function checkCommon(get: Get): void {
  must(readName("lang", get("lang") || "en", LANGS, toLanguage));
  oneOf(get, "theme", ["auto", "light", "dark"]);
  if (!/^(https?:\/\/|\.*\/|$)[^\s?#]*$/i.test(get("api")))
    throw { field: "api", says: notOneOf(get("api"), ["https://…", "/…"]) };
}

/** The first of these language tags that Beanstone speaks. */
export function chooseLang(tags: unknown[]): Lang {
  return tags.map(toLanguage).find((tag): tag is Lang => LANGS.includes(tag as Lang)) ?? "en";
}

/** The attribute is quoted only if there is one: the fault may be in a default, or in a linked game. */
export function faultText({ field, says }: Fault, get: Get): Text {
  const attribute = get(field) && `${field}="${clip(get(field))}"`;
  return {
    en: `Beanstone${attribute && ` cannot use ${attribute}`}: ${field} ${says.en}`,
    zh: `Beanstone${attribute && ` 不能用 ${attribute}`}：${field} ${says.zh}`,
  };
}
