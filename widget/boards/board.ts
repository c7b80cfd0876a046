/** All that the frame knows of a board. */
import type { Piece } from "../../src/core/pieces.js";
import type { Lang, Text } from "../../src/core/text.js";
import type { BoardName } from "../../src/games/boards.js";
import type { Move, Position } from "../../src/types.js";
import type { Described } from "../common/dom.js";

export interface Board {
  /** If the rules and moves have other words on it. */
  name?: BoardName;
  /** Whether it can draw a game that starts here. */
  fits(start: Position): boolean;
  /**
   * Its size may depend on `start` and `room` alone, so that nothing moves during a game. The control that
   * stands for the draft has `data-cursor`: a key sends the focus there, and Enter there makes the move.
   */
  view(scene: Scene): Described;
  /** The draft after a key. The frame ignores one that is illegal. */
  step(scene: Scene, draft: Move, key: Key): Move;
  /** Its own names for the buttons. */
  words?: Partial<Wording>;
}

/** An arrow, or more and fewer. */
export type Key = "Left" | "Right" | "Up" | "Down" | "+" | "-";

/** What a board has to draw. */
export interface Scene {
  start: Position;
  /** The moves so far, each with the position that it was made in. */
  turns: readonly { position: Position; move: Move }[];
  /** 0 or 1: which side, by its colour, moved first. */
  firstSide: number;
  position: Position;
  /** The move being chosen, or the one that the computer is about to make. A typed one may be illegal. */
  draft: Move | undefined;
  typed: Typed;
  /** The piles after the draft, if it is legal. */
  left: number[];
  /** Whether a person is to move. */
  isOpen: boolean;
  choose(draft: Move | undefined, typed?: Typed): void;
  /** A move as a button names it: "Take 2 from pile 1". */
  label(move: Move): string;
  room: Room;
  piece: Piece;
  /** With `piece`, this makes a scene the `Voice` of its words. */
  board?: BoardName;
  lang: Lang;
}

/** The text in the draft's fields, where it was typed. */
export type Typed = Partial<Record<keyof Move, string>>;

/** In em. A board that cannot fit with cells of `least` grows taller. */
export interface Room {
  width: number;
  height: number;
  least: number;
  most: number;
}

export interface Wording {
  /** The main button before a move is chosen, and the two beside it. */
  idle: Text;
  fewer: Text;
  more: Text;
}
