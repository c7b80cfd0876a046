/** The build writes this from the files in `catalogues`. */
import ar from "./catalogues/ar.json" with { type: "json" };
import de from "./catalogues/de.json" with { type: "json" };
import en from "./catalogues/en.json" with { type: "json" };
import es from "./catalogues/es.json" with { type: "json" };
import fr from "./catalogues/fr.json" with { type: "json" };
import it from "./catalogues/it.json" with { type: "json" };
import ja from "./catalogues/ja.json" with { type: "json" };
import ko from "./catalogues/ko.json" with { type: "json" };
import pt from "./catalogues/pt.json" with { type: "json" };
import ru from "./catalogues/ru.json" with { type: "json" };
import zh from "./catalogues/zh.json" with { type: "json" };
import zhHant from "./catalogues/zh-Hant.json" with { type: "json" };
import type { Language } from "./languages.js";
import type { Catalogue } from "./words.js";

export const CATALOGUES: Record<Language, Catalogue> = {
  ar,
  de,
  en,
  es,
  fr,
  it,
  ja,
  ko,
  pt,
  ru,
  zh,
  "zh-Hant": zhHant,
};
