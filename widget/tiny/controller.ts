/** Turns, requests and failures. It knows nothing of the DOM. */
import type { RatedMove } from "../../src/types.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import type { Words } from "../../src/words/words.js";
import type { Failure } from "../common/failure.js";
import { Runner } from "../common/runner.js";
import type { Ask, Reply, Route } from "./ask.js";
import { type Game, learn, make, newGame, type Tap } from "./game.js";
import { Refusal, TOO_MUCH } from "./refusal.js";
import { openingOf, POSITION } from "./scope.js";
import { check, pick, type Settings } from "./settings.js";

export interface Host {
  settings(): Settings;
  ask: Ask;
  emit(name: "move" | "end" | "error", detail: object): void;
  render(): void;
  /** Moves the focus to the first of the moves that a tap could mean. */
  focusOffer(): void;
}

/** Long enough to see one's own move before the computer's. */
const PAUSE_MS = 700;
/** The settings that each route takes besides a position. */
const OPTIONS = { moves: ["lang", "piece"], move: ["lang", "piece", "level"] };

export class Controller {
  game: Game | undefined;
  readonly #host: Host;
  /** After a lost connection it goes on by itself. */
  readonly runner = new Runner(() => {
    this.#host.render();
    if (this.runner.failure) this.#report(this.runner.failure);
  });

  constructor(host: Host) {
    this.#host = host;
  }

  get settings(): Settings {
    return this.#host.settings();
  }

  get words(): Words {
    return BUILT_IN[this.settings.lang];
  }

  restart(): void {
    this.game = undefined;
    this.goOn();
  }

  /** Asks for whatever the game is waiting for. */
  goOn(): void {
    this.game ??= newGame(this.settings.first === "computer" ? "computer" : "you");
    const { game } = this;
    this.runner.run(async (signal) => {
      // Attributes that are set one after another count as one change.
      await Promise.resolve();
      signal.throwIfAborted();
      check(this.settings);
      if (game.winner) return;
      if (!game.position) await this.#begin(game, signal);
      else if (game.turn === "you") learn(game, await this.#ask("moves", game.position, signal));
      if (game.turn === "computer") await this.#answer(game, signal);
    });
  }

  tap(tap: Tap): void {
    if (tap.moves.length === 1) this.play(tap.moves[0]);
    else {
      (this.game as Game).undecided = tap;
      this.#host.render();
      this.#host.focusOffer();
    }
  }

  play(move: RatedMove): void {
    const game = this.game as Game;
    const by = game.turn;
    make(game, move);
    this.goOn();
    this.#host.emit("move", { by, move });
    if (game.winner) this.#host.emit("end", { winner: game.winner });
  }

  async #begin(game: Game, signal: AbortSignal): Promise<void> {
    const { settings } = this;
    const opening = openingOf(settings.game || "beans");
    if (!opening) {
      // The service tells whether the name is wrong, or that of a game that cannot be drawn here.
      await this.#ask("moves", { game: settings.game, piles: 1 }, signal);
      throw new Refusal(TOO_MUCH);
    }
    const start = { ...opening, ...pick(settings, POSITION) };
    // Only `/move` reads the level, and a wrong one should not wait for the computer's turn.
    if (settings.level) await this.#ask("move", start, signal);
    learn(game, await this.#ask("moves", start, signal));
    this.#host.render();
  }

  async #answer(game: Game, signal: AbortSignal): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const { move, rules } = await this.#ask("move", game.position as object, signal);
    game.rules = rules;
    this.#host.render();
    await pause;
    signal.throwIfAborted();
    this.play(move as RatedMove);
  }

  async #ask(route: Route, position: object, signal: AbortSignal): Promise<Reply> {
    const { settings } = this;
    const request = { ...position, ...pick(settings, OPTIONS[route]) };
    const reply = await this.#host.ask(settings.api, route, request, (failure) => this.#report(failure));
    signal.throwIfAborted();
    return reply;
  }

  #report(failure: Failure): void {
    const message = failure instanceof Refusal ? failure.says[this.settings.lang] : failure.message;
    this.#host.emit("error", { code: failure.code, message });
  }
}
