/** The piles of a plan: each has its label, its pieces, and the places that choose a move or tell who took them. */
import { indexes, sum } from "../../src/core/piles.js";
import { isLegal } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Move } from "../../src/types.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import { MAX_DRAWN, pieceView } from "../common/piece.js";
import type { Scene } from "./board.js";
import { choiceView, isFlagged, withAmount } from "./choosing.js";
import { fieldsView, switchView } from "./fields.js";
import { typeOf, wordsThatFit } from "./labels.js";
import { boxProps, em } from "./layout.js";
import { isLeftOut, type Plan, type Shelf } from "./plan.js";
import { type Token, takenFrom, tokensOf } from "./tokens.js";
import { courseOf, sideOf } from "./trail.js";

/** A cell has room for a piece and its amount if it is this many times the smallest type. */
const NUMBERED_FROM = 1.8;

export function planView(scene: Scene, { height, labels, shelves, marks = [], props }: Plan): Described {
  const { smallestType } = scene.room;
  const hasWords = wordsThatFit(scene, labels);
  const isAlone = shelves.length === 1;
  const tokens = tokensOf(scene, shelves);
  const piles = shelves.map((shelf, pile) => {
    const isDrawn = scene.position.piles[pile] <= MAX_DRAWN;
    return groupView(
      scene,
      pile,
      { "--cell": em(shelf.cell), "data-dim": isLeftOut(scene, pile) },
      h(
        "div.box.shelf",
        { ...boxProps(shelf.box), "data-typed": !isDrawn, "data-lit": scene.lit.includes(pile) },
        hasWords.name || isAlone || !isDrawn ? sizeView(scene, pile) : crampedSizeView(scene, pile),
        !isDrawn && fieldsView(scene, pile, "board.amountToTake"),
        switchView(scene, pile, hasWords.switch),
      ),
      h("div.trays", {}, ...(shelf.trays ?? [])),
      isDrawn && h("div.tokens", {}, ...tokens[pile].map((token) => tokenView(scene, token))),
      isDrawn && h("div", {}, ...placeViews(scene, pile, shelf)),
    );
  });
  const { limitsAmounts } = RULES[scene.start.game];
  const state = {
    "data-alone": isAlone,
    "data-numbered": !scene.picture && limitsAmounts && shelves[0].cell >= NUMBERED_FROM * smallestType,
    "--height": em(height),
    "--scale": labels.scale,
    "--switch-width": em(labels.switchWidth / typeOf(scene, labels.scale)),
  };
  return h("div.plan", { ...state, ...props }, h("div", {}, ...marks), ...piles);
}

/** A pile as a group, which a screen reader introduces by its name and its size. */
export function groupView(scene: Scene, pile: number, props: Props, ...content: Child[]): Described {
  const label = [nameOf(scene, pile), scene.words.figure(scene.position.piles[pile])]
    .filter(Boolean)
    .join(": ");
  return h("div.pile", { role: "group", "aria-label": label, "data-pile": pile, ...props }, ...content);
}

function nameOf({ position, words }: Scene, pile: number): string | false {
  return position.piles.length > 1 && words.say(RULES[position.game].pileName(pile));
}

/** The name and the size, and what the draft would make of that. */
export function sizeView(scene: Scene, pile: number): Described {
  const name = nameOf(scene, pile);
  const [size, left] = [scene.position.piles[pile], scene.left[pile]].map((each) => scene.words.figure(each));
  const change = left === size ? "" : `→${left}`;
  return h(
    "div.size",
    { "aria-hidden": true, "--letters": (size + change).length },
    name && h("small", {}, h("bdi", {}, name)),
    h("span", {}, h("b", {}, size), change),
  );
}

/** Where the name has no room: "3: 12". */
function crampedSizeView({ position }: Scene, pile: number): Described {
  return h(
    "div.size.cramped",
    { "aria-hidden": true },
    `${pile + 1}: `,
    h("b", {}, `${position.piles[pile]}`),
  );
}

function tokenView(scene: Scene, { spot, state, from }: Token): Described {
  const side = state === "gone" && sideOf(scene, scene.turns.length - 1);
  const props = { "data-state": state, "data-side": side, "--at": spot, "--from": from };
  return h("span.token", props, pieceView(scene.piece));
}

/** A place is where a piece stands or once stood. A tap on it chooses that piece and all after it. */
function placeViews(scene: Scene, pile: number, { spots, places }: Shelf): Described[] {
  const { position } = scene;
  const size = position.piles[pile];
  const draft = scene.draft?.pile === pile ? scene.draft : undefined;
  const taking = (take: number): Move => withAmount(position, draft ?? { pile, take }, take);
  const course = courseOf(scene);

  return spots(places).map((spot, place) => {
    const take = size - place;
    const choice = choiceView(scene, taking(take), take === draft?.take);
    // A tap on a piece out of reach chooses as many as it can.
    const chooseMost = (): void => {
      const most = indexes(size + 1).findLast((each) => each < take && isLegal(position, taking(each)));
      if (most) scene.choose(taking(most));
    };
    // A piece of the only pile is flagged if the position is lost with just the pieces up to it.
    const upToHere = position.piles.map((each, i) => (i === pile ? place + 1 : each));
    const isLost = take > 0 && size === sum(position.piles) && isFlagged(scene, upToHere);
    const props = {
      "--at": spot,
      "data-side": sideOf(scene, turnThatTook(course, pile, place)),
      "data-lost": isLost,
      onclick: scene.isOpen && !choice ? chooseMost : null,
    };
    return h("span.place", props, isLost && h("b.flag", {}, `${place + 1}`), choice);
  });
}

/** The turn that took the last piece to stand in a place; or −1 if that is still there, or went to another pile. */
function turnThatTook(course: number[][], pile: number, place: number): number {
  const turn = course.findLastIndex((piles) => piles[pile] > place);
  const [before, after] = [course[turn], course[turn + 1]];
  const wasTaken = before && after && place >= before[pile] - takenFrom(pile, before, after);
  return wasTaken ? turn : -1;
}
