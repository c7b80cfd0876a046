/** The build writes this from the files in `catalogues`. */
import en from "./catalogues/en.json" with { type: "json" };
import zh from "./catalogues/zh.json" with { type: "json" };
import type { Language } from "./languages.js";
import type { Catalogue } from "./words.js";

export const CATALOGUES: Record<Language, Catalogue> = {
  en,
  zh,
};
