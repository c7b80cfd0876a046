/** A caller's move: legal, or an error that says what is allowed. */

import { fieldError } from "../core/error.js";
import type { Objection } from "../core/rules.js";
import { eachMove } from "../games/legal-moves.js";
import { movePhrase, rulesPhrase, type Voice } from "../games/phrases.js";
import { amountsOffered, foreignField, objectionTo, type Play, toMove } from "../games/referee.js";
import { type Move, type Position, RULES } from "../games/rules.js";
import { notPartOf } from "../games/set-up.js";
import { BUILT_IN } from "../words/built-in.js";
import { sentences } from "../words/lists.js";
import { type Phrase, phrase } from "../words/words.js";
import { refusal, type Speech } from "./speech.js";

/** How a caller's moves came. */
export interface Manner extends Speech {
  form?: "object" | "record" | "words";
}

export const SEND_POSITIONS = "To give the piles after each move, send positions in place of moves.";

/** `path` is where the request has the move: `play`, or `moves[3]`. */
export function legalMove(position: Position, play: Play, path: string, manner: Manner): Move {
  const move = toMove(position, play);
  const foreign = foreignField(position, move);
  if (foreign) {
    const field = `${path}.${foreign}`;
    const says = notPartOf(position.game, (game) => foreign in RULES[game].moveFields);
    throw fieldError("invalid_input", field, `${field} ${says.en}`);
  }
  const objection = objectionTo(position, move);
  if (!objection) return move;
  const field = objection.field ? `${path}.${objection.field}` : path;
  const advice = manner.form === "record" ? adviceOnRecord(position, play, path, objection) : "";
  const detail = `${field} ${forProgrammer(position, move, objection)}${advice}`;
  // A `play` in text may be just what a person typed.
  const isTyped = path === "play" && manner.form !== "object";
  const example = isTyped && exampleMove(position, manner);
  const says = example ? withExample(forTypist(position, objection, manner), example) : objection.says;
  throw refusal("illegal_move", field, detail, says, manner);
}

/** Whoever counts aloud or moves a queen sees no piles and no amounts, and so is told the rules. */
function forTypist(position: Position, { says }: Objection, voice: Voice): Phrase {
  const isAloud = RULES[position.game].countsUp && !position.takes;
  return isAloud || voice.board === "grid" ? rulesPhrase(position, voice) : says;
}

/** The first legal move, and not the best, which would give the game away. */
export function exampleMove(position: Position, voice: Voice): Phrase | undefined {
  const [move] = eachMove(position);
  return move && movePhrase(position, move, voice);
}

export function withExample(says: Phrase, move: Phrase): Phrase {
  return sentences(says, phrase("service.example", { move }));
}

/** The player's sentence counts piles from 1, and a programmer needs their indexes and plain digits. */
function forProgrammer(position: Position, { pile, take }: Move, { field, says }: Objection): string {
  const { game, piles } = position;
  const where = `piles[${pile}], which holds ${piles[pile]}`;
  if (field === "take") {
    const ungrouped = BUILT_IN.en.say(amountsOffered(position, pile)).replace(/,(?=\d)/g, "");
    return `must be ${ungrouped} ${RULES[game].countsUp ? `at a total of ${piles[pile]}` : `for ${where}`}, not ${take}.`;
  }
  const sentence = BUILT_IN.en.say(says);
  if (field !== "pile") return `is not allowed: ${sentence[0].toLowerCase()}${sentence.slice(1)}`;
  return pile < piles.length
    ? `must not be ${where} and has no move.`
    : `must be an index from 0 to ${piles.length - 1}.`;
}

/** What is most often mistaken in a record: people write down where each move led, or count piles from 0. */
function adviceOnRecord({ piles }: Position, play: Play, path: string, { field }: Objection): string {
  const isBareNumber = Object.keys(play).length === 1;
  if (isBareNumber && path !== "play") return ` A record holds amounts, not totals. ${SEND_POSITIONS}`;
  if (field === "pile") return " In a record, piles count from 1.";
  return field === "take" && piles.length === 1 ? " A record holds amounts, not totals." : "";
}
