/** What a board is given, and what it does with it. */
import type { Picture } from "../../src/core/explanation.js";
import type { Piece } from "../../src/core/pieces.js";
import type { Lang, Text } from "../../src/core/text.js";
import type { BoardName } from "../../src/games/boards.js";
import type { Move, Position } from "../../src/types.js";
import type { Key as WordKey } from "../../src/words/keys.js";
import type { Phrase, Words } from "../../src/words/words.js";
import type { Described } from "../common/dom.js";
import type { Room } from "../common/fit.js";

export interface Board {
  /** Whether it can draw this position. */
  fits(position: Position): boolean;
  /**
   * Its size may depend on `start` and `room` alone, so that nothing moves during a game. The control that
   * stands for the draft has `data-cursor`: a key sends the focus there, and Enter there makes the move.
   */
  view(scene: Scene): Described;
  /** The draft after a key. One that is illegal is ignored. */
  step(scene: Scene, draft: Move, key: Key): Move;
  /** Whether an explanation's picture of this position would be large enough to see. By default it is. */
  canPicture?(position: Position): boolean;
  /** Whether every move here must be typed, as there are too many pieces to draw. By default none is. */
  isTyped?(position: Position): boolean;
  /** On a board of squares, the piece that moves across them towards the star. */
  chessmanView?(position: Position): Described;

  // The rest is for a board that shows the game in other terms than the rules use.

  /** Whether the service has words of its own for this board, so that a request should name it. */
  hasOwnVoice?: true;
  /** The indexes of the piles in the order in which they stand. */
  pileOrder?(scene: Scene): number[];
  /** A move as the reader sees it. It is made in the position after `turn` turns. */
  restate?(scene: Scene, move: Move, turn: number): Made;
  /** Where the game stands, in a sentence. */
  state?(scene: Scene): Phrase;
  wording?: Partial<Wording>;
}

/** An arrow, or more and fewer. */
export type Key = "Left" | "Right" | "Up" | "Down" | "+" | "-";

/** A move, with the position that it is made in. */
export interface Made {
  position: Position;
  move: Move;
}

/** What a board has to draw. It is also the `Voice` of the words about it. */
export interface Scene {
  /** Absent if no board can draw the game, which is then shown as numbers. */
  board: BoardName | undefined;
  start: Position;
  turns: readonly Made[];
  /** 0 or 1: which side, by its colour and shape, moved first. */
  firstSide: number;
  /** The turn that is seen to happen. */
  latest: Made | undefined;
  position: Position;
  /** The move being chosen, or one that is shown as chosen. A typed one may be illegal. */
  draft: Move | undefined;
  typed: Typed;
  /** The draft, if it is legal, and the piles after that. */
  move: Move | undefined;
  left: number[];
  /** An explanation's way of looking, and the piles that it speaks of. */
  picture: Picture | undefined;
  lit: readonly number[];
  /** Whether a finished game keeps its trail as it fell. Grouped into rounds, it shows how the winner did it. */
  hidesRounds?: boolean;
  /** Whether a person may choose a move. */
  isOpen: boolean;
  choose(draft: Move | undefined, typed?: Typed): void;
  /** Where one tap makes a move, this makes it. */
  play?(move: Move): void;
  /** A move as a button names it: "Take 2 from pile 1". */
  label(move: Move): string;
  room: Room;
  piece: Piece;
  /** The language of explanations. */
  lang: Lang;
  /** The words of play, said of this scene's pieces. */
  words: Words;
}

/** The text in the draft's fields, where it was typed. */
export type Typed = Partial<Record<keyof Move, string>>;

export interface Wording {
  /** The main button before a move is chosen, and the two beside it. */
  idle(position: Position): WordKey;
  fewer: WordKey;
  more: WordKey;
  /** What a move does with the position that it leads to: "you can leave 4". */
  leave: Text;
  /** What leads in to the positions that a player's moves reached, if their numbers can be read off the board. */
  reached: "left" | "stopped" | undefined;
}
