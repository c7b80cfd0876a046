/** From a caller's fields to a legal position. The Worker and the widget both come through here. */
import { amountsOf, type SetName } from "../core/amount-sets.js";
import { MAX_STONES, MAX_TAKES } from "../core/limits.js";
import { largest, sum } from "../core/piles.js";
import type { Fault } from "../core/rules.js";
import type { Text } from "../core/text.js";
import {
  DEFAULT_GAME,
  FIELD_NAMES,
  type FieldName,
  GAME_NAMES,
  type GameName,
  type Position,
  RULES,
} from "./rules.js";

/** Fields that are each sound on their own. A set of amounts may be in any order, or named. */
export type Given = Partial<Omit<Position, FieldName> & Record<FieldName, number | number[] | SetName>>;

export function isFault(result: unknown): result is Fault {
  return typeof result === "object" && result !== null && "says" in result;
}

export const REQUIRED: Text = { en: "is required.", zh: "不能为空。" };

/** Fills in the game's defaults, and makes every check that depends on the game. */
export function setUp(given: Given, mostAmounts = MAX_TAKES): Position | Fault {
  const { game = DEFAULT_GAME } = given;
  const rules = RULES[game];
  const foreign = FIELD_NAMES.find((name) => given[name] !== undefined && !rules.fields[name]);
  if (foreign) return { field: foreign, says: notPartOf(game, (other) => foreign in RULES[other].fields) };

  const { piles = rules.piles?.slice() } = given;
  if (!piles) return { field: "piles", says: REQUIRED };

  const own: Given = {};
  for (const field of Object.keys(rules.fields) as FieldName[]) {
    const value = given[field] ?? (rules.fields[field]?.fallback?.(piles) as Given[FieldName]);
    if (value === undefined) return { field, says: REQUIRED };
    const amounts = typeof value === "string" ? amountsOf(value, largest(piles), mostAmounts + 1) : value;
    if (Array.isArray(amounts) && amounts.length > mostAmounts) return tooManyAmounts(field, mostAmounts);
    own[field] = Array.isArray(amounts) ? asSet(amounts) : amounts;
  }
  const position = { game, piles, ...own, last: given.last ?? rules.last } as Position;
  return checkPiles(position) ?? rules.check?.(position) ?? position;
}

/** The position that a game's examples start from. */
export function openingOf(game: GameName): Position {
  return setUp({ game, ...RULES[game].opening }) as Position;
}

/** What is said of another game's field. */
export function notPartOf(game: GameName, has: (other: GameName) => boolean): Text {
  const games = GAME_NAMES.filter(has).join(", ");
  const name = game === DEFAULT_GAME ? `${game}, the default game` : game;
  return { en: `is not part of ${name}; it belongs to ${games}.`, zh: `不能用于 ${game}，只用于 ${games}。` };
}

function tooManyAmounts(field: string, most: number): Fault {
  const says = {
    en: `would have more than ${most} amounts up to the largest pile.`,
    zh: `算到最大的一堆会超过 ${most} 个。`,
  };
  return { field, says, isOverLimit: true };
}

/** In rising order, each once. */
function asSet(list: number[]): number[] {
  return list.some((n, i) => n >= list[i + 1]) ? [...new Set(list)].sort((a, b) => a - b) : list;
}

function checkPiles({ game, piles }: Position): Fault | undefined {
  const { pileCount = piles.length } = RULES[game];
  if (piles.length !== pileCount) {
    const en = `must be exactly ${pileCount} number${pileCount > 1 ? "s" : ""} in this game, not ${piles.length}.`;
    return { field: "piles", says: { en, zh: `必须正好是 ${pileCount} 个数。` } };
  }
  // Rounding cannot bring a sum of 2⁵³ or more back under the limit.
  if (sum(piles) <= MAX_STONES) return undefined;
  const says = { en: `may hold at most ${MAX_STONES} stones in all.`, zh: `一共最多 ${MAX_STONES} 个。` };
  return { field: "piles", says, isOverLimit: true };
}
