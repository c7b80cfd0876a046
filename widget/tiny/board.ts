/** The piles. A piece is a button if a move takes it and all after it. */
import type { Piece } from "../../src/core/pieces.js";
import type { RatedMove } from "../../src/types.js";
import { type Described, h } from "../common/dom.js";
import { pieceView } from "../common/piece.js";
import type { Game, Player } from "./game.js";
import type { Say } from "./words.js";

/** Given the moves that a tap could mean. */
export type Tap = (moves: RatedMove[]) => void;

export function boardView(game: Game, piece: Piece, say: Say, tap: Tap): Described {
  const { position, rules, places, moves, offered } = game;
  const piles = position?.piles ?? [];

  const pileView = (size: number, pile: number): Described => {
    const own = moves.filter((move) => move.pile === pile);
    const placeView = (taker: Player | undefined, i: number): Described => {
      const take = size - i;
      const meant = own.filter((move) => move.take === take);
      const [move] = meant;
      const props = {
        "aria-label": move?.text,
        tabindex: move === own[0] ? 0 : -1,
        onclick: (): void => tap(meant),
      };
      return h(
        "div.place",
        { "data-by": taker, "data-open": !!move, "data-chosen": offered.includes(move) },
        pieceView(piece),
        move && h("button", props, h("small", {}, `${take}`)),
      );
    };

    // A move is offered at the other pile that it changes or, if there is none, at its own.
    const offer =
      offered.find((move) => move.next.piles[pile] !== size && move.pile !== pile) ??
      (offered[0]?.pile === pile && offered[0]);
    const name = piles.length > 1 && say("pile").replace("#", `${pile + 1}`);
    const label = offer
      ? h(
          "button.main",
          { title: offer.text, onclick: () => tap([offer]) },
          say(offer.pile === pile ? "take" : offer.next.piles[pile] > size ? "merge" : "both"),
        )
      : h("p", {}, h("small", {}, name), h("b", {}, `${size}`));
    return h("div.pile", {}, label, h("div", {}, ...places[pile].map(placeView)));
  };

  const props = { part: "board", role: "group", "aria-label": rules, tabindex: 0, onkeydown: steer };
  return h("div.board", props, ...piles.map(pileView));
}

/** The arrows go from button to button, and like Enter and Space are kept from a slide show around the game. */
function steer(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (/Arrow|Enter| /.test(key)) event.stopPropagation();
  if (!/Arrow/.test(key)) return;
  event.preventDefault();
  const buttons = [...(currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(target as HTMLButtonElement);
  buttons.at(at < 0 ? -1 : (at + (/Left|Up/.test(key) ? -1 : 1)) % buttons.length)?.focus();
}

/** The largest pieces, from 52 px down to 24, with which the board need not scroll. */
export function fitPieces(board: HTMLElement): void {
  for (let cell = 52; cell >= 24; cell -= 2) {
    board.style.setProperty("--cell", `${cell}px`);
    if (board.scrollHeight <= board.clientHeight && board.scrollWidth <= board.clientWidth) break;
  }
}
