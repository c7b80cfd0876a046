/** The game as it is played: turns, help and failures. It knows nothing of the DOM. */
import type { Explanation, Move, Position } from "../src/types.js";
import { deal } from "./deal.js";
import { type Draft, toDraft, toMove } from "./draft.js";
import type { Emit, Player } from "./events.js";
import { Match, type Turn } from "./match.js";
import { BAD_REPLY, type Connect, checkedMove, type Failure, type Service } from "./service/service.js";
import type { Settings } from "./settings.js";
import { Task } from "./task.js";

/** The computer waits at least this long, then marks its move for this long before making it. */
const THINK_MS = 350;
const SHOW_MS = 750;

export interface Host {
  connect: Connect;
  emit: Emit;
  render(): void;
}

/** What belongs to the present turn alone, and goes when the position changes. */
interface Moment {
  /** The move being chosen, or the one that the computer is about to make. */
  draft?: Draft;
  hint?: { win: Move | undefined };
  why?: Explanation;
  isWaiting?: boolean;
  /** After a loss: the last turn at which the visitor could have won, if there was one. */
  review?: { slip: Turn | undefined };
  failure?: { error: Failure; retry(): void };
}

export class Controller {
  settings: Settings;
  level: number;
  /** Absent while a random position is being dealt. */
  match: Match | undefined;
  now: Moment = {};
  private readonly host: Host;
  private task: Task | undefined;
  private hasBegun = false;
  /** Whether the visitor could win from a position, as far as the replies so far have told. */
  private readonly winnable = new WeakMap<Position, boolean>();

  constructor(settings: Settings, host: Host) {
    this.settings = settings;
    this.level = settings.level;
    this.host = host;
  }

  /** The game, if it is waiting for a person's move. */
  get open(): Match | undefined {
    const { match } = this;
    return match && match.mover !== "computer" && !match.winner ? match : undefined;
  }

  /** The drafted move, if it is legal. */
  get move(): Move | undefined {
    return this.match && this.now.draft && toMove(this.match.position, this.now.draft);
  }

  /** Takes new settings and carries on, with a new game if their setup differs. */
  configure(settings: Settings, restart: boolean): void {
    const old = this.settings;
    this.settings = settings;
    if (settings.level !== old.level) this.level = settings.level;
    if (restart || JSON.stringify(settings.setup) !== JSON.stringify(old.setup)) this.match = undefined;
    // Help that is open or on its way may no longer be in the right language, or on offer.
    const isStale = (["api", "lang", "controls"] as const).some(
      (name) => `${settings[name]}` !== `${old[name]}`,
    );
    if (!this.match || !this.task || isStale) this.proceed();
    else this.host.render();
  }

  /** Drops whatever is under way. `configure` picks it up again. */
  pause(): void {
    this.task?.abort();
    this.task = undefined;
  }

  newGame(): void {
    this.configure(this.settings, true);
  }

  /** The same game from the start, with the other side first. */
  swapSides({ start, players }: Match): void {
    this.begin(start, [players[1], players[0]]);
  }

  setLevel(level: number): void {
    this.level = level;
    this.host.render();
  }

  /** A second pile stays chosen while the amount changes, for as long as that is legal. */
  choose(draft: Draft | undefined): void {
    if (!this.open) return;
    const old = this.now.draft;
    const kept = draft && old?.pile === draft.pile && { other: old.other, ...draft };
    this.now.draft = kept && toMove(this.open.position, kept) ? kept : draft;
    this.host.render();
  }

  confirm(): void {
    if (this.open && this.move) this.play(this.open, this.move);
  }

  rewind(match: Match, turn: Turn): void {
    match.rewind(turn);
    this.proceed();
    this.host.emit("change", { position: match.position });
  }

  hint({ position }: Match): void {
    const { draft } = this.now;
    this.run(async (task) => {
      const reply = await task.wait(this.service.move(position, 1, task.signal));
      const best = checkedMove(position, reply.best);
      const win = reply.verdict === "win" ? best : undefined;
      this.now.hint = { win };
      // A slow hint must not replace what the visitor has chosen meanwhile.
      if (this.now.draft === draft) this.now.draft = win && toDraft(position, win);
    });
  }

  toggleWhy({ position }: Match): void {
    const wasOpen = this.now.why;
    this.now.why = undefined;
    this.run(async (task) => {
      if (!wasOpen)
        this.now.why = await task.wait(this.service.why(position, this.settings.lang, task.signal));
    });
  }

  private get service(): Service {
    return this.host.connect(this.settings.api);
  }

  private begin(start: Position, players: [Player, Player]): void {
    const event = this.hasBegun ? "change" : "ready";
    this.hasBegun = true;
    this.match = new Match(start, players);
    this.proceed();
    this.host.emit(event, { position: start });
  }

  private play(match: Match, move: Move): void {
    const { by, next } = match.play(move);
    const { winner } = match;
    this.proceed();
    this.host.emit("move", { by, move: { ...move, next } });
    this.host.emit("change", { position: next });
    if (winner) this.host.emit("end", { winner });
  }

  /** Starts whatever the game needs next that no person does. */
  private proceed(): void {
    const { match } = this;
    this.now = {};
    this.run(async (task) => {
      if (!match) await this.setUp(task);
      else if (match.winner === "computer") await this.review(match, task);
      else if (match.mover === "computer" && !match.winner) await this.reply(match, task);
    });
  }

  private async setUp(task: Task): Promise<void> {
    const { setup } = this.settings;
    const start = setup.deal ? await task.wait(deal(setup, this.service, task.signal)) : setup.start;
    if (setup.opponent === "human") this.begin(start, ["player1", "player2"]);
    else this.begin(start, setup.first === "you" ? ["you", "computer"] : ["computer", "you"]);
  }

  private async reply(match: Match, task: Task): Promise<void> {
    const { position } = match;
    const asked = this.service.move(position, this.level, task.signal);
    const [reply] = await task.wait(Promise.all([asked, task.sleep(THINK_MS)]));
    const move = checkedMove(position, reply.move);
    this.now.draft = toDraft(position, move);
    this.host.render();
    await task.sleep(SHOW_MS);
    this.play(match, move);
    this.winnable.set(match.position, reply.move?.verdict === "loss");
  }

  private async review(match: Match, task: Task): Promise<void> {
    const turns = match.humanTurns;
    if (turns.length === 0 || !this.settings.controls.includes("undo")) return;
    const lastChance = (): Turn | undefined => turns.findLast((turn) => this.winnable.get(turn.from));
    // The start is the one position that no reply of the computer's has judged.
    const { from } = turns[0];
    if (!lastChance() && !this.winnable.has(from)) {
      const reply = await task.wait(this.service.move(from, 1, task.signal));
      this.winnable.set(from, reply.verdict === "win");
    }
    this.now.review = { slip: lastChance() };
  }

  /** Runs one job at a time. A newer job cancels the older, so a late reply can never land. */
  private async run(job: (task: Task) => Promise<void>): Promise<void> {
    this.pause();
    const task = new Task();
    this.task = task;
    this.now.failure = undefined;
    this.now.isWaiting = true;
    try {
      const running = job(task);
      this.host.render();
      await running;
    } catch (thrown) {
      if (task.signal.aborted) return;
      // What has no code is the error of reading a reply that has the wrong shape.
      const error = typeof (thrown as Failure).code === "string" ? (thrown as Failure) : BAD_REPLY;
      this.now.failure = { error, retry: (): unknown => this.run(job) };
      this.host.emit("error", { code: error.code, message: error.message });
    }
    if (task.signal.aborted) return;
    this.now.isWaiting = false;
    this.host.render();
  }
}
