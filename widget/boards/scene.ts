/** The way in to the boards: make a scene, then draw it, speak of it, or steer its draft. */
import { indexes } from "../../src/core/piles.js";
import { BOARD_NAMES, type BoardName } from "../../src/games/boards.js";
import { deedPhrase, movePhrase, statePhrase } from "../../src/games/phrases.js";
import { after, toMove } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Move, VoiceRequest } from "../../src/types.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import type { Phrase } from "../../src/words/words.js";
import { type Described, h, type Props } from "../common/dom.js";
import { FREE_ROOM } from "../common/fit.js";
import { refusal } from "../common/refusal.js";
import { capital } from "../common/words.js";
import type { Board, Key, Made, Scene, Wording } from "./board.js";
import { stepPile } from "./choosing.js";
import { grid } from "./grid.js";
import { line } from "./line.js";
import { numbers, piles } from "./piles.js";
import { pins } from "./pins.js";
import { stairs } from "./stairs.js";

const BOARDS: Record<BoardName, Board> = { piles, grid, line, pins, stairs };

const WORDING: Wording = {
  idle: () => "button.move",
  fewer: "button.fewer",
  more: "button.more",
  leave: { en: "leave", zh: "留给对方" },
  reached: "stopped",
};

/** What a scene is made from. With only the required fields, the board stands still at its start. */
export type SceneOptions = Pick<Scene, "start" | "piece" | "lang"> & Partial<Scene>;

/** The board is the one asked for if it can draw this game, else another of the game's, else none. */
export function sceneOf(options: SceneOptions): Scene {
  const { start, turns = [], draft, lang, piece, words = BUILT_IN[lang] } = options;
  const latest = turns.at(-1);
  const { position = latest ? after(latest.position, latest.move) : start } = options;
  const move = draft && !refusal(position, toMove(position, draft)) ? draft : undefined;
  const board = [options.board, ...BOARD_NAMES[start.game]].find(
    (name) => name && BOARDS[name].fits(start) && BOARDS[name].fits(position),
  );
  const scene: Scene = {
    firstSide: 0,
    latest,
    picture: undefined,
    lit: [],
    isOpen: false,
    choose(): void {},
    room: FREE_ROOM,
    ...options,
    words: words.about(piece),
    board,
    turns,
    position,
    draft,
    typed: options.typed ?? {},
    move,
    left: (move ? after(position, move) : position).piles,
    label: (each) => capital(words.say(tell(scene, each))),
  };
  return scene;
}

/** The board of a scene, or of anything else that names one. */
export function boardOf({ board }: Pick<Scene, "board">): Board {
  return board ? BOARDS[board] : numbers;
}

/** With no scene it only keeps its room. `below` shares that room. */
export function boardView(scene: Scene | undefined, props?: Props, below?: Described): Described {
  return h(
    "div.board",
    { part: "board", ...props },
    h("div.room", {}, scene && boardOf(scene).view(scene), below),
  );
}

/** Whether an explanation's picture would be large enough to see. */
export function canPicture(scene: Scene): boolean {
  return boardOf(scene).canPicture?.(scene.position) ?? true;
}

/** Whether a move can only be typed, as nothing is drawn to choose it on. */
export function isTyped(scene: Scene): boolean {
  return boardOf(scene).isTyped?.(scene.position) ?? false;
}

/** The indexes of the piles, in the order in which the reader sees them. */
export function pileOrder(scene: Scene): number[] {
  return boardOf(scene).pileOrder?.(scene) ?? indexes(scene.position.piles.length);
}

export function wordingOf(scene: Pick<Scene, "board">): Wording {
  return { ...WORDING, ...boardOf(scene).wording };
}

/** What a request adds for its words to suit the scene. The usual is left out, so that replies are shared in caches. */
export function voiceOf(scene: Scene): VoiceRequest {
  const { board, piece, start } = scene;
  return {
    board: boardOf(scene).hasOwnVoice ? board : undefined,
    piece: piece === RULES[start.game].piece ? undefined : piece,
  };
}

/** A move as the reader sees it, in the position after so many turns. */
function asSeen(scene: Scene, move: Move, turn: number): Made {
  const { position = scene.position } = scene.turns[turn] ?? {};
  return boardOf(scene).restate?.(scene, move, turn) ?? { position, move };
}

/** "take 2 from pile 1": a move in the position after so many turns, by default the present one. */
export function tell(scene: Scene, move: Move, turn = scene.turns.length): Phrase {
  const seen = asSeen(scene, move, turn);
  return movePhrase(seen.position, seen.move, scene);
}

/** "You took 2 from pile 1." Anyone else is given by their name. */
export function tellDeed(scene: Scene, by: "you" | Phrase, move: Move, turn = scene.turns.length): Phrase {
  const seen = asSeen(scene, move, turn);
  return deedPhrase(by, seen.position, seen.move, scene);
}

/** "Left: 3, 3, 0." */
export function stateOf(scene: Scene): Phrase {
  return boardOf(scene).state?.(scene) ?? statePhrase(scene.position, scene);
}

/** With no legal draft, any key chooses the smallest move. From there the keys go on as the board says. */
export function steer(scene: Scene, key: Key): void {
  const { position, draft, move } = scene;
  if (!scene.isOpen) return;
  const smallest = (): Move => (draft ? stepPile(position, draft.pile, 0) : stepPile(position, -1, 1));
  const next = move ? boardOf(scene).step(scene, move, key) : smallest();
  if (next.take > 0 && !refusal(position, next)) scene.choose(next);
}
