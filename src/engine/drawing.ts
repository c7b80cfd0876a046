/**
 * A board as lines of plain text, for a chat. Chats use proportional fonts, so nothing here lines up by spaces: the
 * grid is all emoji, which have one width.
 */
import { MAX_BOARD_PILES } from "../core/limits.js";
import { isEmoji } from "../core/pieces.js";
import { indexes } from "../core/piles.js";
import { BOARD_NAMES, type BoardName } from "../games/boards.js";
import { isQueen, square } from "../games/grid.js";
import { pilePhrase, type Voice } from "../games/phrases.js";
import { type Position, RULES } from "../games/rules.js";
import { directionOf } from "../words/languages.js";
import type { Words } from "../words/words.js";

/** Past these, a line would not fit a phone, and only the numbers are given. */
const MOST = { dots: 20, emoji: 10, pins: 20, target: 50, coordinate: 10 };

const CIRCLED_ONE = 0x2460;
const LEFT_TO_RIGHT_MARK = "\u200e";

type Draw = (position: Position, words: Words, voice: Voice) => string[];

const BOARDS: Record<BoardName, Draw> = {
  piles,
  stairs: (...given) => piles(...given).reverse(),
  pins,
  line,
  grid,
};

export function drawBoard(position: Position, words: Words, voice: Voice): string {
  return BOARDS[voice.board ?? BOARD_NAMES[position.game][0]](position, words, voice).join("\n");
}

/** A line for each pile, under the name that moves give it: "Pile 2: ●●● (3)". */
function eachPile(
  position: Position,
  words: Words,
  most: number,
  markAt: (index: number) => string,
): string[] {
  const lines = position.piles.slice(0, MAX_BOARD_PILES).map((size, pile) => {
    const pieces = size > 0 && size <= most ? `${inFives(0, size, markAt)} (${size})` : words.figure(size);
    return `${words.say(pilePhrase(position, pile))}: ${pieces}`;
  });
  return position.piles.length > MAX_BOARD_PILES ? [...lines, "…"] : lines;
}

function piles(position: Position, words: Words, { piece = "" }: Voice): string[] {
  const [mark, most] = isEmoji(piece) ? [piece, MOST.emoji] : ["●", MOST.dots];
  return eachPile(position, words, most, () => mark);
}

/** Moves number the pins from 1 in each row, and so does this: ①②③. */
function pins(position: Position, words: Words): string[] {
  return eachPile(position, words, MOST.pins, (pin) => String.fromCharCode(CIRCLED_ONE + pin));
}

/** "Total: 4 / 21", and a mark for each number, ten to a line. */
function line(position: Position, words: Words): string[] {
  const [total] = position.piles;
  const [target] = RULES[position.game].extent(position);
  const lines = [`${words.say(pilePhrase(position, 0))}: ${words.figure(total)} / ${words.figure(target)}`];
  if (target > MOST.target) return lines;
  for (let first = 0; first < target; first += 10)
    lines.push(inFives(first, Math.min(first + 10, target), (index) => (index < total ? "●" : "○")));
  return lines;
}

/** Only the squares between the piece and the star, since no move leaves them. */
function grid(position: Position, words: Words): string[] {
  const [across, up] = position.piles;
  const piece = isQueen(position) ? "👑" : "🏰";
  const squareAt = (x: number, y: number): string => {
    if (x === across && y === up) return piece;
    return x + y === 0 ? "⭐" : "⬜";
  };
  const lines = [`${piece} ${square(position)} → ⭐ (0, 0)`];
  if (Math.max(across, up) <= MOST.coordinate) {
    const columns = indexes(across + 1);
    for (let y = up; y >= 0; y--) lines.push(keycap(y) + columns.map((x) => squareAt(x, y)).join(""));
    lines.push(`⬛${columns.map(keycap).join("")}`);
  }
  // A line with no letters would take the direction of the chat, and "left" would be right.
  return directionOf(words.lang) === "rtl" ? lines.map((each) => LEFT_TO_RIGHT_MARK + each) : lines;
}

function keycap(n: number): string {
  return n === 10 ? "🔟" : `${n}\ufe0f\u20e3`;
}

function inFives(first: number, end: number, markAt: (index: number) => string): string {
  let marks = "";
  for (let index = first; index < end; index++)
    marks += (index > first && index % 5 === 0 ? " " : "") + markAt(index);
  return marks;
}
