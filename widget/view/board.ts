/** The piles. It knows no game: a draft is shown by comparing the position with the one it would leave. */
import { after, amountAt, choices, isLegal } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import { toWhole } from "../../src/input/spelling.js";
import { describeMove, TERMS } from "../../src/words/index.js";
import type { Controller } from "../controller.js";
import { toMove } from "../draft.js";
import type { Match } from "../match.js";
import { WORDS } from "../words/index.js";
import { button } from "./button.js";
import { type Child, type Described, h } from "./dom.js";
import { MAX_DRAWN, pieceView } from "./piece.js";

interface Pile {
  game: Controller;
  match: Match;
  pile: number;
  size: number;
  /** Its size after the drafted move. */
  left: number;
}

export function boardView(game: Controller, match: Match): Described {
  const { position, start } = match;
  const { piles } = position;
  const { move } = game;
  const left = (move ? after(position, move) : position).piles;
  const { fields, pairing } = RULES[position.game];

  const props = {
    part: "board",
    "data-single": piles.length === 1,
    "data-paired": !!pairing,
    // Where only some amounts are allowed, the pieces say which.
    "data-numbered": !!fields,
    "data-crowded": start.piles.some((size) => size > 35),
  };
  return h(
    "div.board",
    props,
    ...piles.map((size, pile) => pileView({ game, match, pile, size, left: left[pile] })),
  );
}

function pileView(view: Pile): Described {
  const { game, match, pile, size, left } = view;
  const name = match.start.piles.length > 1 && TERMS[game.settings.lang].pile(pile);
  const isDrawn = size <= MAX_DRAWN;
  return h(
    isDrawn ? "div.pile" : "div.pile.huge",
    { role: "group", "aria-label": name ? `${name}: ${size}` : size, "data-pile": pile },
    h(
      "div",
      { "aria-hidden": true },
      name && h("small", {}, name),
      h("b", {}, `${size}`),
      left !== size && h("span.left", {}, `→${left}`),
    ),
    isDrawn ? piecesView(view) : amountView(view),
    pairingView(view),
  );
}

/** Pieces go from the right-hand end and leave their places empty, so that nothing shifts under a thumb. */
function piecesView({ game, match, pile, size, left }: Pile): Described {
  const { position } = match;
  const { lang } = game.settings;
  const { open } = game;
  const chosen = open && game.now.draft?.pile === pile ? game.now.draft.take : undefined;
  const taken = Math.min(game.move?.take ?? 0, size - left);
  const sizes = [size, ...match.turns.map((turn) => turn.from.piles[pile])];
  const places = Math.max(Math.min(left, MAX_DRAWN), ...sizes.filter((held) => held <= MAX_DRAWN));
  const allows = (take: number): boolean => isLegal(position, { pile, take });
  const tabStop = chosen && allows(chosen) ? chosen : amountAt(position, 0);

  const place = (_: unknown, i: number): Described => {
    const take = size - i;
    const state =
      take < 1 ? (i < left ? "coming" : "gone") : take <= taken ? "taken" : i < left ? "" : "moved";
    if (!open || !allows(take)) {
      // A tap on a piece out of reach takes as many as it can.
      const onclick = (): void => {
        let most = take;
        while (most > 0 && !allows(most)) most--;
        if (most > 0) game.choose({ pile, take: most });
      };
      return h("span", { class: `place ${state}`, onclick }, pieceView(position));
    }
    const props = {
      type: "button",
      class: `place ${state}`,
      "data-take": take,
      "aria-label": WORDS[lang].take(describeMove(position, { pile, take }, lang)),
      "aria-pressed": take === chosen,
      tabindex: take === tabStop ? 0 : -1,
      onclick: (event: MouseEvent): void =>
        game.choose(take === chosen && event.detail < 2 ? undefined : { pile, take }),
    };
    return h("button", props, pieceView(position));
  };
  return h("div.pieces", {}, ...Array.from({ length: places }, place));
}

function amountView({ game, match: { position }, pile }: Pile): Described {
  const draft = game.now.draft?.pile === pile ? game.now.draft : undefined;
  const count = choices(position, pile);
  const input = h("input", {
    inputmode: "numeric",
    placeholder: count > 0 ? `${amountAt(position, 0)}–${amountAt(position, count - 1)}` : undefined,
    readonly: !game.open || count === 0,
    "aria-invalid": !!draft && !game.move,
    value: draft ? (draft.text ?? `${draft.take}`) : "",
    oninput(event: Event): void {
      const text = (event.target as HTMLInputElement).value;
      const take = toWhole(text);
      game.choose(text ? { pile, take: typeof take === "number" ? take : 0, text } : undefined);
    },
  });
  return h("label", {}, WORDS[game.settings.lang].amount, input);
}

/** Beside each pile that the drafted move could bring in, a switch that does so. */
function pairingView({ game, match: { position }, pile }: Pile): Child {
  const { draft } = game.now;
  const terms = TERMS[game.settings.lang];
  const offer = terms.games[position.game].pairing?.offer;
  if (!offer || !draft || !game.open || !toMove(position, { ...draft, other: pile })) return undefined;
  const isOn = draft.other === pile;
  return button(".pair", offer, () => game.choose({ ...draft, other: isOn ? undefined : pile }), {
    "aria-pressed": isOn,
    "aria-label": `${offer}: ${terms.pile(pile)}`,
  });
}
