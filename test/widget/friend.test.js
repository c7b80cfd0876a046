/** The link that two friends send each other. */
import { expect, test } from "vitest";
import { writeRecord } from "../../src/games/record.js";
import { after } from "../../src/games/referee.js";
import { deal } from "../../src/index.js";
import { readGame } from "../../src/setup/game.js";
import { readLink } from "../../src/setup/link.js";
import { isDamaged, queryOfGame } from "../../widget/pages/embed/friend-link.js";
import { GAMES, legalMoves } from "../support/games.js";

/** A dealt game's link after its first move, and the position that it should show. */
function sent(game) {
  const typed = { game, piles: "random", seed: "3", opponent: "human" };
  const [start] = deal(readGame(typed).beginning.deal).positions;
  const move = legalMoves(start).at(-1);
  const query = queryOfGame(typed, { start, record: writeRecord([{ position: start, move }]) });
  return { query, position: after(start, move) };
}

test.for(Object.keys(GAMES))(
  "a link to %s with a sentence after it shows the position that was sent",
  (game) => {
    const { query, position } = sent(game);
    const { start, moves } = readGame(readLink(`${query}。该你了`).attributes).beginning;
    expect([isDamaged(`${query}。该你了`), moves.reduce(after, start)]).toEqual([false, position]);
  },
);

test("a link that is cut anywhere after its length is damaged, even where its moves are legal", () => {
  const start = { piles: [15, 12] };
  const query = queryOfGame(
    { game: "nim", piles: "15,12", opponent: "human" },
    { start, record: "p1t1-p2t12" },
  );
  for (let end = query.indexOf("&game"); end < query.length; end++)
    expect(isDamaged(query.slice(0, end)), query.slice(0, end)).toBe(true);
});
