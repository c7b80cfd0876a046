/** What a machine has learnt, as a code. Saved addresses hold it, so it must never change. */
import { type CodeKind, writeList, writeNumber } from "../../../src/setup/code.js";
import type { Training } from "./machine.js";

/** A machine lists its games, so a code may not claim more than anyone would practise. */
const MOST_GAMES = 10_000_000;

export const TRAINING: CodeKind<Training> = {
  mark: "OZWITS",
  version: 1,
  write: ({ games, losses }) =>
    writeNumber(games) +
    writeList(losses, ({ game, size, take }) => [game, size, take].map(writeNumber).join("")),
  read(body): Training {
    const games = body.number();
    const losses = body.list(() => ({ game: body.number(), size: body.number(), take: body.number() }));
    body.check(games <= MOST_GAMES && losses.every(({ game }) => game < games));
    return { games, losses };
  },
};
