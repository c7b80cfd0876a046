/** Telling a field in which a model states a rule, such as `misere` or `maxTake`, from one that its host has added. */
import { plain } from "../core/plain.js";
import { clip } from "../core/quote.js";
import { isBlank } from "../input/keys.js";
import { isRecord } from "../input/pairs.js";

/** A name with one of these words is about a game. */
const GAME_WORD =
  /^(game|mis[eè]re|normal|rules?|ruleset|variant|ending|wins?|winner|winning|los(e|es|er|ing)|takes?|taken|remove|removal|subtract(ion)?|piles?|heaps?|stones?|beans?|sticks?|matches|pins?)$/;
/** Hosts use these too (`max_tokens`, `goal`), so a name must have no others, and must not hold prose. */
const COMMON_WORD =
  /^(max(imum)?|min(imum)?|most|least|limit|per|turn|steps?|moves?|play(er)?|last|allowed|legal|amounts?|sizes?|set|goal|target|total|to|count|add|pick|k)$/;
const IS_PROSE = /^(?!(wins|loses|true|false)$).*\p{L}{2}/u;
/** Under any name, as in `mode: "misere"`. */
const RULE_AS_VALUE = /^(mis[eè]re([ _-]play)?|normal[ _-]play|last[ _-](\w+[ _-])?(wins|loses))$/;

export function statesRule(key: string, value: unknown): boolean {
  // Rules may also come together in one object, as in `options: { misere: true }`.
  const inside = isRecord(value) ? Object.entries(value).slice(0, 20) : [];
  return [[key, value] as const, ...inside].some(([name, held]) => isRule(name, held));
}

function isRule(key: string, value: unknown): boolean {
  if (isBlank(value)) return false;
  const words = plain(clip(key).replace(/([a-z])([A-Z])/g, "$1 $2")).split(/[ _.-]+/);
  const text = typeof value === "string" ? plain(clip(value)) : "";
  if (words.some((word) => GAME_WORD.test(word)) || RULE_AS_VALUE.test(text)) return true;
  return value !== 0 && !IS_PROSE.test(text) && words.every((word) => COMMON_WORD.test(word));
}
