/** A game's words: those of its language, which may have to be fetched, and before them the author's own. */
import { Fault } from "../../src/core/fault.js";
import { BUILT_IN, chinese } from "../../src/words/built-in.js";
import { chooseLanguage, type Language } from "../../src/words/languages.js";
import { isAddress, isWholeLanguage, readOwnWords, unknownKeys } from "../../src/words/own.js";
import { type Catalogue, Words } from "../../src/words/words.js";
import { isEqual } from "./equal.js";

/** Gets the phrases of a language that is not built in. */
export type LoadCatalogue = (language: Language) => Promise<Catalogue | undefined>;

const CARRIED: Partial<Record<Language, Catalogue>> = { en: {}, zh: chinese };
/** After this long a game begins without its files. It takes them up if they come later. */
const PATIENCE_MS = 4000;

/** By address, so that all the games in a page share one request. */
const files = new Map<string, Promise<string>>();

function fetchOnce(url: string): Promise<string> {
  const fetchText = async (): Promise<string> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.text();
  };
  const file = files.get(url) ?? fetchText();
  files.set(url, file);
  return file;
}

/** From the script's folder. A script that has been moved has none there, and then `api` says where they are. */
export async function fetchCatalogue(folder: string, api: string, language: Language): Promise<Catalogue> {
  const from = (base: string): Promise<Catalogue> =>
    fetchOnce(`${base.replace(/\/$/, "")}/words/${language}.json`).then(readOwnWords);
  return from(folder).catch(() => from(api || folder));
}

/** The languages that could be meant: the element's own, its page's, and then the reader's. */
export function languagesOf(element: HTMLElement): string[] {
  const page = element.parentElement?.closest("[lang]") ?? element.ownerDocument.documentElement;
  return [element.lang, page.getAttribute("lang") ?? "", ...navigator.languages];
}

/** What the author has asked for, and so far what has come of it. */
interface Order {
  /** The language of the author's own text, if the element or its page names one. */
  named: string;
  language: Language;
  /** The attribute `words`. */
  typed: string;
  catalogue?: Catalogue;
  own?: Catalogue;
}

export class WordsLoader {
  words: Words = BUILT_IN.en;
  /** The nearest of our languages to the one that was asked for, whether or not its file could be had. */
  language: Language = "en";
  /** Until there are words to begin with. No text should be shown meanwhile, or English would flash. */
  isWaiting = true;
  /** What is wrong with the author's words. */
  fault: Fault | undefined;
  readonly #load: LoadCatalogue;
  readonly #changed: () => void;
  #order: Order | undefined;

  /** `changed` is called when a file has come, or has been given up. */
  constructor(load: LoadCatalogue, changed: () => void) {
    this.#load = load;
    this.#changed = changed;
  }

  /** `tags` are as `languagesOf` gives them. The present words stay until the new ones are there. */
  follow(tags: string[], typed: string): void {
    const order: Order = { named: tags[0] || tags[1], language: chooseLanguage(tags), typed };
    const last = this.#order;
    if (last && isEqual(order, { named: last.named, language: last.language, typed: last.typed })) return;
    this.#order = order;
    this.language = order.language;
    this.fault = undefined;

    const fetches: Promise<unknown>[] = [];
    order.catalogue = CARRIED[order.language];
    if (!order.catalogue) fetches.push(this.#fetchLanguage(order));
    if (isAddress(typed)) fetches.push(this.#fetchOwn(order));
    else if (typed) this.#readOwn(order, typed);
    if (fetches.length === 0) this.#use(order);
    else this.#useAfter(order, Promise.all(fetches));
  }

  async #fetchLanguage(order: Order): Promise<void> {
    order.catalogue = await this.#load(order.language).catch(() => undefined);
  }

  async #fetchOwn(order: Order): Promise<void> {
    const json = await fetchOnce(order.typed).catch(({ message }) =>
      console.warn(`Beanstone cannot get its words from ${order.typed}: ${message}`),
    );
    if (json !== undefined) this.#readOwn(order, json);
  }

  #readOwn(order: Order, json: string): void {
    try {
      order.own = readOwnWords(json);
      const unknown = unknownKeys(order.own);
      if (unknown.length > 0)
        console.warn(`Beanstone: this game has no use for the words ${unknown.join(", ")}.`);
    } catch (fault) {
      if (order === this.#order && fault instanceof Fault) this.fault = fault;
    }
  }

  #useAfter(order: Order, fetched: Promise<unknown>): void {
    const use = (): void => {
      clearTimeout(timer);
      if (order !== this.#order) return;
      this.#use(order);
      this.#changed();
    };
    const timer = setTimeout(use, PATIENCE_MS);
    fetched.then(use);
  }

  #use({ named, language, catalogue, own = {} }: Order): void {
    const ours = catalogue ? language : "en";
    const lang = (isWholeLanguage(own) && wellFormed(named)) || ours;
    this.words = new Words(lang, [own, catalogue ?? {}]);
    this.isWaiting = false;
  }
}

/** `Intl` throws at a tag such as `nl_NL`, so only its first part is taken. */
function wellFormed(tag: string): string | undefined {
  return tag.toLowerCase().match(/^[a-z]{2,3}(?![a-z])/)?.[0];
}
