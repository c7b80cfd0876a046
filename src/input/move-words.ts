/**
 * A move in words, in any language of play. No language is parsed here. The numbers in the text could mean only a
 * few moves, so each of those is put into words, and the one that reads the same is the move.
 */
import { plain } from "../core/plain.js";
import { BOARD_NAMES } from "../games/boards.js";
import { isQueen } from "../games/grid.js";
import { movePhrase, piecePhrases, type Voice } from "../games/phrases.js";
import { isLegal } from "../games/referee.js";
import { type Move, type Position, RULES } from "../games/rules.js";
import { type Phrase, phrase, type Words } from "../words/words.js";

/** A move that some numbers could mean, and the ways to say it. It may be illegal. */
interface Candidate {
  move: Move;
  phrases: Phrase[];
}

/** Longer than any move in any language. */
const LONGEST_TEXT = 200;
/** No move but counting aloud has more. */
const MOST_NUMBERS = 3;

const ARABIC_DIGIT = /[\u0660-\u0669]/g;
/** A closing stop, or the mark that opens a Spanish exclamation. */
const STOPS = /^¡|[.!\u3002\uff61]$/g;
/** A digit, and a mark that may set off the thousands. */
const BEFORE_THOUSANDS = /(\d)(\D)(?=\d{3}(?!\d))/g;
/** Spaces, commas, brackets, apostrophes, accents and dashes. A minus or a decimal point stays, and fits no move. */
const NEEDLESS = /[\s,\u3001\u060c()'\u2019\p{M}]|[-\u2013\u2014](?!\s*<)/gu;

/** What a person typed, in plain digits and with no closing full stop. */
export function tidyTyped(text: string): string {
  const toDigit = (digit: string): string => `${digit.charCodeAt(0) - 0x660}`;
  return plain(text).replace(ARABIC_DIGIT, toDigit).replace(STOPS, "").trim();
}

/** The one move that tidied text names. If that is illegal, it is given all the same, for the referee to say why. */
export function readWords(text: string, position: Position, voice: Voice, words: Words): Move | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  // "100,101" may be one number or two.
  const readings = new Set([gistOf(withoutGrouping(text, words)), gistOf(text)]);
  const named = [...readings].flatMap((gist) => moveWithGist(gist, position, voice, words) ?? []);
  const legal = named.filter((move) => isLegal(position, move));
  if (legal.length <= 1) return legal[0] ?? named[0];
  // It fits both. That is no guess only if it is to the letter what the service says for one of them.
  return legal.find((move) => plain(words.say(movePhrase(position, move, voice))) === text);
}

function moveWithGist(gist: string, position: Position, voice: Voice, words: Words): Move | undefined {
  const numbers = (gist.match(/\d+/g) ?? []).map(Number);
  const gistSaid = (said: Phrase): string => gistOf(withoutGrouping(plain(words.say(said)), words));
  // People say "take 2 beans" where the service says "take 2", so the text also counts without the pieces' name.
  const pieceNames = piecePhrases(position.game, voice).map(gistSaid);
  const gists = [gist, ...pieceNames.map((name) => gist.replace(name, ""))];
  const fits = (said: Phrase): boolean => gists.includes(gistSaid(said));
  return candidates(position, numbers, voice).find(({ phrases }) => phrases.some(fits))?.move;
}

/** Only the language's own mark is dropped: in English, 2.500 is not 2500. */
function withoutGrouping(text: string, words: Words): string {
  return text.replace(BEFORE_THOUSANDS, (typed, digit, mark) => {
    const [, usual] = words.figure(1_000_000);
    return mark.trim() === usual.trim() ? digit : typed;
  });
}

/** What two ways to type the same words share. Capitals first, since that of ß is SS. */
function gistOf(text: string): string {
  // Japanese keyboards differ in which wave they give for "to".
  return text
    .replaceAll("\u301c", "~")
    .toUpperCase()
    .normalize("NFD")
    .replace(/\d+/g, "<$&>")
    .replace(NEEDLESS, "");
}

function candidates(position: Position, numbers: number[], voice: Voice): Candidate[] {
  const { game, piles, takes } = position;
  if (numbers.length === 0) return [];
  if (RULES[game].countsUp && !takes) return countingAloud(position, numbers);
  if (numbers.length > MOST_NUMBERS) return [];

  // A lone pile may still be named, as it would be if there were another.
  const settings =
    piles.length === 1 && numbers.length > 1 ? [position, { ...position, piles: [...piles, 0] }] : [position];
  return movesFrom(position, numbers, voice).map((move) => ({
    move,
    phrases: settings.map((setting) => movePhrase(setting, move, voice)),
  }));
}

function movesFrom(position: Position, numbers: number[], { board }: Voice): Move[] {
  if (board === "grid") return toSquare(position, numbers);
  const read = BOARD_NAMES[position.game].includes("pins") ? knockingDown : taking;
  // Each language has its own order.
  return ordersOf(numbers).flatMap((order) => read(order, position));
}

function ordersOf(numbers: number[]): number[][] {
  if (numbers.length === 1) return [numbers];
  return numbers.flatMap((first, i) =>
    ordersOf(numbers.filter((_, j) => j !== i)).map((rest) => [first, ...rest]),
  );
}

/** "take 2 from pile 3, merging the rest into pile 1" */
function taking([take, pile = 1, other]: number[], { game }: Position): Move[] {
  const move = { pile: pile - 1, take };
  const fields = Object.entries(RULES[game].moveFields);
  const named = (kind: string): string[] => fields.filter(([, its]) => its === kind).map(([name]) => name);
  if (other !== undefined) return named("pile").map((name) => ({ ...move, [name]: other - 1 }));
  return [move, ...named("flag").map((name) => ({ ...move, [name]: true }))];
}

/** "knock down pins 3 to 5 of row 2", or one pin and its row. */
function knockingDown([first, second, third]: number[]): Move[] {
  const [onePin, severalPins] = [
    [first, second ?? 1],
    [second, third ?? 1],
  ];
  return (third === undefined ? [onePin, severalPins] : [severalPins])
    .filter(([last]) => first >= 1 && last >= first)
    .map(([last, row]) => ({ pile: row - 1, take: last - first + 1, at: first - 1 }));
}

/** "move to (3, 5)" */
function toSquare(position: Position, [across, up]: number[]): Move[] {
  const [left, down] = [position.piles[0] - across, position.piles[1] - up];
  if (left > 0 && down === 0) return [{ pile: 0, take: left }];
  if (left === 0 && down > 0) return [{ pile: 1, take: down }];
  return left > 0 && left === down && isQueen(position) ? [{ pile: 0, take: left, both: true }] : [];
}

/** "say 4 to 7", or only the last number, or each of them. */
function countingAloud(position: Position, numbers: number[]): Candidate[] {
  const [total] = position.piles;
  const last = Math.max(...numbers);
  if (last <= total) return [];
  const move = { pile: 0, take: last - total };
  const oneByOne = numbers.map((_, i) => total + 1 + i).join(", ");
  const ways = [last, phrase("numbers.range", { first: total + 1, last }), oneByOne];
  const phrases = [movePhrase(position, move), ...ways.map((way) => phrase("move.say", { numbers: way }))];
  return [{ move, phrases }];
}
