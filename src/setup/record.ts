import { Fault } from "../core/fault.js";
import { clip } from "../core/quote.js";
import type { Text } from "../core/text.js";
import { readMove } from "../games/record.js";
import { after, objectionTo, toMove } from "../games/referee.js";
import { splitRecord } from "../input/numbers.js";
import type { Move, Position } from "../types.js";
import { asText } from "../words/built-in.js";

const UNREADABLE: Text = { en: "It cannot be read.", zh: "看不懂这一步。" };

/** The moves in a record. It throws a `Fault` that names the first one that cannot be made. */
export function readMoves(start: Position, record: string): Move[] {
  let position = start;
  return splitRecord(record).map((text, index) => {
    const wrongMove = (why: Text): Fault =>
      new Fault("moves", {
        en: `goes wrong at move ${index + 1}, "${clip(text)}". ${why.en}`,
        zh: `的第 ${index + 1} 步“${clip(text)}”有误。${why.zh}`,
      });
    const play = readMove(text, start.game);
    if (!play) throw wrongMove(UNREADABLE);
    const move = toMove(position, play);
    const objection = objectionTo(position, move);
    if (objection) throw wrongMove(asText(objection.says));
    position = after(position, move);
    return move;
  });
}
