/** The piles of a plan: each has its label, its pieces, and the places that choose a move or tell who took them. */
import { indexes } from "../../src/core/piles.js";
import { figure } from "../../src/core/text.js";
import { isLegal } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Move } from "../../src/types.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import { MAX_DRAWN, pieceView } from "../common/piece.js";
import type { Scene } from "./board.js";
import { choiceView, isLost, withAmount } from "./choosing.js";
import { fieldsView, switchView } from "./fields.js";
import { boxProps, em } from "./layout.js";
import type { Plan, Shelf } from "./plan.js";
import { type Token, takenFrom, tokensOf } from "./tokens.js";

export function planView(scene: Scene, { height, scale, shelves, marks = [], props }: Plan): Described {
  const tokens = tokensOf(scene, shelves);
  const piles = shelves.map((shelf, pile) => {
    const isDrawn = scene.position.piles[pile] <= MAX_DRAWN;
    const { ignored = [], aside = [] } = scene.picture ?? {};
    return groupView(
      scene,
      pile,
      { "--cell": em(shelf.cell), "data-dim": [...ignored, ...aside].includes(pile) },
      h(
        "div.box.shelf",
        { ...boxProps(shelf.box), "data-typed": !isDrawn, "data-lit": scene.lit.includes(pile) },
        sizeView(scene, pile),
        !isDrawn && fieldsView(scene, pile, { en: "Amount to take", zh: "拿多少" }),
        switchView(scene, pile),
      ),
      h("div.trays", {}, ...(shelf.trays ?? [])),
      isDrawn && h("div.tokens", {}, ...tokens[pile].map((token) => tokenView(scene, token))),
      isDrawn && h("div", {}, ...placeViews(scene, pile, shelf)),
    );
  });
  const state = {
    "data-alone": shelves.length === 1,
    // Where only some amounts are allowed, the pieces say which.
    "data-numbered": !scene.picture && Object.keys(RULES[scene.start.game].fields).length > 0,
    "--height": em(height),
    "--scale": scale,
  };
  return h("div.plan", { ...state, ...props }, h("div", {}, ...marks), ...piles);
}

/** A pile to a screen reader, which begins with its name and its size. */
export function groupView(scene: Scene, pile: number, props: Props, ...content: Child[]): Described {
  const label = [nameOf(scene, pile), figure(scene.position.piles[pile])].filter(Boolean).join(": ");
  return h("div.pile", { role: "group", "aria-label": label, "data-pile": pile, ...props }, ...content);
}

function nameOf({ position, lang }: Scene, pile: number): string | false {
  return position.piles.length > 1 && RULES[position.game].pileName(pile)[lang];
}

/** The name and the size, and what the draft would make of that. */
export function sizeView(scene: Scene, pile: number): Described {
  const name = nameOf(scene, pile);
  const [size, left] = [scene.position.piles[pile], scene.left[pile]].map(figure);
  const change = left === size ? "" : `→${left}`;
  return h(
    "div.size",
    { "aria-hidden": true, "--letters": (size + change).length },
    name && h("small", {}, name),
    h("span", {}, h("b", {}, size), change),
  );
}

function tokenView({ piece, latest, turns, firstSide }: Scene, { spot, state, from }: Token): Described {
  const side = state === "gone" && latest && (turns.length - 1 + firstSide) % 2;
  const props = { "data-state": state, "data-side": side, "--at": spot, "--from": from };
  return h("span.token", props, pieceView(piece));
}

function placeViews(scene: Scene, pile: number, { spots, places }: Shelf): Described[] {
  const { position, turns, firstSide } = scene;
  const size = position.piles[pile];
  const draft = scene.draft?.pile === pile ? scene.draft : undefined;
  const taking = (take: number): Move => withAmount(position, draft ?? { pile, take }, take);
  const course = [...turns.map((turn) => turn.position.piles), position.piles];

  /** Who took the piece that stood here last, unless it went to another pile. */
  function sideAt(i: number): number | false {
    const turn = course.findLastIndex((piles) => piles[pile] > i);
    const [before, after] = course.slice(turn);
    return (
      turn >= 0 && !!after && i >= before[pile] - takenFrom(pile, before, after) && (turn + firstSide) % 2
    );
  }

  return spots(places).map((spot, i) => {
    const take = size - i;
    const choice = choiceView(scene, taking(take), take === draft?.take);
    // A tap on a piece out of reach chooses as many as it can.
    const reach = (): void => {
      const most = indexes(size + 1).findLast((each) => each < take && isLegal(position, taking(each)));
      if (most) scene.choose(taking(most));
    };
    const isFlagged = isLost(scene, [i + 1]);
    const onclick = scene.isOpen && !choice ? reach : null;
    const props = { "--at": spot, "data-side": sideAt(i), "data-lost": isFlagged, onclick };
    return h("span.place", props, isFlagged && h("b.flag", {}, `${i + 1}`), choice);
  });
}
