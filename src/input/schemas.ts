/** What each field may hold. These schemas check every request, and `/openapi.json` is made from them. */
import * as v from "valibot";
import { quote } from "../error.js";
import { ENDINGS } from "../games/referee.js";
import { DEFAULT_GAME, GAME_NAMES } from "../games/rules.js";
import { LEVEL_NAMES } from "../levels.js";
import { MAX_SEED, MAX_STONES, MAX_TAKES } from "../limits.js";
import type { Play, Position } from "../types.js";
import { LANGS, type Lang } from "../words/index.js";
import { toNumber, toNumbers } from "./numbers.js";
import { DOTTED_THOUSAND, isWhole, toChance, toFlag, toLanguage, toName } from "./spelling.js";

type Schema<T> = v.GenericSchema<unknown, T>;
export type ObjectSchema<T> = Schema<T> & { entries: v.ObjectEntries };

export type PositionFields = Partial<Position> & Pick<Position, "piles">;
export type MoveFields = PositionFields & { level?: number; seed?: number; play?: Play };
export type AnalysisFields = PositionFields & { lang?: Lang };

/** Messages go on from the field's name: "limit must be …". */
function mustBe(wanted: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${wanted}, not ${quote(input)}.`;
}

function whole(least: number, most: number): Schema<number> {
  const message = ({ input }: { input: unknown }): string => {
    const text = typeof input === "string" ? input : "";
    if (/(^|[,\s])0\d/.test(text)) {
      return `has a leading zero in ${quote(text)}. A comma always separates numbers: write 1000, not 1,000.`;
    }
    if (DOTTED_THOUSAND.test(text)) return `is ambiguous as ${quote(text)}. Write it without the dot.`;
    // Not quoted, because parsing may have rounded it.
    if (typeof input === "number" && input > most) return `must be at most ${most}.`;
    return mustBe(`one whole number from ${least} to ${most}`)({ input });
  };
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function oneOf<const T extends string>(names: T[]): Schema<T> {
  return v.picklist(names, mustBe(`one of ${names.join(", ")}`));
}

/** A field: cleaned of its spelling, then checked. */
function field<T>(clean: (value: unknown) => unknown, schema: Schema<T>, about: string): Schema<T> {
  return v.pipe(v.unknown(), v.transform(clean), schema, v.description(about));
}

/**
 * Running a schema on each of a million piles would cost more than solving them, so a plain scan finds the
 * first unsound item and only that one is run. Asked with no input, as for the document, this is the whole.
 */
function list(least: number, most: number, about: string): Schema<number[]> {
  const item = whole(least, MAX_STONES);
  const notTooLong = v.maxLength<number[], number, string>(most, `may have at most ${most} numbers.`);
  const lengthOnly = v.pipe(v.any(), notTooLong);
  const entire = v.pipe(v.array(item), v.minLength(1), notTooLong);
  const checked = v.lazy((items) => {
    if (!Array.isArray(items)) return entire;
    for (let i = 0; i < items.length; i++) if (!isWhole(items[i], least)) return v.object({ [i]: item });
    return lengthOnly;
  });
  return field((value) => toNumbers(value, most), checked as Schema<number[]>, about);
}

const index = whole(0, MAX_STONES);
const REQUIRED = "is required.";

export const play: ObjectSchema<Play> = v.strictObject(
  {
    pile: v.optional(field(toNumber, index, "The pile's index from 0. Optional when there is one pile.")),
    take: field(toNumber, whole(0, MAX_STONES), "How many to take."),
    mergeInto: v.optional(field(toNumber, index, "merge: the index of the pile that gets what is left.")),
    both: v.optional(field(toFlag, v.boolean(mustBe("true or false")), "wythoff: take from both piles.")),
  },
  REQUIRED,
);

const chanceMessage = mustBe(`a number from 0 to 1 or one of ${LEVEL_NAMES.join(", ")}`);
const chance = v.pipe(v.number(chanceMessage), v.minValue(0, chanceMessage), v.maxValue(1, chanceMessage));

export interface Schemas {
  move: ObjectSchema<MoveFields>;
  analysis: ObjectSchema<AnalysisFields>;
}

export function schemasFor(maxPiles: number): Schemas {
  const position = {
    game: v.optional(field(toName, oneOf(GAME_NAMES), `Which game. Default: ${DEFAULT_GAME}.`)),
    piles: list(0, maxPiles, `The size of each pile; at most ${MAX_STONES} stones in all.`),
    limit: v.optional(
      field(
        toNumber,
        whole(1, MAX_STONES),
        "beans: the most one move takes (default 3). fibonacci: the most the coming move takes (default pile − 1).",
      ),
    ),
    takes: v.optional(list(1, MAX_TAKES, "subtraction, required there: the amounts a move may take.")),
    last: v.optional(
      field(toName, oneOf(ENDINGS), "What becomes of the last mover. Default: loses in beans, else wins."),
    ),
  };
  const options = {
    level: v.optional(
      field(toChance, chance, "The chance that `move` is `best` and not `random`. Default: 1."),
    ),
    seed: v.optional(field(toNumber, whole(0, MAX_SEED), "Fixes the random draws. By default drawn afresh.")),
    play: v.optional(play),
  };
  const lang = v.optional(
    field(toLanguage, oneOf(LANGS), "The language of the explanation; tags such as zh-CN work. Default: en."),
  );
  return {
    move: v.strictObject({ ...position, ...options }, REQUIRED),
    analysis: v.strictObject({ ...position, lang }, REQUIRED),
  };
}
