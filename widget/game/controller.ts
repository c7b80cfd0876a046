/** The game as it is played: turns, help and failures. It knows no game and nothing of the DOM. */

import { LEVELS } from "../../src/core/levels.js";
import { MAX_SEED } from "../../src/core/limits.js";
import type { Lang } from "../../src/core/text.js";
import { toMove } from "../../src/games/referee.js";
import { type Control, type GameSetup, mayBeCostly } from "../../src/setup/game.js";
import type { Move, Play, Position } from "../../src/types.js";
import { type Phrase, phrase, type Words } from "../../src/words/words.js";
import { type Argument, inquiryOf } from "../boards/argument.js";
import type { Scene, Typed } from "../boards/board.js";
import { FormulaPane } from "../boards/formula-pane.js";
import { sceneOf } from "../boards/scene.js";
import { isEqual } from "../common/equal.js";
import type { Player } from "../common/history.js";
import { refusal } from "../common/refusal.js";
import { Runner } from "../common/runner.js";
import type { Ask } from "../common/service.js";
import type { Emit, Help } from "./events.js";
import { Match, type Played } from "./match.js";
import { type Rated, readDealt, readRated } from "./replies.js";

/** The computer waits at least this long, then marks its move for this long before making it. */
const THINK_MS = 350;
const SHOW_MS = 750;

/** After a change to one of these, help that is open or on its way may be in the wrong words, or not on offer. */
const HELP_DEPENDS_ON = ["api", "lang", "board", "piece", "controls"] as const;

export interface Settings extends GameSetup {
  /** The language of explanations. */
  lang: Lang;
  words: Words;
  api: string | undefined;
}

export interface Host {
  ask: Ask;
  emit: Emit;
  render(): void;
}

/** What belongs to the present turn alone, and goes when the position changes. */
export interface Moment {
  /** The move being chosen, or the one that the computer is about to make. */
  draft?: Move;
  typed?: Typed;
  hint?: Rated;
  why?: Argument;
  /** The turn that has just been taken back, and whether it was the one that lost the game. */
  undone?: { turn: Played; wasSlip: boolean };
  /** After a loss: the last turn at which the visitor could have won, if there was one. */
  review?: { slip: Played | undefined };
}

export class Controller {
  settings: Settings;
  /** Absent while a random position is being dealt. */
  match: Match | undefined;
  now: Moment = {};
  /** Whatever the game is waiting for, and why that failed if it did. */
  readonly runner: Runner = new Runner(() => this.#show());
  readonly formulaPane: FormulaPane;
  readonly #host: Host;
  #players: Player[];
  /** How many games this set-up has had. */
  #games = 0;
  #isPaused = true;
  #hasBegun = false;
  /** Whether the visitor could win from a position, as far as the replies so far have told. */
  readonly #winnable = new WeakMap<Position, boolean>();

  /** Nothing happens until `configure`. */
  constructor(settings: Settings, host: Host) {
    this.settings = settings;
    this.#players = settings.beginning.players;
    this.#host = host;
    this.formulaPane = new FormulaPane(host.ask, () => this.#show());
  }

  /** The game, if it is waiting for a person's move. */
  get open(): Match | undefined {
    const { match } = this;
    return match && match.mover !== "computer" && !match.winner ? match : undefined;
  }

  /** Until the visitor has moved, the other side may start instead. A deal is winnable only as it was dealt. */
  get canSwapSides(): boolean {
    const { match, now } = this;
    const { deal, moves, players } = this.settings.beginning;
    const isUntouched = match?.humanTurns.length === 0 && !match.isLookingBack && !now.undone?.wasSlip;
    return this.offers("new") && players.includes("computer") && !deal && moves.length === 0 && isUntouched;
  }

  /** The game as a board is given it. */
  get scene(): Scene {
    const { match } = this;
    const { board, piece, lang, words, beginning } = this.settings;
    return sceneOf({
      board,
      piece,
      lang,
      words,
      start: match?.start ?? beginning.start,
      turns: match?.turns,
      firstSide: match?.players[0] === "computer" ? 1 : 0,
      draft: this.now.draft,
      typed: this.now.typed,
      isOpen: !!this.open,
      // The pattern in the computer's winning moves gives its secret away, as a hint does.
      hidesRounds: match?.winner === "computer" && !this.offers("hint"),
      choose: (draft, typed) => this.choose(draft, typed),
    });
  }

  offers(control: Control): boolean {
    return this.settings.controls.includes(control);
  }

  /** Takes new settings and carries on, with a new game if their set-up differs. */
  configure(settings: Settings, restart = false): void {
    const old = this.settings;
    const differ = (name: keyof Settings): boolean => !isEqual(settings[name], old[name]);
    this.settings = settings;
    this.formulaPane.setNotation(settings.notation);
    if (restart || differ("beginning")) {
      this.#games = 0;
      this.newGame(settings.beginning.players);
    } else if (this.#isPaused || HELP_DEPENDS_ON.some(differ)) this.#proceed();
    else this.#show();
  }

  /** Drops whatever is under way. `configure` picks it up again. */
  pause(): void {
    this.runner.cancel();
    this.formulaPane.follow(undefined);
    this.#isPaused = true;
  }

  /** Whoever started the last game starts this one, unless `players` says otherwise. */
  newGame(players = this.#players): void {
    this.#players = players;
    this.match = undefined;
    this.#proceed();
  }

  choose(draft: Move | undefined, typed?: Typed): void {
    if (!this.open) return;
    Object.assign(this.now, { draft, typed });
    this.#show();
  }

  /** Makes a person's move, or says why not. */
  play(play: Play): Phrase | undefined {
    // In a finished game, the referee has the better reason.
    const match = this.match?.winner ? this.match : this.open;
    if (!match) return phrase("refusal.notYourTurn");
    const move = toMove(match.position, play);
    const objection = refusal(match.position, move);
    if (!objection) this.#move(match, move, this.settings.level);
    return objection;
  }

  rewind(match: Match, turn: Played): void {
    match.rewind(turn);
    this.#showUndone(turn);
    this.#countHelp(match, "undo");
    this.#host.emit("change", { position: match.position });
  }

  hint(match: Match): void {
    const { draft } = this.now;
    this.runner.run(async (signal) => {
      const hint = await this.#askMove(match.position, signal);
      const isRepeat = !!this.now.hint;
      this.now.hint = hint;
      // A slow hint must not replace what the visitor has chosen meanwhile.
      if (hint.wins && this.now.draft === draft) this.choose(hint.move);
      if (!isRepeat) this.#countHelp(match, "hint");
    });
  }

  /** After a loss, it first looks back at the turn that decided the game. That is no undo. */
  explain(match: Match): void {
    const { review } = this.now;
    if (review) this.#lookBack(match, review.slip ?? match.humanTurns[0]);
    const { request, read } = inquiryOf(this.scene);
    this.runner.run(async (signal) => {
      this.now.why = await this.#host.ask("analysis", request, read, signal);
      this.showStep(0);
      this.#countHelp(match, "why");
    });
  }

  /** A step has its own marks, so the move being tried goes. */
  showStep(at: number): void {
    if (this.now.why) this.now.why.at = at;
    this.choose(undefined);
  }

  closeWhy(): void {
    this.now.why = undefined;
    this.#show();
  }

  #show(): void {
    this.formulaPane.follow(this.now.why?.formula && this.scene);
    this.#host.render();
  }

  #lookBack(match: Match, turn: Played): void {
    match.lookBack(turn);
    this.#showUndone(turn);
    this.#host.emit("change", { position: match.position });
  }

  #showUndone(turn: Played): void {
    this.#proceed({ undone: { turn, wasSlip: turn === this.now.review?.slip } });
  }

  #countHelp(match: Match, kind: keyof Help): void {
    match.help[kind]++;
    this.#host.emit("help", { kind });
  }

  #askMove(position: Position, signal: AbortSignal, level: number = LEVELS.perfect): Promise<Rated> {
    return this.#host.ask("move", { ...position, level }, (reply) => readRated(position, reply.move), signal);
  }

  #move(match: Match, move: Move, level: number): void {
    if (level < LEVELS.perfect) match.isAtPerfect = false;
    // A move in a finished game that was being looked at takes its ending back.
    const isUndo = match.isLookingBack;
    const { by, next } = match.play(move);
    this.#proceed();
    if (isUndo) this.#countHelp(match, "undo");
    const { winner, start, record, help } = match.history;
    this.#host.emit("move", { by, move: { ...move, next } });
    this.#host.emit("change", { position: next });
    if (winner) this.#host.emit("end", { winner, start, record, help });
  }

  /** Starts whatever the game needs next that no person does. */
  #proceed(now: Moment = {}): void {
    const { match } = this;
    this.now = now;
    this.#isPaused = false;
    this.runner.run(async (signal) => {
      if (!match) await this.#begin(signal);
      else if (match.winner === "computer") await this.#review(match, signal);
      else if (match.mover === "computer" && !match.winner) await this.#reply(match, signal);
    });
  }

  async #begin(signal: AbortSignal): Promise<void> {
    const { deal, moves, start: sample } = this.settings.beginning;
    // With a seed, everyone's second game is the same too.
    const seed = deal?.seed === undefined ? undefined : (deal.seed + this.#games) % (MAX_SEED + 1);
    const start = deal
      ? await this.#host.ask("deal", { ...deal, seed }, (reply) => readDealt(sample, reply), signal)
      : sample;
    // What is too much for the engine too is refused before anyone has played.
    if (!deal && this.#players.includes("computer") && mayBeCostly(start)) await this.#askMove(start, signal);
    const match = new Match(start, this.#players);
    for (const move of moves) match.play(move);
    match.isAtPerfect = moves.length === 0;
    const event = this.#hasBegun ? "change" : "ready";
    this.#hasBegun = true;
    this.#games++;
    this.match = match;
    this.#proceed();
    this.#host.emit(event, { position: match.position });
  }

  async #reply(match: Match, signal: AbortSignal): Promise<void> {
    const { level } = this.settings;
    const asked = this.#askMove(match.position, signal, level);
    const [{ move, wins }] = await Promise.all([asked, sleep(THINK_MS, signal)]);
    this.now.draft = move;
    this.#show();
    await sleep(SHOW_MS, signal);
    this.#move(match, move, level);
    this.#winnable.set(match.position, !wins);
  }

  async #review(match: Match, signal: AbortSignal): Promise<void> {
    const turns = match.humanTurns;
    if (turns.length === 0 || !this.offers("undo")) return;
    for (const turn of turns.reverse()) {
      const couldWin = this.#winnable.get(turn.position) ?? (await this.#askMove(turn.position, signal)).wins;
      if (!couldWin) continue;
      this.now.review = { slip: turn };
      return;
    }
    this.now.review = { slip: undefined };
  }
}

async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
