/** `seed="daily"`: one puzzle a day, the same for everyone whose calendar shows that day. */
import { plain } from "../core/plain.js";
import type { Attributes } from "./attributes.js";

/**
 * The local date as the number YYYYMMDD00. Each new game adds 1 to its seed, and the two zeros keep that from
 * giving away tomorrow's puzzle.
 */
export function dailySeed(day: Date): number {
  return day.getFullYear() * 1_000_000 + (day.getMonth() + 1) * 10_000 + day.getDate() * 100;
}

export function isDaily({ seed = "" }: Attributes): boolean {
  return plain(seed) === "daily";
}

/** The same attributes with that day's number in place of `daily`, for a link that must not change tomorrow. */
export function onDay(attributes: Attributes, day: Date): Attributes {
  return isDaily(attributes) ? { ...attributes, seed: `${dailySeed(day)}` } : attributes;
}
