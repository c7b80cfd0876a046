/** The build writes this from the files in `catalogues`. */
export const LANGUAGES = [
  "ar",
  "de",
  "en",
  "es",
  "fr",
  "it",
  "ja",
  "ko",
  "pt",
  "ru",
  "zh",
  "zh-Hant",
] as const;
