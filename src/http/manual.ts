/** What a caller must know whatever it asks, in the same words for `/openapi.json` and `/mcp`. */
import { describeGame } from "../games/describe.js";
import { GAME_NAMES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";

/** That of `package.json`. */
export const VERSION = "0.2.0";

export const CONVENTIONS =
  "A verdict is for the player to move, so a winning move says win. `pile` counts from 0, but words and records count piles from 1. An emptied pile stays as 0.";

export function listGames(): string {
  const games = GAME_NAMES.map((game) => {
    const { en, zh } = describeGame(game);
    return `- \`${game}\` (${en}, ${zh}): ${SOLVERS[game].manual.rules}`;
  });
  return ["Two players take turns until no move is left; `last` says if the last mover wins.", ...games].join(
    "\n",
  );
}
