/**
 * The words of play, in any language. They come from catalogues in i18next's JSON format, of which this reads:
 *
 *   "take {{count}}"            a slot
 *   "rule.beans_one"            a plural form, chosen by the slot `count`
 *   "piece.name_match"          a context, which is always the piece that the game is played with
 *   "the last $t(piece.name)"   one of the piece's words, inside a phrase
 *
 * Explanations, teaching and messages for authors are not here. They are `Text`, in two languages.
 */
import { isPieceName, type Piece } from "../core/pieces.js";
import type { Key } from "./keys.js";
import { type Catalogue, lookUp, SLOT } from "./look-up.js";

export type { Catalogue };

/** Something to say, before its language is known. */
export type Phrase = (words: Words) => string;

/** A number is written with its digits grouped, as the language does it. A string stays as it is. */
export type Slots = Readonly<Record<string, number | string | Phrase>>;

const PIECES_WORD = /\$t\((piece\.\w+)\)/g;

export class Words {
  /** The language's tag. */
  readonly lang: string;
  readonly #catalogues: readonly Catalogue[];
  readonly #piece: string | undefined;

  /** A phrase comes from the first catalogue that has it, or else from English. */
  constructor(lang: string, catalogues: readonly Catalogue[], piece?: string) {
    this.lang = lang;
    this.#catalogues = catalogues;
    this.#piece = piece;
  }

  /** The same words, for a game with this piece. */
  about(piece: Piece): Words {
    return new Words(this.lang, this.#catalogues, isPieceName(piece) ? piece : "emoji");
  }

  say(what: Key | Phrase, slots: Slots = {}): string {
    if (typeof what === "function") return what(this);
    return this.#find(what, slots.count)
      .replace(PIECES_WORD, (_, word) => this.#find(word, slots.count))
      .replace(SLOT, (typed, slot) => (Object.hasOwn(slots, slot) ? this.#fill(slots[slot]) : typed));
  }

  #find(key: string, count: unknown): string {
    const form = typeof count === "number" && formatter(Intl.PluralRules, this.lang).select(count);
    const keys = [`${key}_${this.#piece}`, `${key}_${form}`, `${key}_other`, key];
    return lookUp(this.#catalogues, keys) ?? key;
  }

  #fill(value: Slots[string]): string {
    if (typeof value === "number") return this.figure(value);
    return typeof value === "function" ? value(this) : value;
  }

  /** 1,000,000 or 1.000.000. The digits are always those that the boards show. */
  figure(n: number): string {
    return n < 1000 ? `${n}` : formatter(Intl.NumberFormat, this.lang, { numberingSystem: "latn" }).format(n);
  }
}

export function phrase(key: Key, slots?: Slots): Phrase {
  return (words) => words.say(key, slots);
}

const formatters = new Map<string, unknown>();

/** One of `Intl`'s formatters. Making one takes far longer than using it, so each is kept. */
export function formatter<Made, Options extends object>(
  Kind: new (lang: string, options?: Options) => Made,
  lang: string,
  options?: Options,
): Made {
  const name = `${Kind.name} ${lang} ${options ? Object.values(options) : ""}`;
  if (!formatters.has(name)) formatters.set(name, new Kind(lang, options));
  return formatters.get(name) as Made;
}
