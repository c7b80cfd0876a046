import type { Lang } from "../../src/words/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type Words = typeof en;

export const WORDS: Record<Lang, Words> = { en, zh };
