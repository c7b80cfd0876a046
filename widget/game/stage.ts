/** Joins the controller to a board: what the board is to draw, and the words of play. */
import { describeMove } from "../../src/games/describe.js";
import { after, toMove } from "../../src/games/referee.js";
import type { Move } from "../../src/types.js";
import type { Board, Key, Room, Scene, Wording } from "../boards/board.js";
import { stepPile } from "../boards/choosing.js";
import { boardFor } from "../boards/index.js";
import { capital } from "../common/words.js";
import type { Controller } from "./controller.js";
import { refusal } from "./replies.js";

export interface Stage {
  controller: Controller;
  board: Board;
  scene: Scene;
  words: Wording;
  /** The draft, if it is legal. */
  move: Move | undefined;
}

const WORDING: Wording = {
  idle: { en: "Move…", zh: "走棋…" },
  fewer: { en: "Fewer", zh: "少一些" },
  more: { en: "More", zh: "多一些" },
};

export function stageOf(controller: Controller, room: Room): Stage {
  const { match, now, settings } = controller;
  const { piece, lang } = settings;
  const { start, position = start, turns = [] } = { ...settings.setup, ...match, position: match?.position };
  const { draft, typed = {} } = now;
  const move = draft && !refusal(position, toMove(position, draft)) ? draft : undefined;
  const board = boardFor(settings.board, start);
  const words = { ...WORDING, ...board.words };
  const scene: Scene = {
    start,
    turns,
    firstSide: match?.players[0] === "computer" ? 1 : 0,
    position,
    draft,
    typed,
    left: (move ? after(position, move) : position).piles,
    isOpen: !!controller.open,
    choose: (...choice) => controller.choose(...choice),
    label: (each) => capital(describeMove(position, each, false, scene)[lang]),
    room,
    piece,
    board: board.name,
    lang,
  };
  return { controller, board, scene, words, move };
}

/** Any key chooses the smallest move first, and goes on from there as the board says. */
export function steer({ board, scene, move }: Stage, key: Key): void {
  const { position, draft, isOpen } = scene;
  if (!isOpen) return;
  const next = move ? board.step(scene, move, key) : stepPile(position, draft?.pile ?? -1, draft ? 0 : 1);
  if (next.take > 0 && !refusal(position, next)) scene.choose(next);
}
