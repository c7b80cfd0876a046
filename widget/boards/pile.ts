/** One pile, on any board that has piles. A draft is shown by comparing its size with what would be left. */
import { indexes, largest } from "../../src/core/piles.js";
import { figure, type Text } from "../../src/core/text.js";
import { choices, isLegal, toMove } from "../../src/games/referee.js";
import { type MoveFieldName, RULES } from "../../src/games/rules.js";
import { toWhole } from "../../src/input/numbers.js";
import type { Move } from "../../src/types.js";
import { type Child, type Described, h, type Props } from "../common/dom.js";
import { MAX_DRAWN, pieceView } from "../common/piece.js";
import type { Scene } from "./board.js";
import { choiceView, withAmount } from "./choosing.js";
import { cellFor, em } from "./layout.js";

/** What the control for each field of a move is called. */
export const FIELD_LABELS: Record<MoveFieldName, Text> = {
  mergeInto: { en: "Merge here", zh: "并入这堆" },
  both: { en: "From both", zh: "两堆都拿" },
  at: { en: "Pins to skip", zh: "跳过几个" },
};

export function pileName({ position, lang }: Scene, pile: number): string {
  return RULES[position.game].pileName(pile)[lang];
}

/** A pile's group, which begins with its name and its size. */
export function pileView(scene: Scene, pile: number, props: Props, ...content: Child[]): Described {
  const { piles } = scene.position;
  const size = figure(piles[pile]);
  const left = figure(scene.left[pile]);
  const name = piles.length > 1 && pileName(scene, pile);
  return h(
    "div.pile",
    { role: "group", "aria-label": name ? `${name}: ${size}` : size, "data-pile": pile, ...props },
    h(
      "div.size",
      { "aria-hidden": true },
      name && h("small", {}, name),
      h("b", {}, size),
      left !== size && h("span", {}, `→${left}`),
    ),
    ...content,
  );
}

/**
 * Pieces go from the end and leave their places empty. The box keeps its size, so a pile that outgrows it
 * has smaller pieces.
 */
export function piecesView(
  scene: Scene,
  pile: number,
  width: number,
  height: number,
  cell: number,
): Described {
  const { position, turns } = scene;
  const size = position.piles[pile];
  const left = scene.left[pile];
  const held = turns.map((turn) => turn.position.piles[pile]);
  const places = largest([size, left, ...held].filter((count) => count <= MAX_DRAWN));
  const draft = scene.draft?.pile === pile ? scene.draft : undefined;
  const taken = Math.min(scene.draft?.take ?? 0, size - left);
  const taking = (take: number): Move => withAmount(position, draft ?? { pile, take }, take);

  const place = (i: number): Described => {
    const take = size - i;
    const state =
      take < 1 ? (i < left ? "coming" : "gone") : take <= taken ? "taken" : i < left ? "" : "moved";
    const choice = choiceView(scene, taking(take), take === draft?.take);
    // A tap on a piece out of reach takes as many as it can.
    const reach = (): void => {
      const most = indexes(size + 1).findLast((each) => each < take && isLegal(position, taking(each)));
      if (most) scene.choose(taking(most));
    };
    const props = {
      class: `place ${state}`,
      "data-landed": take > 0 && i >= (held.at(-1) ?? size),
      onclick: choice ? null : reach,
    };
    return h("span", props, pieceView(scene.piece), choice);
  };
  const props = {
    "--width": em(width),
    "--height": em(height),
    "--cell": em(cellFor(places, width + 0.01, height + 0.01, cell)),
  };
  return h("div.pieces", props, ...indexes(places).map(place));
}

/** For a pile too big to draw: a box to type each of the move's numbers in. */
export function fieldsView(scene: Scene, pile: number, amountLabel: Text): Described {
  const { position, lang } = scene;
  const draft = scene.draft?.pile === pile ? scene.draft : undefined;
  const typed = draft ? scene.typed : {};
  const field = (name: keyof Move, label: Text): Described =>
    h("input", {
      "aria-label": label[lang],
      "aria-invalid": !!draft && !isLegal(position, draft),
      "data-cursor": !!draft,
      inputmode: "numeric",
      placeholder: label[lang],
      readonly: !scene.isOpen || choices(position, pile) === 0,
      value: typed[name] ?? `${draft?.[name] || ""}`,
      oninput({ target }: { target: HTMLInputElement }): void {
        const value = toWhole(target.value || 0);
        const move = { pile, take: 0, ...draft, [name]: typeof value === "number" ? value : Number.NaN };
        scene.choose(toMove(position, move), { ...typed, [name]: target.value });
      },
    });
  const others = moveFields(scene, "whole").map((name) => field(name, FIELD_LABELS[name]));
  return h("div.row.fields", {}, ...others, field("take", amountLabel));
}

/** The game's own fields of a move that are of these kinds. */
export function moveFields({ position }: Scene, ...kinds: string[]): MoveFieldName[] {
  const fields = RULES[position.game].moveFields;
  return (Object.keys(fields) as MoveFieldName[]).filter((name) => kinds.includes(`${fields[name]}`));
}
