/** The build writes this from the files in `catalogues`. */
export const LANGUAGES = [
  "en",
  "zh",
] as const;
