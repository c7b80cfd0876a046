/** A link's keys, for the model that writes one with `/mcp`'s `show`. */
import { MAX_BOARD_PILES } from "../core/limits.js";
import { PIECE_NAMES } from "../core/pieces.js";
import type { FieldName } from "../games/rules.js";
import type { Shown } from "../setup/elements.js";
import { CONTROLS } from "../setup/game.js";
import type { LinkKey } from "../setup/link.js";
import { HELP } from "../setup/quiz.js";

export const SHOWN_MANUAL: Record<Shown, string> = {
  game: "to play, the default",
  table: "won or lost, for one or two piles",
  why: "why the position is won or lost",
  review: "the mistakes in `moves`",
  quiz: "for each of some starts, choose to go first or second, then play; it ends with a score for the teacher",
  learner: "cups of counters that learn one small pile of beans or subtraction by losing",
  setup: "a form to change the rules",
};

/** Those left out mean what they do in a request. */
export const KEY_MANUAL: Record<Exclude<LinkKey, "show" | "game" | "last" | FieldName>, string> = {
  piles: `Up to ${MAX_BOARD_PILES} sizes, or random. By default, what suits the game. Not for a quiz.`,
  "pile-count": "How many piles a random start or a quiz has.",
  most: "The largest pile of a random start or a quiz.",
  seed: "Fixes the random starts. A quiz is always given one, so that a whole class gets the same.",
  board: "By default the game's own. grid is a queen in wythoff, and a rook in nim of two piles.",
  piece: `${PIECE_NAMES.join(", ")}, or one emoji.`,
  rule: "Your own words in place of the rule, or none.",
  heading: "In place of the game's name.",
  lang: "By default the reader's.",
  theme: "light or dark. By default the reader's.",
  moves: "The moves so far, as a record whose piles count from 1: 3-1-2 or p2t3-p1t1.",
  level: "How well the computer plays. Default: perfect.",
  first: 'Who starts: "you", which is the user and the default, or "computer".',
  opponent: "computer, the default, or human, for two at one screen.",
  controls: `Any of ${CONTROLS.join(",")}, by default all; or none. A quiz has only ${HELP.join(",")}.`,
  notation: "math shows formulas from the start. Default: plain.",
  mode: "show, the default; steps, a cell at a time; or fill, as a worksheet.",
  wrap: "Cells to a row.",
  labels: "For won and lost: N,P.",
  count: "How many questions. Default: 5.",
  deals: "Your own starts in place of random ones: 3,4,5/1,2,3/7,7.",
  results: "Only from a pupil's link.",
  pupil: "Only from a pupil's link.",
};
