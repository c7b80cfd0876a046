/** A game's words: those of its language, which may have to be fetched, and before them the author's own. */
import type { Fault } from "../../src/core/fault.js";
import zh from "../../src/words/catalogues/zh.json" with { type: "json" };
import { chooseLanguage, type Language } from "../../src/words/languages.js";
import type { Catalogue, Phrasebook } from "../../src/words/look-up.js";
import { isAddress, isWholeLanguage, readOwnWords, unknownKeys, unknownSlots } from "../../src/words/own.js";

/** Gets the phrases of a language that is not built in. */
export type LoadCatalogue = (language: Language) => Promise<Catalogue>;

const CARRIED: Partial<Record<Language, Catalogue>> = { en: {}, zh };
/** After this long a game begins without its files. It takes them up if they come later. */
const PATIENCE_MS = 4000;

/** By language or by address. All the games in a page share one request, whichever script tag placed them. */
const fetched = new Map<string, Promise<unknown>>();

function once<File>(name: string, get: () => Promise<File>): Promise<File> {
  if (!fetched.has(name)) fetched.set(name, get());
  return fetched.get(name) as Promise<File>;
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/** From the script's folder. A script that has been moved has none there, and then `api` says where they are. */
export async function fetchCatalogue(folder: string, api: string, language: Language): Promise<Catalogue> {
  const from = (base: string): Promise<Catalogue> =>
    fetchText(`${base.replace(/\/$/, "")}/words/${language}.json`).then(readOwnWords);
  return from(folder).catch(() => from(api || folder));
}

/** The languages that could be meant: the element's own, its page's, and then the reader's. */
export function languagesOf(element: HTMLElement): string[] {
  const page = element.parentElement?.closest("[lang]") ?? element.ownerDocument.documentElement;
  return [element.lang, page.getAttribute("lang") ?? "", ...navigator.languages];
}

/** Gets the phrases for a game, and says which language they are in. */
export class WordsLoader {
  /** Absent until there are words to begin with. No text should be shown meanwhile, or English would flash. */
  phrasebook: Phrasebook | undefined;
  /** The nearest of our languages to the one that was asked for, whether or not its file could be had. */
  language: Language = "en";
  /** What is wrong with the author's words. */
  fault: Fault | undefined;
  readonly #load: LoadCatalogue;
  readonly #changed: () => void;
  /** All that was last asked for, as one text. */
  #order: string | undefined;

  /** `changed` is called when a file has come, or has been given up. */
  constructor(load: LoadCatalogue, changed: () => void) {
    this.#load = load;
    this.#changed = changed;
  }

  /**
   * `tags` are as `languagesOf` gives them, and `typed` is the attribute `words`. The present words stay until the
   * new ones are there.
   */
  async follow(tags: string[], typed: string): Promise<void> {
    const order = `${tags} ${typed}`;
    if (order === this.#order) return;
    this.#order = order;
    this.language = chooseLanguage(tags);
    this.fault = undefined;

    let catalogue = CARRIED[this.language];
    let json = isAddress(typed) ? "" : typed;
    if (catalogue && json === typed) return this.#use(tags, catalogue, json);

    const useWhatHasCome = (): void => {
      if (order !== this.#order) return;
      this.#use(tags, catalogue, json);
      this.#changed();
    };
    const fetchLanguage = async (): Promise<void> => {
      catalogue ??= await once(this.language, () => this.#load(this.language));
    };
    const fetchOwn = async (): Promise<void> => {
      if (json !== typed) json = await once(`words ${typed}`, () => fetchText(typed));
    };
    const warn = ({ message }: Error): void =>
      console.warn(`Beanstone cannot get its words from ${typed}: ${message}`);
    const timer = setTimeout(useWhatHasCome, PATIENCE_MS);
    await Promise.allSettled([fetchLanguage(), fetchOwn().catch(warn)]);
    clearTimeout(timer);
    useWhatHasCome();
  }

  #use([asked, page]: string[], catalogue: Catalogue | undefined, json: string): void {
    const own = this.#readOwn(json);
    const ours = catalogue ? this.language : "en";
    const lang = (isWholeLanguage(own) && wellFormed(asked || page)) || ours;
    this.phrasebook = { catalogues: [own, catalogue ?? {}], ours, lang };
  }

  #readOwn(json: string): Catalogue {
    try {
      const own = readOwnWords(json || "{}");
      const unknown = [...unknownKeys(own), ...unknownSlots(own)].join(", ");
      if (unknown) console.warn(`Beanstone: this game has no use for the words ${unknown}.`);
      return own;
    } catch (fault) {
      this.fault = fault as Fault;
      return {};
    }
  }
}

/** `Intl` throws at a tag such as `nl_NL`, so only its first part is taken. */
function wellFormed(tag: string): string | undefined {
  return tag.toLowerCase().match(/^[a-z]{2,3}(?![a-z])/)?.[0];
}
