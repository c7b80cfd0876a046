/** Turns, requests and failures. It knows nothing of the DOM. */
import { LEVELS } from "../../src/core/levels.js";
import type { MoveReply, MovesReply, Position, RatedMove } from "../../src/types.js";
import { teachingLang } from "../../src/words/languages.js";
import type { Failure } from "../common/failure.js";
import { WordsLoader } from "../common/language.js";
import { Runner } from "../common/runner.js";
import { createAsk, type Source } from "../common/service.js";
import { type Game, learn, make, newGame, type Player, type Tap } from "./game.js";
import { asRefusal, Refusal, TOO_MUCH } from "./refusal.js";
import { readMove, readMoves } from "./replies.js";
import { openingOf, POSITION } from "./scope.js";
import { check, pick, type Settings } from "./settings.js";

export interface Host {
  source: Source;
  settings(): Settings;
  emit(name: "move" | "end" | "error", detail: object): void;
  render(): void;
  /** Moves the focus to the first of the moves that a tap could mean. */
  focusOffer(): void;
}

/** Long enough to see one's own move before the computer's. */
const PAUSE_MS = 700;

export class Controller {
  game: Game | undefined;
  readonly #host: Host;

  readonly runner = new Runner(() => {
    const message = this.complaint;
    this.#host.render();
    if (message) this.#host.emit("error", { code: "invalid_attribute", message });
  });

  readonly loader: WordsLoader = new WordsLoader(
    (language) => this.#host.source.catalogue(language, this.settings.api),
    () => this.game && this.goOn(),
  );

  constructor(host: Host) {
    this.#host = host;
  }

  get settings(): Settings {
    return this.#host.settings();
  }

  /** What is wrong with the set-up, for its author. It stands in place of the game. */
  get complaint(): string | false {
    const { failure } = this.runner;
    return failure instanceof Refusal && failure.says[teachingLang(this.loader.language)];
  }

  restart(): void {
    this.game = undefined;
    this.goOn();
  }

  /** Asks for the visitor's moves, or for the computer's move along with those that can answer it. */
  goOn(): void {
    this.game ??= newGame(this.settings.first === "computer" ? "computer" : "you");
    const { game } = this;
    this.runner.run(async (signal) => {
      // Attributes that are set one after another count as one change.
      await Promise.resolve();
      signal.throwIfAborted();
      check(this.settings, this.loader.fault);
      if (game.winner || !this.loader.phrasebook) return;
      const position = game.position ?? (await this.#start(game, signal));
      if (game.turn === "computer") await this.#answer(game, position, signal);
      else learn(game, await this.#ask("moves", position, signal));
    });
  }

  tap(tap: Tap): void {
    if (tap.moves.length === 1) this.play(tap.moves[0]);
    else {
      this.offer(tap);
      this.#host.focusOffer();
    }
  }

  /** Offers the moves that a tap could mean or, with no tap, drops them. */
  offer(tap?: Tap): void {
    (this.game as Game).undecided = tap;
    this.#host.render();
  }

  play(move: RatedMove): void {
    const game = this.game as Game;
    make(game, move);
    this.goOn();
    this.#announce(game, "you", move);
  }

  /** The first position, as the attributes give it. The service has yet to read it. */
  async #start({ turn }: Game, signal: AbortSignal): Promise<object> {
    const { settings } = this;
    const { game, level } = settings;
    const opening = openingOf(game || "beans");
    if (!opening) {
      // The service tells whether the name is wrong, or that of a game that cannot be drawn here.
      await this.#ask("moves", { game, piles: 1 }, signal);
      throw new Refusal(TOO_MUCH);
    }
    const start = { ...opening, ...pick(settings, POSITION) };
    // Only `/move` reads the level, and a wrong one should not wait for the computer's turn.
    if (turn === "you" && level && !Object.hasOwn(LEVELS, level)) await this.#ask("move", start, signal);
    return start;
  }

  async #answer(game: Game, position: object, signal: AbortSignal): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const reply = await this.#ask("move", position, signal);
    learn(game, reply);
    this.#host.render();
    await pause;
    signal.throwIfAborted();
    const move = reply.move as RatedMove;
    make(game, move);
    if (!game.winner) learn(game, reply.after as MovesReply);
    this.#host.render();
    this.#announce(game, "computer", move);
  }

  #announce({ winner }: Game, by: Player, move: RatedMove): void {
    this.#host.emit("move", { by, move });
    if (winner) this.#host.emit("end", { winner });
  }

  #ask(route: "moves", position: object, signal: AbortSignal): Promise<MovesReply>;
  #ask(route: "move", position: object, signal: AbortSignal): Promise<MoveReply>;
  #ask(route: "moves" | "move", position: object, signal: AbortSignal): Promise<unknown> {
    const { settings } = this;
    const ask = createAsk(this.#host.source, settings.api, ({ code, message, isRefusal }) => {
      if (!isRefusal) this.#host.emit("error", { code, message });
    });
    const request = {
      ...(position as Position),
      ...pick(settings, ["piece"]),
      lang: this.loader.phrasebook?.ours,
    };
    const asking =
      route === "moves"
        ? ask(route, request, readMoves, signal)
        : ask(route, { ...request, ...pick(settings, ["level"]), after: true }, readMove, signal);
    return asking.catch((failure: Failure) => {
      throw failure.isRefusal ? asRefusal(failure) : failure;
    });
  }
}
