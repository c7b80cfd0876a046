import type { Lang } from "../../../src/words/index.js";
import { en, type PageWords } from "./en.js";
import { zh } from "./zh.js";

export const PAGE_WORDS: Record<Lang, PageWords> = { en, zh };
