/** The sentences that end a game, held to the tests' own rules in every finished position of a few pieces. */
import { expect, test } from "vitest";
import { endingPhrase } from "../../src/games/phrases.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import { legalMoves } from "../support/games.js";
import { boardsOf, forEach, GAMES_AND_ENDINGS, latePositions } from "../support/search.js";

const standing = ({ piles }) => piles.filter((size) => size > 0);
const isTooSmall = (position) => standing(position).every((size) => size < position.takes[0]);
const isAtTarget = ({ piles, target }, number) => piles[0] === target && target === Number(number);
const isEmpty = (position) => !position.target && standing(position).length === 0;

/** Each thing that an ending may claim, and when that is true. */
const CLAIMS = [
  [/^Too few are left to take$/, (end) => !end.target && standing(end).length === 1 && isTooSmall(end)],
  [/^No pile has enough left to take$/, (end) => standing(end).length > 1 && isTooSmall(end)],
  [/^Too few pins stand side by side$/, (end) => end.game === "kayles" && !isEmpty(end) && isTooSmall(end)],
  [/^Any move would pass (\d+)$/, ({ piles: [total], takes }, to) => total < to && total + takes[0] > to],
  [/^You (?:took the last \w+|reached the star)$/, isEmpty],
  [/^You (?:said|reached) (\d+)$/, isAtTarget],
  [/^You made the last move$/, () => true],
  [/^so you (win|lose)$/, ({ last }, fate) => last === `${fate}s`],
];

test.for(GAMES_AND_ENDINGS)(
  "in %s, where the last move %s, every ending says only what is true",
  ([game, last]) => {
    forEach(latePositions(game, last), (end) => {
      if (legalMoves(end).length > 0) return;
      for (const voice of boardsOf(end)) {
        const claims = BUILT_IN.en
          .say(endingPhrase("you", end, voice))
          .split(/[.,] ?/)
          .filter(Boolean);
        for (const claim of claims) {
          const [pattern, isTrue] = CLAIMS.find(([each]) => each.test(claim));
          expect(isTrue(end, claim.match(pattern)[1]), claim).toBe(true);
        }
        // A game that ends with something left says why.
        expect(claims.length).toBe(isEmpty(end) || isAtTarget(end, end.target) ? 2 : 3);
      }
    });
  },
);
