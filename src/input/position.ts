/** The checks that depend on the game. What passes them is a legal position. */
import { fault } from "../error.js";
import { countStones } from "../games/common/piles.js";
import {
  after,
  amountAt,
  amountIndex,
  choices,
  GAME_FIELDS,
  isOver,
  isPaired,
  setUp,
} from "../games/referee.js";
import { DEFAULT_GAME, GAME_NAMES, type GameName, RULES } from "../games/rules.js";
import { MAX_STONES } from "../limits.js";
import type { Move, Play, Position } from "../types.js";
import { PAIRING_NEEDS } from "../words/en.js";
import type { PositionFields } from "./schemas.js";

/** An illegal take's message lists the amounts up to this many. */
const AMOUNTS_LISTED = 12;

export function toPosition(given: PositionFields): Position {
  const { game = DEFAULT_GAME, piles } = given;
  const { fields, pileCount } = RULES[game];
  for (const field of GAME_FIELDS) {
    if (given[field] !== undefined && !fields?.[field]) {
      refuseForeign(field, game, (other) => RULES[other].fields?.[field] !== undefined);
    }
    if (given[field] === undefined && fields?.[field] === "required") {
      throw fault("invalid_input", field, `${field} is required in ${game}.`);
    }
  }
  if (pileCount && piles.length !== pileCount) {
    const wanted = pileCount === 1 ? "1 number" : `${pileCount} numbers`;
    throw fault("invalid_input", "piles", `piles must be exactly ${wanted} in ${game}, not ${piles.length}.`);
  }
  // Rounding cannot bring a sum of 2⁵³ or more back under the limit.
  if (countStones(piles) > MAX_STONES) {
    throw fault("limit_exceeded", "piles", `piles may hold at most ${MAX_STONES} stones in all.`);
  }
  return setUp(game, piles, given);
}

/** The position after a caller's move, or an error that says what is allowed. */
export function afterPlay(position: Position, play: Play): Position {
  const { game, piles } = position;
  const { pile = piles.length === 1 || play.both ? 0 : undefined, take, ...extras } = play;
  const { pairing } = RULES[game];
  for (const [key, value] of Object.entries(extras)) {
    if (value !== false && key !== pairing?.key) {
      refuseForeign(`play.${key}`, game, (other) => RULES[other].pairing?.key === key);
    }
  }
  if (isOver(position)) throw fault("illegal_move", "play", "play is not allowed: the game is over.");
  if (pile === undefined || pile >= piles.length) {
    throw fault("illegal_move", "play.pile", `play.pile must be an index from 0 to ${piles.length - 1}.`);
  }

  const move: Move = { ...play, pile, take, both: play.both || undefined };
  if (pairing && isPaired(position, move) && !pairing.allows(position, move)) {
    const field = `play.${pairing.key}`;
    throw fault("illegal_move", field, `${field} ${PAIRING_NEEDS[pairing.key](position)}.`);
  }
  if (amountIndex(position, move) < 0) refuseTake(position, move);
  return after(position, move);
}

function refuseForeign(field: string, game: GameName, has: (game: GameName) => boolean): never {
  const owners = GAME_NAMES.filter(has).join(" and ");
  throw fault("invalid_input", field, `${game} has no ${field}; it belongs to ${owners}.`);
}

function refuseTake(position: Position, { pile, take }: Move): never {
  const count = choices(position, pile);
  const where = `piles[${pile}], which holds ${position.piles[pile]}`;
  if (count === 0)
    throw fault("illegal_move", "play.pile", `play.pile must not be ${where} and has no move.`);

  const most = amountAt(position, count - 1);
  const first = Array.from({ length: Math.min(count, AMOUNTS_LISTED) }, (_, i) => amountAt(position, i));
  const listed = count > AMOUNTS_LISTED ? `${first.join(", ")}, … ${most}` : first.join(", ");
  const allowed = count === 1 ? listed : most === count ? `1 to ${most}` : `one of ${listed}`;
  throw fault("illegal_move", "play.take", `play.take must be ${allowed} for ${where}, not ${take}.`);
}
