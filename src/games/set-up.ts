/** From a caller's fields to a legal position. The Worker and the widget both come through here. */
import { amountsOf, type SetName } from "../core/amount-sets.js";
import { Fault, OverLimit } from "../core/fault.js";
import { MAX_STONES, MAX_TAKES } from "../core/limits.js";
import { largest, sum } from "../core/piles.js";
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
export type PositionFields = Partial<
  Omit<Position, FieldName> & Record<FieldName, number | number[] | SetName>
>;

export const REQUIRED: Text = { en: "is required.", zh: "不能为空。" };

/** Fills in the game's defaults, and makes every check that depends on the game. It throws a `Fault`. */
export function setUp(given: PositionFields, mostAmounts = MAX_TAKES): Position {
  const { game = DEFAULT_GAME } = given;
  const rules = RULES[game];
  const foreign = FIELD_NAMES.find((name) => given[name] !== undefined && !rules.fields[name]);
  if (foreign)
    throw new Fault(
      foreign,
      notPartOf(game, (other) => foreign in RULES[other].fields),
    );

  const { piles = rules.piles?.slice() } = given;
  if (!piles) throw new Fault("piles", REQUIRED);

  const position = { game, piles } as Position;
  for (const field of fieldsInUse(game, given)) {
    const value = given[field] ?? (rules.fields[field]?.fallback?.(piles) as PositionFields[FieldName]);
    if (value === undefined) throw new Fault(field, REQUIRED);
    const amounts =
      typeof value === "string" ? amountsOf(value, largest(rules.extent(position)), mostAmounts + 1) : value;
    if (Array.isArray(amounts) && amounts.length > mostAmounts) throw tooManyAmounts(field, mostAmounts);
    (position as PositionFields)[field] = Array.isArray(amounts) ? asSet(amounts) : amounts;
  }
  position.last = given.last ?? rules.last;
  checkPiles(position);
  rules.check?.(position);
  return position;
}

/** The game's own fields. Of two that are alternatives, only the one that was given, or else the usual one. */
function fieldsInUse(game: GameName, given: PositionFields): FieldName[] {
  const { fields } = RULES[game];
  const names = Object.keys(fields) as FieldName[];
  const alternative = names.find((name) => fields[name]?.replaces);
  if (!alternative) return names;

  const usual = fields[alternative]?.replaces as FieldName;
  if (given[alternative] === undefined) return names.filter((name) => name !== alternative);
  if (given[usual] === undefined) return names.filter((name) => name !== usual);
  throw new Fault(alternative, {
    en: `cannot be given with ${usual}. Leave one of them out.`,
    zh: `不能和 ${usual} 同时使用，请去掉其中一个。`,
  });
}

/** The position that a game's examples start from. */
export function openingOf(game: GameName): Position {
  return setUp({ game, ...RULES[game].opening });
}

/** What is said of another game's field. */
export function notPartOf(game: GameName, has: (other: GameName) => boolean): Text {
  const games = GAME_NAMES.filter(has).join(", ");
  const name = game === DEFAULT_GAME ? `${game}, the default game` : game;
  return { en: `is not part of ${name}; it belongs to ${games}.`, zh: `不能用于 ${game}，只用于 ${games}。` };
}

function tooManyAmounts(field: string, most: number): Fault {
  return new OverLimit(field, {
    en: `would have more than ${most} amounts up to the largest pile.`,
    zh: `算到最大的一堆会超过 ${most} 个。`,
  });
}

/** In rising order, each once. */
function asSet(list: number[]): number[] {
  return list.some((n, i) => n >= list[i + 1]) ? [...new Set(list)].sort((a, b) => a - b) : list;
}

function checkPiles({ game, piles }: Position): void {
  const { pileCount = piles.length } = RULES[game];
  if (piles.length !== pileCount) {
    const en = `must be exactly ${pileCount} number${pileCount > 1 ? "s" : ""} in this game, not ${piles.length}.`;
    throw new Fault("piles", { en, zh: `必须正好是 ${pileCount} 个数。` });
  }
  // Rounding cannot bring a sum of 2⁵³ or more back under the limit.
  if (sum(piles) <= MAX_STONES) return;
  const says = { en: `may hold at most ${MAX_STONES} stones in all.`, zh: `一共最多 ${MAX_STONES} 个。` };
  throw new OverLimit("piles", says);
}
