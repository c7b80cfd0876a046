/** A game between two people, as a link that carries its moves. */
import { Fault, orFault } from "../../../src/core/fault.js";
import { toName } from "../../../src/input/spelling.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { readGame } from "../../../src/setup/game.js";
import { LINK_KEYS, readLink, toQuery } from "../../../src/setup/link.js";
import { isDealt } from "../../../src/setup/values.js";
import type { History } from "../../common/history.js";

/**
 * A record that is cut short is often still legal, and would show an earlier position. So the link says near its
 * start, under this key, how many characters the record at its end has.
 */
const LENGTH_KEY = "length";

export function isBetweenPeople({ opponent }: Attributes): boolean {
  return toName(opponent) === "human";
}

/** `query` is all that follows the link's `?`. */
export function isDamaged(query: string): boolean {
  const { attributes } = readLink(query, [...LINK_KEYS, LENGTH_KEY]);
  const { moves = "", [LENGTH_KEY]: length } = attributes;
  const read = orFault(() => readGame(attributes));
  const isCutAtKey = query.endsWith(`${LENGTH_KEY}=`);
  return isCutAtKey || moves.length < Number(length) || (read instanceof Fault && moves !== "");
}

/** The query of the game from its start. */
export function queryOfStart(attributes: Attributes): string {
  return toQuery({ ...attributes, moves: undefined });
}

/** The query of the game as it stands. Piles that were dealt are written out, since the moves were made on them. */
export function queryOfGame(attributes: Attributes, { start, record }: History): string {
  if (!record) return queryOfStart(attributes);
  const { opponent, ...rest } = attributes;
  const piles = isDealt(attributes) ? start.piles.join() : attributes.piles;
  const first = toQuery({ opponent, [LENGTH_KEY]: record.length });
  return [first, queryOfStart({ ...rest, piles }), toQuery({ moves: record })].filter(Boolean).join("&");
}
