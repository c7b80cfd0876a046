import { Hono } from "hono";
import { Dice } from "../engine/dice.js";
import { answerMove } from "../engine/move.js";
import { Work } from "../engine/work.js";
import { NimSum } from "../games/common/nim-sum.js";
import { GAME_NAMES, RULES } from "../games/rules.js";
import { Grundy } from "../games/subtraction/grundy.js";
import type { Reader } from "../input/reader.js";
import { MAX_SEED } from "../limits.js";
import { parseForm } from "./query.js";

/**
 * Plays a move of each game at start-up, which has a second to spare, so that no request pays to compile it.
 *
 * The result is one of each kind of short-lived object, and must be held. V8 forgets a shape that no living
 * object has, and with it the optimised code for that shape: without these, every full garbage collection
 * sends the whole request path back to the interpreter. Nothing but speed depends on the list.
 */
export function warmUp(read: Reader): unknown[] {
  const work = new Work(Infinity);
  const replies = GAME_NAMES.map((game) => {
    const { piles, takes = "" } = RULES[game].opening;
    const query = `game=${game}&piles=${piles}&takes=${takes}&seed=${MAX_SEED}`;
    return answerMove(read.move(parseForm(query)), work);
  });
  const checked = read.schemas.move["~standard"].validate({ piles: 1 });
  const kept: unknown[] = [
    replies,
    checked,
    work,
    new Dice(0, replies[0].position),
    new NimSum("wins"),
    new Grundy([1]),
  ];
  const keepContext = new Hono().get("/", (c) => {
    kept.push(c, c.req);
    return c.body(null);
  });
  keepContext.fetch(new Request("http://localhost/"));
  return kept;
}
