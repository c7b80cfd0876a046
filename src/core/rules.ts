/** The half of a game that the widget bundles: how it is set up, what is legal, and the words of play. */
import type { Key } from "../words/keys.js";
import type { Phrase, Slots } from "../words/words.js";
import type { PieceName } from "./pieces.js";
import type { Text } from "./text.js";

export const ENDINGS = ["wins", "loses"] as const;

/** What becomes of the player who makes the last move. */
export type Ending = (typeof ENDINGS)[number];

/** What the positions of all games have. */
export interface BasePosition {
  /** An emptied pile stays as 0, so indexes never shift. */
  piles: number[];
  last: Ending;
}

/** What the moves of all games have. */
export interface BaseMove {
  /** The index of the pile to take from. */
  pile: number;
  take: number;
}

/** A game's own field of a position. The schemas, the attributes and the set-up form follow from it. */
export interface Field<T = unknown> {
  /** A whole number from 1, or a set of them. Games that share a field's name share its kind. */
  kind: "whole" | "amounts";
  label: Text;
  /** Its default. A field with none is required, unless it `replaces` another. */
  fallback?(piles: number[]): T;
  /** The field that this one may be given in place of. A position has one of the two, and never both. */
  replaces?: string;
}

/** A game's own field of a move: the index of a pile, a whole number from 0 up to a bound, or `true` if present. */
export type MoveField = "pile" | "whole" | "flag";

/** Why a move is refused. */
export interface Objection {
  /** The field of the move that is at fault, or none if no move is legal. */
  field?: string;
  /** A sentence for the player. */
  says: Phrase;
}

type After<Prefix extends string, Name> = Name extends `${Prefix}${infer Rest}` ? Rest : never;

/** A move, to be told by the phrases `move.KIND` ("take 2"), `you.KIND` ("You took 2.") and `they.KIND`. */
export interface Telling {
  kind: After<"move.", Key>;
  slots: Slots;
}

/** What the last mover does, to be told by the phrases `goal.KIND.…` and `end.….KIND.…`. */
export interface Finish {
  kind: "take" | "move" | "say" | "reach" | "star";
  slots?: Slots;
}

export interface Rules<P extends BasePosition = BasePosition, M extends BaseMove = BaseMove> {
  /** Other names that it is known by, in lower case, each with the defaults that it states. Its own is the phrase `name.GAME`. */
  aliases?: Record<string, Partial<P>>;
  piece: PieceName;
  /** What a form calls `piles`. */
  pilesLabel: Text;

  fields: { [Key in Exclude<keyof P, keyof BasePosition>]: Field<P[Key]> };
  /** No two may start with the same letter, nor any with p or t: a record knows them by that letter. */
  moveFields: { [Key in Exclude<keyof M, keyof BaseMove>]: MoveField };
  /** The default ending. */
  last: Ending;
  /** The default piles. Most games have none. */
  piles?: number[];
  /** The number of piles, if the game fixes it. */
  pileCount?: number;
  /** Whether a pile's place matters. Elsewhere the piles may be told in any order. */
  isOrdered?: true;
  /** Whether its pile is a total that grows towards the `extent`, where in other games the piles shrink. */
  countsUp?: true;
  /** Whether its own fields allow only some amounts. The pieces on a board then say which. */
  limitsAmounts?: true;
  /** Whether a move is only an amount, and a pile's size says all that there is to know. The learner needs that. */
  isLearnable?: true;
  /** The position that the widget and the examples start from. */
  opening: Pick<P, "piles"> & Partial<P>;
  /** Whatever else the game demands of a position. It throws a `Fault`. */
  check?(position: P): void;

  /** How many different amounts can be taken from a pile of this size. */
  countAmounts(position: P, size: number): number;
  /** The most amounts that a pile can offer on this turn or a later one, for a game in which that can grow. */
  mostAmounts?(position: P): number;
  /** The amounts in rising order, by index from 0. */
  amount(position: P, index: number): number;
  /** Fills in the defaults of a caller's move. */
  complete?(move: Partial<M>): Partial<M>;
  /** Checks the game's own fields of a move. The pile exists, but the amount has yet to be checked. */
  objectionTo?(position: P, move: M): Objection | undefined;
  /** The position after a legal move. */
  play(position: P, move: M): P;

  /** The largest sizes in a table of this position. */
  extent(position: P): number[];
  /** The same game, begun with other piles. */
  resize(position: P, piles: number[]): P;

  /** What a move is, in a sentence. */
  rule(position: P): Phrase;
  tell(position: P, move: M): Telling;
  /** A move in signs, where that suits a button better than words do: "+3". */
  brief?(position: P, move: M): Phrase | undefined;
  /** What must be said beside the sizes to name a position that `resize` would not give: "≤ 2". */
  proviso?(position: P): string | undefined;
  finish(position: P): Finish;
  /** Why a finished game is over, if its board does not show that: "Too few are left to take." */
  stuck?(position: P): Phrase | undefined;
  /** What a pile is called in a refusal. */
  pileKind: "pile" | "row" | "step";
  /** A pile by its index: "Pile 1". */
  pileName(pile: number): Phrase;
  /** Where the game stands, in a sentence: "Left: 3, 3, 0." */
  state(position: P): Phrase;
}
