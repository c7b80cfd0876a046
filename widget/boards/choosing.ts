/** Choosing a move, as every board does it. */
import { indexes } from "../../src/core/piles.js";
import { amountAt, amountIndex, choices, isLegal, toMove } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import { type Child, h, type Props } from "../common/dom.js";
import type { Scene } from "./board.js";

/**
 * The button that lies over a piece or a square, if a person can make that move now. Unless one tap makes the
 * move, it chooses it, and pressed again drops the choice.
 */
export function choiceView(scene: Scene, move: Move, isChosen: boolean, props?: Props): Child {
  if (!scene.isOpen || !isLegal(scene.position, move)) return undefined;
  return h("button.choice", {
    "data-take": move.take,
    "aria-label": scene.label(move),
    "aria-pressed": scene.play ? undefined : isChosen,
    "data-cursor": isChosen,
    // Each pile is one stop for Tab, and the arrows do the rest.
    tabindex:
      isChosen || (scene.draft?.pile !== move.pile && move.take === amountAt(scene.position, 0)) ? 0 : -1,
    onclick: () => (scene.play ? scene.play(move) : scene.choose(isChosen ? undefined : move)),
    onkeydown(event: KeyboardEvent): void {
      if (isChosen || !event.key.startsWith("Arrow")) return;
      // An arrow goes on from the piece that has the focus; sideways, choosing that piece is its whole step.
      scene.choose(move);
      if (/Left|Right/.test(event.key)) event.preventDefault();
    },
    ...props,
  });
}

/** The smallest amount from the next pile that has a move, or the previous; from −1, the first. */
export function stepPile(position: Position, pile: number, by: number): Move {
  const piles = indexes(position.piles.length).filter((each) => choices(position, each) > 0);
  const next = piles.at((piles.indexOf(pile) + by) % piles.length);
  return toMove(position, { pile: next, take: amountAt(position, 0) });
}

/** The next larger or smaller amount. The rest of the draft stays for as long as it is legal. */
export function stepAmount(position: Position, draft: Move, by: number): Move {
  return withAmount(position, draft, amountAt(position, amountIndex(position, draft) + by));
}

export function withAmount(position: Position, draft: Move, take: number): Move {
  const kept = { ...draft, take };
  return isLegal(position, kept) ? kept : toMove(position, { pile: draft.pile, take });
}

/** Whether the picture flags these piles as lost. */
export function isLost({ picture }: Scene, piles: number[]): boolean {
  return !!picture?.lost?.some((lost) => `${lost}` === `${piles}`);
}
