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
import { english, type Key } from "./keys.js";

export type Catalogue = Readonly<Record<string, string>>;

/** Something to say, before its language is known. */
export type Phrase = (words: Words) => string;

/** A number is written with its digits grouped, as the language does it. A string stays as it is. */
export type Slots = Readonly<Record<string, number | string | Phrase>>;

/** One pair of braces does as well as two, since some site generators take `{{…}}` for their own. */
const SLOT_OR_WORD = /\{\{? ?(\w+) ?\}\}?|\$t\((piece\.\w+)\)/g;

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
    return this.#find(what, slots.count).replace(SLOT_OR_WORD, (typed, slot, word) => {
      if (word) return this.#find(word, slots.count);
      return Object.hasOwn(slots, slot) ? this.#fill(slots[slot]) : typed;
    });
  }

  #find(key: string, count: unknown): string {
    const form = typeof count === "number" && formatter(Intl.PluralRules, this.lang).select(count);
    for (const phrases of [...this.#catalogues, english as Catalogue]) {
      // A blank phrase is one that has yet to be translated.
      const found =
        phrases[`${key}_${this.#piece}`] ||
        phrases[`${key}_${form}`] ||
        phrases[`${key}_other`] ||
        phrases[key];
      if (found) return found;
    }
    return key;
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
