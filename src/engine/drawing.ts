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
  pins: (position, words) => eachPile(position, words, pins),
  line,
  grid,
};

export function drawBoard(position: Position, words: Words, voice: Voice): string {
  return BOARDS[voice.board ?? BOARD_NAMES[position.game][0]](position, words, voice).join("\n");
}

/** A line for each pile, under the name that moves give it: "Pile 2: ●●● (3)". */
function eachPile(position: Position, words: Words, pieces: (size: number) => string[]): string[] {
  const lines = position.piles.slice(0, MAX_BOARD_PILES).map((size, pile) => {
    const [drawn, figure] = [inGroups(pieces(size), 5, "").join(" "), words.figure(size)];
    return `${words.say(pilePhrase(position, pile))}: ${drawn ? `${drawn} (${figure})` : figure}`;
  });
  return position.piles.length > MAX_BOARD_PILES ? [...lines, "…"] : lines;
}

function piles(position: Position, words: Words, { piece = "" }: Voice): string[] {
  const [mark, most] = isEmoji(piece) ? [piece, MOST.emoji] : ["●", MOST.dots];
  return eachPile(position, words, (size) => (size <= most ? Array(size).fill(mark) : []));
}

/** Moves number the pins from 1 in each row, and so does this: ①②③. */
function pins(size: number): string[] {
  return size <= MOST.pins ? indexes(size).map((pin) => String.fromCharCode(CIRCLED_ONE + pin)) : [];
}

/** "Total: 4 / 21", and a mark for each number, ten to a line. */
function line(position: Position, words: Words): string[] {
  const [total] = position.piles;
  const [target] = RULES[position.game].extent(position);
  const marks = target <= MOST.target ? indexes(target).map((i) => (i < total ? "●" : "○")) : [];
  const heading = `${words.say(pilePhrase(position, 0))}: ${words.figure(total)} / ${words.figure(target)}`;
  return [heading, ...inGroups(inGroups(marks, 5, ""), 2, " ")];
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

function inGroups(items: string[], size: number, joiner: string): string[] {
  const groups = indexes(Math.ceil(items.length / size));
  return groups.map((group) => items.slice(group * size, (group + 1) * size).join(joiner));
}
