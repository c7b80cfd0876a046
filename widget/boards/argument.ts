/** An explanation as a board shows it, a step at a time. */
import type { Formula, Picture } from "../../src/core/explanation.js";
import { after, toMove } from "../../src/games/referee.js";
import { isWhole } from "../../src/input/numbers.js";
import type { AnalysisReply, AnalysisRequest, Move, Position, Step, Table } from "../../src/types.js";
import type { Described } from "../common/dom.js";
import { readFormula } from "../common/formula.js";
import { refusal } from "../common/refusal.js";
import { tableView } from "../common/table.js";
import type { Made, Scene } from "./board.js";
import { canPicture, pileOrder, type SceneOptions, voiceOf } from "./scene.js";

export interface Argument {
  slides: Slide[];
  tables: Table[];
  formula: Formula;
  /** The index of the slide on show. */
  at: number;
}

/** A step, with all that it keeps from those before it. */
interface Slide extends Pick<Step, "text" | "stage" | "piles" | "cells" | "picture"> {
  /** The moves that the argument has made, and the one that it shows as chosen. */
  made: Made[];
  move: Move | undefined;
}

/** What to ask `/analysis` about a scene, and how to read its reply. */
export interface Inquiry {
  request: AnalysisRequest;
  read(reply: AnalysisReply): Argument | false;
}

/** The request lists the piles as they stand on the board, so that the words and the tables do too. */
export function inquiryOf(scene: Scene): Inquiry {
  const { position, lang } = scene;
  const order = pileOrder(scene);
  const piles = order.map((pile) => position.piles[pile]);
  return {
    request: { ...position, piles, lang, ...voiceOf(scene) },
    read: (reply) => readArgument(position, reply, order),
  };
}

/**
 * It fails if the reply is garbled, so that nothing does later in the middle of drawing. `order` has, for each
 * pile of the request, its index in `start`.
 */
function readArgument(start: Position, reply: AnalysisReply, order: number[]): Argument | false {
  const { tables, steps = [], formula } = reply.explanation;
  let position = start;
  let made: Made[] = [];
  let pending: Move | undefined;
  let picture: Picture | undefined;
  const slides = steps.map((step): Slide => {
    if (step.position && pending) {
      made = [...made, { position, move: pending }];
      position = after(position, pending);
      pending = undefined;
    }
    const { text, stage, cells } = step;
    const piles = step.piles.map((pile) => order[pile]);
    const move = step.move && toMove(position, { ...step.move, pile: order[step.move.pile] });
    pending = move ?? pending;
    picture = step.picture ?? picture;
    if (typeof text !== "string" || (move && refusal(position, move)) || !isSound(picture ?? {}))
      throw new TypeError("A step is garbled.");
    return { text, stage, piles, cells: cells.map((cell) => ({ ...cell })), picture, made, move };
  });
  const argument = { slides, tables, formula: readFormula(formula), at: 0 };
  // Drawing the tables once finds any that is garbled.
  tableViews(argument);
  return slides.length > 0 && argument;
}

function isSound(picture: Picture): boolean {
  const { pinned = 0, round = 1, parts = [], values = [], lost = [], ignored = [], aside = [] } = picture;
  const counts = [pinned, ...values, ...lost.flat(), ...ignored, ...aside];
  return [round, ...parts].every((n) => isWhole(n, 1)) && counts.every((n) => isWhole(n, 0));
}

/** The scene with the slide's marks. A move that the reader is trying takes the place of the argument's own. */
export function marked(scene: Scene, { slides, at }: Argument): SceneOptions {
  const { made, move, piles, picture } = slides[at];
  const seen = { ...scene, latest: undefined, picture: canPicture(scene) ? picture : undefined };
  if (scene.draft) return { ...seen, picture: seen.picture && { ...seen.picture, aside: undefined } };
  const turns = [...scene.turns, ...made];
  const isMade = made.length > 0;
  const moved = isMade && { turns, latest: made.at(-1), position: undefined, isOpen: false };
  return { ...seen, ...moved, draft: move, lit: piles };
}

/** The move that the argument has found so far. */
export function foundMove({ slides, at }: Argument): Move | undefined {
  return slides[at].made[0]?.move ?? slides.slice(0, at + 1).findLast(({ move }) => move)?.move;
}

/** Whether the argument is too long for words alone, and has no picture that can be drawn. */
export function needsTables(scene: Scene, { slides, tables }: Argument): boolean {
  const isDrawn = slides.length < 4 || slides.some(({ picture }) => picture);
  return tables.length > 0 && !(isDrawn && canPicture(scene));
}

/** A table stays until a step speaks of another, with the cells that it speaks of lit. The last has them all. */
export function tableViews({ slides, tables, at }: Argument): Described[] {
  const spoken = slides.slice(0, at + 1).findLast(({ cells }) => cells.length > 0)?.cells ?? [{ table: 0 }];
  return tables.map((table, index) => {
    const view = tableView(table, (row, column) => ({
      "data-lit": slides[at].cells.some(
        (cell) => cell.table === index && cell.row === row && cell.column === column,
      ),
    }));
    view.props["data-later"] = at < slides.length - 1 && !spoken.some((cell) => cell.table === index);
    return view;
  });
}
