/**
 * What a player has won, and how it is kept. It is one item of the browser's storage:
 *
 *   { "version": 1,
 *     "stars": { "twins": 3 },
 *     "days": { "2026-03-09": { "tries": 2, "helped": false, "won": true } } }
 */

const KEY = "beanstone-challenges";
const VERSION = 1;
export const MOST_STARS = 3;
/** Enough for the week that the map shows. */
const DAYS_KEPT = 7;

export interface DayResult {
  /** The games in which the player moved, up to the first win. */
  tries: number;
  helped: boolean;
  won: boolean;
}

export interface Progress {
  /** By a challenge's id. An id that this release does not know is kept. */
  stars: Record<string, number>;
  /** By local date. */
  days: Record<string, DayResult>;
}

export type Change = (progress: Progress) => Progress;

/** Storage is refused or full; or some of it could not be read; or a later release wrote it. */
export type Trouble = "refused" | "garbled" | "newer";

/** Even asking for `localStorage` throws where it is refused, so it is asked for at each use. */
export type OpenStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

interface Reading {
  progress: Progress;
  trouble?: Trouble;
}

const NOTHING: Progress = { stars: {}, days: {} };
const UNTRIED: DayResult = { tries: 0, helped: false, won: false };

/** Stars are never taken away. */
export function withStars(id: string, stars: number): Change {
  return (progress) => ({
    ...progress,
    stars: { ...progress.stars, [id]: Math.max(stars, progress.stars[id] ?? 0) },
  });
}

/** A day's result is final once it is won. */
export function withDay(date: string, change: (result: DayResult) => DayResult): Change {
  return (progress) => {
    const { [date]: result = UNTRIED, ...otherDays } = progress.days;
    if (result.won) return progress;
    const latestFirst = Object.entries(otherDays).sort(([a], [b]) => b.localeCompare(a));
    const kept = Object.fromEntries(latestFirst.slice(0, DAYS_KEPT - 1));
    return { ...progress, days: { ...kept, [date]: change(result) } };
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

  #read(): Reading {
    try {
      const text = this.#open().getItem(KEY);
      return text === null ? { progress: NOTHING } : readStored(JSON.parse(text));
    } catch (error) {
      return { progress: NOTHING, trouble: error instanceof SyntaxError ? "garbled" : "refused" };
    }
  }
}

/** Keeps every entry that is sound, even if others are not. */
function readStored(stored: unknown): Reading {
  const { version, stars, days } = Object(stored);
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
  const progress = { stars: soundEntries(stars, isStarCount), days: soundEntries(days, isDayResult) };
  return { progress, trouble };
}

function isStarCount(stars: number): boolean {
  return Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS;
}

function isDayResult(result: DayResult): boolean {
  const { tries, helped, won } = Object(result);
  return Number.isSafeInteger(tries) && tries >= 0 && typeof helped === "boolean" && typeof won === "boolean";
}
