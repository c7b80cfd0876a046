/** The piles. A piece is a button if a move takes it and all after it. */
import type { Position } from "../../src/types.js";
import type { Phrasebook } from "../../src/words/look-up.js";
import { type Described, h } from "../common/dom.js";
import { keepEscape } from "../common/keys.js";
import { pieceView } from "../common/piece.js";
import type { Controller } from "./controller.js";
import { type Game, takenFrom } from "./game.js";
import { say } from "./say.js";

/** The side of a piece's place, in pixels. Below the smallest, a finger would miss it. */
const LARGEST_CELL = 52;
const SMALLEST_CELL = 24;
/** A pile up to this size is always shown whole. */
const LONG_PILE = 15;

export function boardView(controller: Controller, game: Game, phrasebook: Phrasebook): Described {
  const { position, rules, undecided } = game;
  const lang = phrasebook.ours;
  const piles = position?.piles.map((size, pile) =>
    h(
      "div.pile",
      { "data-long": size > LONG_PILE },
      labelView(controller, game, phrasebook, pile),
      piecesView(controller, game, position, pile),
    ),
  );
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && undecided) {
      keepEscape(event);
      controller.offer();
    } else steer(event);
  };
  const props = { part: "board", role: "group", "aria-label": rules, lang, tabindex: 0, onkeydown };
  return h("div.board", props, ...(piles ?? []));
}

function piecesView(controller: Controller, game: Game, position: Position, pile: number): Described {
  const { undecided } = game;
  const size = position.piles[pile];
  const piece = pieceView(controller.settings.piece || (position.game === "beans" ? "bean" : "stone"));
  const least = game.moves.find((move) => move.pile === pile)?.take;

  const placeView = (take: number): Described => {
    // The move that takes from this pile alone comes first, and names the button.
    const moves = game.moves
      .filter((move) => takenFrom(pile, position, move) === take)
      .sort((a, b) => Number(b.pile === pile) - Number(a.pile === pile));
    const [move] = moves;
    const props = {
      "aria-label": move?.text,
      tabindex: take === least ? 0 : -1,
      onclick: (): void => controller.tap({ pile, moves }),
    };
    return h(
      "div.place",
      {
        "data-open": !!move,
        "data-last": take === 1,
        "data-chosen": undecided?.pile === pile && undecided.moves[0] === move,
      },
      piece,
      move && h("button", props, h("small", {}, `${take}`)),
    );
  };
  const standing = [...Array(size).keys()].map((i) => placeView(size - i));
  const trail = (game.trails[pile] ?? []).map((by) => h("div.place", { "data-by": by }, piece));
  return h("div.pieces", {}, ...standing, ...trail);
}

/**
 * A pile's name and size. After a tap that could mean several moves, the tapped pile offers the plain one in their
 * place, and any other pile the move that changes it.
 */
function labelView(
  controller: Controller,
  { position, undecided }: Game,
  phrasebook: Phrasebook,
  pile: number,
): Described {
  const { piles } = position as Position;
  const size = piles[pile];
  const offer = undecided?.moves.find(({ next }) => next.piles[pile] !== size);
  if (!offer) {
    const name = piles.length > 1 && say(phrasebook, "card.pile", `${pile + 1}`);
    return h("p.label", {}, h("small", {}, name), h("b", {}, `${size}`));
  }
  const isTapped = undecided?.pile === pile;
  const label = isTapped
    ? "tiny.justTake"
    : offer.next.piles[pile] > size
      ? "card.mergeHere"
      : "tiny.bothPiles";
  return h(
    "button.label.main",
    { title: offer.text, onclick: () => controller.play(offer) },
    h("small", {}, say(phrasebook, label)),
  );
}

/** The arrows go from button to button, and like Enter and Space are kept from a slide show around the game. */
function steer(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (/Arrow|Enter| /.test(key)) event.stopPropagation();
  if (!/Arrow/.test(key)) return;
  event.preventDefault();
  const buttons = [...(currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(target as HTMLButtonElement);
  const step = /Left|Up/.test(key) ? -1 : 1;
  // From the board itself, any arrow goes to the last piece.
  buttons.at(at < 0 ? -1 : (at + step) % buttons.length)?.focus();
}

/**
 * Gives the pieces the largest size at which all are in sight. A pile that is too long even so shows its end,
 * or the piece that has just been chosen in it.
 */
export function fitPieces(board: HTMLElement): void {
  const piles = [...board.querySelectorAll(".pieces")];
  const overflows = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  for (let cell = LARGEST_CELL; cell >= SMALLEST_CELL; cell -= 2) {
    board.style.setProperty("--cell", `${cell}px`);
    if (![board, ...piles].some(overflows)) return;
  }
  for (const pile of piles) {
    const last = pile.querySelector<HTMLElement>("[data-chosen], [data-last]");
    if (last) pile.scrollTop = last.offsetTop + SMALLEST_CELL - pile.clientHeight;
  }
}
