/** Won and lost, for the player to move. */
import type { Text } from "../../../src/core/text.js";

export type Mark = "W" | "L";

export const LETTERS: Record<Mark, Text> = { W: { en: "W", zh: "胜" }, L: { en: "L", zh: "败" } };
export const VERDICTS: Record<Mark, Text> = { W: { en: "won", zh: "必胜" }, L: { en: "lost", zh: "必败" } };
