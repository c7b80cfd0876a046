import { clip } from "../../src/core/quote.js";
import { readMove } from "../../src/games/record.js";
import { after, objectionTo, toMove } from "../../src/games/referee.js";
import { splitRecord } from "../../src/input/numbers.js";
import type { Move, Position } from "../../src/types.js";

/** The moves in a record. It throws a `Fault` of `field` that names the first one that cannot be made. */
export function readMoves(start: Position, record: string, field = "moves"): Move[] {
  let position = start;
  return splitRecord(record).map((text, i) => {
    const play = readMove(text, start.game);
    const move = play && toMove(position, play);
    const why = move ? objectionTo(position, move)?.text : { en: "It cannot be read.", zh: "看不懂这一步。" };
    if (why || !move) {
      const en = `goes wrong at move ${i + 1}, "${clip(text)}". ${why?.en}`;
      throw { field, says: { en, zh: `的第 ${i + 1} 步“${clip(text)}”有误。${why?.zh}` } };
    }
    position = after(position, move);
    return move;
  });
}
