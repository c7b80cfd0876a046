/**
 * What a player has won, and how it is kept. It is one item of the browser's storage:
 *
 *   { "version": 1,
 *     "stars": { "twins": 3 },
 *     "helped": { "nim 3,4,5": true },
 *     "days": { "2026-03-09": { "tries": 2, "helped": false, "won": true } } }
 */
import { LADDER } from "./ladder.js";

const KEY = "beanstone-challenges";
const VERSION = 1;
export const MOST_STARS = 3;
/** Before the day that is played, and after it. That is enough for the week that the map shows. */
const DAYS_KEPT = 6;

export interface DayResult {
  /** The games in which the player moved, up to the first win. */
  tries: number;
  helped: boolean;
  won: boolean;
}

/** By a challenge's id. An id that this release does not know is kept. */
export type Stars = Record<string, number>;

export interface Progress {
  stars: Stars;
  /** The starts at which help was taken, and which have not been won since. It need not be stored. */
  helped: Record<string, true>;
  /** By local date. */
  days: Record<string, DayResult>;
}

export type Change = (progress: Progress) => Progress;

/** Storage is refused or full; or some of it could not be read; or a later release wrote it. */
export type Trouble = "refused" | "garbled" | "newer";

/** Even asking for `localStorage` throws where it is refused, so it is asked for at each use. */
export type OpenStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

interface Loaded {
  progress: Progress;
  trouble?: Trouble;
}

const NOTHING: Progress = { stars: {}, helped: {}, days: {} };
const UNTRIED: DayResult = { tries: 0, helped: false, won: false };

export function totalOf(stars: Stars): number {
  return LADDER.reduce((total, { id }) => total + (stars[id] ?? 0), 0);
}

/** Stars are never taken away. */
export function withStars(won: Stars): Change {
  return (progress) => {
    const stars = { ...progress.stars };
    for (const [id, count] of Object.entries(won)) stars[id] = Math.max(count, stars[id] ?? 0);
    return { ...progress, stars };
  };
}

export function withHelp(start: string, isHelped: boolean): Change {
  return (progress) => {
    const { [start]: _, ...others } = progress.helped;
    return { ...progress, helped: isHelped ? { ...others, [start]: true } : others };
  };
}

/** A day's result is final once it is won. */
export function withDay(date: string, change: (result: DayResult) => DayResult): Change {
  return (progress) => {
    const result = progress.days[date] ?? UNTRIED;
    if (result.won) return progress;
    // A clock may have been wrong, then or now, so the days on each side of this one are counted apart.
    const others = Object.entries(progress.days).sort(([a], [b]) => a.localeCompare(b));
    const earlier = others.filter(([other]) => other < date).slice(-DAYS_KEPT);
    const later = others.filter(([other]) => other > date).slice(0, DAYS_KEPT);
    return { ...progress, days: Object.fromEntries([...earlier, [date, change(result)], ...later]) };
  };
}

/**
 * Each change is made to what is stored at that moment, so two tabs add to each other's stars, and neither
 * brings back what the other has erased. A change that cannot be stored lasts until the page is closed.
 */
export class ProgressStore {
  progress: Progress = NOTHING;
  trouble: Trouble | undefined;
  readonly #open: OpenStorage;
  #unsaved: Change[] = [];

  constructor(open: OpenStorage) {
    this.#open = open;
    this.refresh();
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    const { progress, trouble } = this.#read();
    this.progress = this.#unsaved.reduce((changed, change) => change(changed), progress);
    this.trouble = trouble ?? (this.#unsaved.length > 0 ? "refused" : undefined);
  }

  update(change: Change): void {
    this.#unsaved.push(change);
    this.refresh();
    // Writing this format over a later one would lose what that holds.
    if (this.trouble === "newer") return;
    try {
      this.#open().setItem(KEY, JSON.stringify({ version: VERSION, ...this.progress }));
      this.#unsaved = [];
      this.trouble = undefined;
    } catch {
      this.trouble = "refused";
    }
  }

  erase(): void {
    this.#unsaved = [];
    try {
      this.#open().removeItem(KEY);
    } catch {
      // Storage is refused, which `refresh` reports.
    }
    this.refresh();
  }

  #read(): Loaded {
    try {
      const text = this.#open().getItem(KEY);
      return text === null ? { progress: NOTHING } : readStored(JSON.parse(text));
    } catch (error) {
      return { progress: NOTHING, trouble: error instanceof SyntaxError ? "garbled" : "refused" };
    }
  }
}

/** Keeps every entry that is sound, even if others are not. */
function readStored(stored: unknown): Loaded {
  const { version, stars, helped = {}, days } = Object(stored);
  if (Number.isInteger(version) && version > VERSION) return { progress: NOTHING, trouble: "newer" };
  if (version !== VERSION) return { progress: NOTHING, trouble: "garbled" };

  let trouble: Trouble | undefined;
  function soundEntries<Value>(record: unknown, isSound: (value: Value) => boolean): Record<string, Value> {
    const isRecord = record instanceof Object && !Array.isArray(record);
    const entries = isRecord ? Object.entries(record) : [];
    const sound = entries.filter(([, value]) => isSound(value));
    if (!isRecord || sound.length < entries.length) trouble = "garbled";
    return Object.fromEntries(sound);
  }
  const progress = {
    stars: soundEntries(stars, isStarCount),
    helped: soundEntries<true>(helped, (value) => value === true),
    days: soundEntries(days, isDayResult),
  };
  return { progress, trouble };
}

function isStarCount(stars: number): boolean {
  return Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS;
}

function isDayResult(result: DayResult): boolean {
  const { tries, helped, won } = Object(result);
  return Number.isSafeInteger(tries) && tries >= 0 && typeof helped === "boolean" && typeof won === "boolean";
}
