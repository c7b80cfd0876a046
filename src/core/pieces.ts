/** What the piles are made of. `zh` is the noun and `unit` its measure word. */
export interface Noun {
  one: string;
  many: string;
  zh: string;
  unit: string;
}

const PIECES = {
  bean: { one: "bean", many: "beans", zh: "豆子", unit: "颗" },
  stone: { one: "stone", many: "stones", zh: "石子", unit: "颗" },
  match: { one: "match", many: "matches", zh: "火柴", unit: "根" },
  coin: { one: "coin", many: "coins", zh: "硬币", unit: "枚" },
} satisfies Record<string, Noun>;

export type PieceName = keyof typeof PIECES;

/** One of the names, or any one emoji. */
export type Piece = PieceName | (string & {});

export const PIECE_NAMES = Object.keys(PIECES) as PieceName[];

const ANY_PIECE: Noun = { one: "piece", many: "pieces", zh: "棋子", unit: "枚" };

/**
 * A flag, a keycap, or pictures joined into one, each with its style, skin tone or tags. It is spelt out
 * because older browsers have neither `\p{RGI_Emoji}` nor `Intl.Segmenter`.
 */
const EMOJI =
  /^(\p{RI}{2}|[#*\d]\ufe0f?\u20e3|((^|(?!^)\u200d)\p{Extended_Pictographic}[\ufe0e\ufe0f\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]{0,8}){1,5})$/u;

export function isEmoji(text: string): boolean {
  return EMOJI.test(text);
}

export function isPiece(value: unknown): value is Piece {
  return typeof value === "string" && (Object.hasOwn(PIECES, value) || isEmoji(value));
}

export function nounOf(piece: Piece): Noun {
  return PIECES[piece as PieceName] ?? ANY_PIECE;
}
