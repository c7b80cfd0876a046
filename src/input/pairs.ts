/** A request as pairs of a key and a value, whether it came as a query, a form or an object. */
import { fieldError } from "../core/error.js";
import { MAX_KEYS } from "../core/limits.js";
import { plain } from "../core/plain.js";
import { quote } from "../core/quote.js";

export type Pair = [key: string, value: unknown];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function refuseManyKeys(count: number, field: string): void {
  if (count > MAX_KEYS)
    throw fieldError("limit_exceeded", field, `A request may have at most ${MAX_KEYS} keys.`);
}

/** A program's object may inherit its fields or have getters for them, so the `expected` names are tried too. */
export function pairsOf(request: unknown, expected: Iterable<string> = []): Pair[] {
  if (request instanceof URLSearchParams || request instanceof FormData || request instanceof Map)
    return joinRepeats(request);
  // A promise has no fields, but was never meant as a request with none.
  if (!isRecord(request) || Symbol.toStringTag in request) {
    const sent = isRecord(request) ? `this ${Reflect.get(request, Symbol.toStringTag)}` : quote(request);
    throw fieldError("invalid_input", "piles", `Send an object such as {"piles":[3,4,5]}, not ${sent}.`);
  }
  refuseManyKeys(Object.keys(request).length, "body");
  if (Object.getPrototypeOf(request) === Object.prototype) return Object.entries(request);
  const names = new Set(expected);
  for (const name in request) names.add(name);
  return [...names]
    .map((name): Pair => [name, request[name]])
    .filter(([, value]) => typeof value !== "function");
}

/** In a query or a form, `piles=3&piles=4` is a list. Keys with parts stay apart, since their order matters. */
export function joinRepeats(pairs: Iterable<Pair>): Pair[] {
  const joined: Pair[] = [];
  const lists = new Map<string, unknown[]>();
  for (const [typed, value] of pairs) {
    const key = plain(typed);
    if (/[.[]/.test(key)) joined.push([key, value]);
    else if (lists.has(key)) lists.get(key)?.push(value);
    else lists.set(key, [value]);
  }
  for (const [key, list] of lists) joined.push([key, list.length > 1 ? list : list[0]]);
  return joined;
}
