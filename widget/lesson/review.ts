import { indexes } from "../../src/core/piles.js";
import { clip } from "../../src/core/quote.js";
import { type Lang, paragraph, type Text } from "../../src/core/text.js";
import { writeRecord } from "../../src/games/record.js";
import { after, isLegal, toMove } from "../../src/games/referee.js";
import { attributesOf } from "../../src/setup/attribute-table.js";
import { type PlayedGame, type ReviewSetup, readReview } from "../../src/setup/review.js";
import type { Move, ReviewReply, Turn } from "../../src/types.js";
import { asText } from "../../src/words/built-in.js";
import type { Phrase } from "../../src/words/words.js";
import type { Made, Scene } from "../boards/board.js";
import { boardView, sceneOf, tell, tellDeed } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { figureViews } from "../common/figure.js";
import { capital, nameOf } from "../common/words.js";
import { shareView, statusView, stepperView } from "./controls.js";
import { LessonElement } from "./element.js";

/** A game can be drawn from its record. Only the judgement of its moves waits for the reply. */
interface Replay extends PlayedGame {
  turns: ReplayedTurn[];
  winner?: ReviewReply["winner"];
  /** The index of the turn on show, or their number for the end. */
  at: number;
  showsBetter?: boolean;
}

interface ReplayedTurn extends Made, Partial<Pick<Turn, "verdict" | "mistake">> {
  best?: Move;
}

/** There is no game to ask about while the one that is followed goes on. */
type Reviewed = Pick<ReviewSetup, "played">;

function replayOf(played: PlayedGame): Replay {
  let next = played.start;
  const turns = played.moves.map((move) => {
    const position = next;
    next = after(position, move);
    return { position, move };
  });
  return { ...played, turns, at: 0 };
}

/** Nothing, if the reply is not about this game. */
function judged(replay: Replay, { turns: told, winner }: ReviewReply): Replay | undefined {
  const turns = replay.turns.map((turn, i) => {
    const { verdict, mistake, best } = told[i];
    return { ...turn, verdict, mistake, best: toMove(turn.position, best) };
  });
  const isSound = turns.every(
    ({ position, verdict, best }, i) =>
      told[i].player === (i % 2) + 1 && /^(win|loss)$/.test(verdict) && isLegal(position, best),
  );
  return isSound && [1, 2, null].includes(winner) ? { ...replay, turns, winner } : undefined;
}

/** What is said of the turn on show. `names` are in the order of moving. */
function commentOn({ turns, winner }: Replay, at: number, names: Text[], whole: Scene): Text {
  if (at === turns.length) {
    if (!winner) return { en: "The game stopped here.", zh: "这一局下到这里为止。" };
    const { en, zh } = names[winner - 1];
    return { en: `${en} won.`, zh: `${zh}赢了。` };
  }
  const { move, best, verdict, mistake } = turns[at];
  const better = mistake && best && asText(tell(whole, best, at));
  const judgement = better
    ? { en: `That turned a win into a loss. Better: ${better.en}.`, zh: `这一步由胜转败，应该${better.zh}。` }
    : verdict === "win"
      ? { en: "That keeps the win.", zh: "这一步保住了胜势。" }
      : { en: "There was no winning move.", zh: "这时没有必胜的走法。" };
  const name: Phrase = ({ lang }) => names[at % 2][lang as Lang];
  return paragraph([asText(tellDeed(whole, name, move, at)), judgement]);
}

/** The players' names, in the order in which they moved. */
function namesOf({ first }: Replay, pupil: string): Text[] {
  if (first === "player1") return [asText(nameOf("player1")), asText(nameOf("player2"))];
  const person = pupil ? { en: pupil, zh: pupil } : { en: "You", zh: "你" };
  const computer = asText(nameOf("computer"));
  return first === "computer" ? [computer, person] : [person, computer];
}

/** `<beanstone-review>`: a game's moves, with the mistakes marked. */
export class BeanstoneReview extends LessonElement<ReviewSetup, Reviewed, Replay | undefined> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("review")];

  protected readonly read = readReview;

  /** A linked game is reviewed as it ends, since until then the review would be a hint. */
  protected question({ played }: ReviewSetup): Reviewed {
    const history = this.linked?.history;
    if (!history?.winner) return { played };
    const { start, moves } = history;
    return { played: { start, moves: moves.map(({ move }) => move), first: moves[0].by } };
  }

  /** A game that has just been played opens at its first mistake. */
  protected async load({ played }: Reviewed, signal: AbortSignal): Promise<Replay | undefined> {
    if (!played) return undefined;
    const unjudged = replayOf(played);
    const request = { ...played.start, moves: writeRecord(unjudged.turns) };
    const replay = await this.ask("review", request, (reply) => judged(unjudged, reply), signal);
    const firstMistake = replay.turns.findIndex(({ mistake }) => mistake);
    if (this.linked && firstMistake >= 0) replay.at = firstMistake;
    return replay;
  }

  protected readonly kind = "sided.review";

  protected name(): Text {
    return { en: "Review", zh: "复盘" };
  }

  protected waiting(): Child[] {
    if (this.setup?.played) return this.content(replayOf(this.setup.played));
    const text = { en: "Finish the game to see it move by move.", zh: "下完一局，就能在这里一步步回看。" };
    return [h("p.unplayed", {}, this.say(text))];
  }

  protected content(replay: Replay): Child[] {
    const { start, turns, at, showsBetter, first } = replay;
    const { say, language: lang } = this;
    const firstSide = first === "computer" ? 1 : 0;
    const setting = { ...this.look, start, firstSide, lang, room: this.room };
    const whole = sceneOf({ ...setting, turns });
    const pupil = clip(this.typed.pupil ?? "");
    const names = namesOf(replay, pupil);

    // There is a comment on each turn, and one on the end.
    const comments = indexes(turns.length + 1).map((i) =>
      this.answer ? say(commentOn(replay, i, names, whole)) : "…",
    );
    const longest = comments.reduce((a, b) => (b.length > a.length ? b : a));

    const turn = turns.at(at);
    const draft = showsBetter ? turn?.best : turn?.move;
    const mark = (at + firstSide) % 2 === 0 ? "var(--yours)" : "var(--theirs)";
    const board = boardView(sceneOf({ ...setting, turns: turns.slice(0, at), draft }), { "--mark": mark });

    const toggleBetter = turn?.mistake && ((): void => this.#goTo(replay, at, !showsBetter));
    const players = first === "player1" ? {} : { first, pupil };
    return [
      ...figureViews(this.ruleView(start), board),
      statusView(comments[at], [longest]),
      stepperView(at, turns.length, (to) => this.#goTo(replay, to), lang),
      h(
        "div.turns",
        { "--rows": Math.ceil(turns.length / 2) },
        ...names.map((name) => h("b", {}, say(name))),
        ...turns.map((_, i) => this.#turnView(replay, i, whole)),
      ),
      h(
        "div.row.foot",
        {},
        button(".better", say({ en: "Show the better move", zh: "看看更好的走法" }), toggleBetter, {
          "aria-pressed": !!showsBetter,
        }),
        shareView(this.link({ show: "review", ...start, moves: writeRecord(turns), ...players }), lang),
      ),
    ];
  }

  #turnView(replay: Replay, index: number, whole: Scene): Described {
    const { move, mistake } = replay.turns[index];
    // The list names no player: "Took 2."
    const deed = this.playWords.say(tellDeed(whole, () => "", move, index));
    return h(
      "button.turn",
      {
        "aria-current": index === replay.at,
        "data-wrong": mistake,
        // The slider reaches every move, so Tab need only stop at the mistakes.
        tabindex: mistake || index === 0 ? 0 : -1,
        onclick: () => this.#goTo(replay, index),
      },
      `${index + 1}. ${capital(deed.trim())} `,
      mistake && h("b", {}, this.say({ en: "Mistake", zh: "失误" })),
    );
  }

  #goTo(replay: Replay, at: number, showsBetter = false): void {
    replay.at = at;
    replay.showsBetter = showsBetter;
    this.render();
  }

  /** The list follows the board. `scrollIntoView` would move the page too. */
  protected render(): void {
    const before = this.root.querySelector(".turn[aria-current=true]");
    super.render();
    const turn = this.root.querySelector<HTMLElement>(".turn[aria-current=true]");
    const list = turn?.parentElement;
    if (list && turn !== before && !turn.matches(":focus"))
      list.scrollTop = turn.offsetTop - (list.clientHeight - turn.offsetHeight) / 2;
  }
}
