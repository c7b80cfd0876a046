import { after, setUp } from "../src/games/referee.js";
import { RULES } from "../src/games/rules.js";
import { MAX_BATCH, MAX_STONES } from "../src/limits.js";
import type { Position } from "../src/types.js";
import { checkedMove, type Service } from "./service/service.js";
import type { Setup } from "./settings.js";

const between = (least: number, most: number): number =>
  least + Math.floor(Math.random() * (most - least + 1));

/** Piles about the size of the game's usual opening, or larger if one move could take most of that. */
function candidate({ start: { game }, deal = {} }: Setup): Position {
  const { opening, pileCount } = RULES[game];
  const reach = Math.max(deal.limit ?? 0, ...(deal.takes ?? []));
  const most = Math.min(Math.max(Math.ceil(1.5 * Math.max(...opening.piles)), 4 * reach), MAX_STONES);
  // In some games the number of piles alone can decide who wins, so it varies too.
  const count = pileCount ?? (opening.piles.length > 1 ? between(3, 4) : 1);
  const least = count > 1 ? 2 : Math.ceil(most / 2);
  const piles = Array.from({ length: count }, () => between(least, most));
  return setUp(game, piles, deal);
}

/** A random position that the visitor can win, found with one request. */
export async function deal(setup: Setup, service: Service, signal: AbortSignal): Promise<Position> {
  // Lost positions are much rarer than won ones.
  const wanted = setup.first === "computer" && setup.opponent === "computer" ? "loss" : "win";
  const candidates = Array.from({ length: wanted === "loss" ? MAX_BATCH : 12 }, () => candidate(setup));
  const replies = await service.batch(candidates, signal);
  const fits = (_: Position, i: number): boolean => replies[i].verdict === wanted;
  const lasts = (position: Position, i: number): boolean => fits(position, i) && (replies[i].plies ?? 3) > 2;
  // Failing those, best play from any of them gives the other verdict.
  const [first] = candidates;
  return candidates.find(lasts) ?? candidates.find(fits) ?? after(first, checkedMove(first, replies[0].best));
}
