/** Choosing a move, as every board does it. */
import { areSame, indexes } from "../../src/core/piles.js";
import { amountAt, amountIndex, choices, isLegal, toMove } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import { type Child, h, type Props } from "../common/dom.js";
import type { Key, Scene } from "./board.js";

/**
 * The button that lies over a piece or a square, if a person can make that move now. Unless one tap makes the
 * move, it chooses it, and pressed again drops the choice.
 */
export function choiceView(scene: Scene, move: Move, isChosen: boolean, props?: Props): Child {
  if (!scene.isOpen || !isLegal(scene.position, move)) return undefined;
  // Each pile is one stop for Tab: its chosen move, or else its smallest. The arrows do the rest.
  const isSmallest = move.take === amountAt(scene.position, 0);
  const isTabStop = isChosen || (isSmallest && scene.draft?.pile !== move.pile);
  return h("button.choice", {
    "data-take": move.take,
    "aria-label": scene.label(move),
    "aria-pressed": scene.play ? undefined : isChosen,
    "data-cursor": isChosen,
    tabindex: isTabStop ? 0 : -1,
    onclick: () => (scene.play ? scene.play(move) : scene.choose(isChosen ? undefined : move)),
    onkeydown(event: KeyboardEvent): void {
      if (isChosen || !event.key.startsWith("Arrow")) return;
      // An arrow goes on from the piece that has the focus; sideways, choosing that piece is its whole step.
      scene.choose(move);
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") event.preventDefault();
    },
    ...props,
  });
}

/** 1 for "+" and for the arrows that go forwards on this board, and −1 for the other keys. */
export function directionOf(key: Key, ...forwards: Key[]): number {
  return key === "+" || forwards.includes(key) ? 1 : -1;
}

/** The smallest amount from the pile that is `by` further on, going round those that have a move. Pile −1 is before the first. */
export function stepPile(position: Position, pile: number, by: number): Move {
  const piles = indexes(position.piles.length).filter((each) => choices(position, each) > 0);
  const next = piles.at((piles.indexOf(pile) + by) % piles.length);
  return toMove(position, { pile: next, take: amountAt(position, 0) });
}

/** The next larger or smaller amount. The rest of the draft stays for as long as it is legal. */
export function stepAmount(position: Position, draft: Move, by: number): Move {
  return withAmount(position, draft, amountAt(position, amountIndex(position, draft) + by));
}

/** The draft with another amount. It loses its other fields if they no longer suit. */
export function withAmount(position: Position, draft: Move, take: number): Move {
  const kept = { ...draft, take };
  return isLegal(position, kept) ? kept : toMove(position, { pile: draft.pile, take });
}

/** Whether the picture flags these piles as lost. */
export function isFlagged({ picture }: Scene, piles: number[]): boolean {
  return !!picture?.lost?.some((lost) => areSame(lost, piles));
}
