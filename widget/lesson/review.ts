import type { Text } from "../../src/core/text.js";
import { isLegal, toMove } from "../../src/games/referee.js";
import type { ReviewReply, Turn } from "../../src/types.js";
import { boardView, sceneOf, tell } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { capital, PLAYERS, type Player } from "../common/words.js";
import { type ReviewSetup, readReview } from "../setup/lessons.js";
import { attributesOf } from "../setup/show.js";
import { shareView, statusView, stepperView } from "./controls.js";
import { LessonElement } from "./element.js";

interface Replay extends ReviewSetup, ReviewReply {
  /** The index of the turn on show, or their number for the end. */
  at: number;
  showsBetter: boolean;
}

/** `<beanstone-review>`: a game's moves, with the mistakes marked. */
export class BeanstoneReview extends LessonElement<ReviewSetup, Replay> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("review")];

  /** A linked game is reviewed as it ends, since until then the review would be a hint. */
  protected question(): ReviewSetup | null {
    if (!this.linked) return readReview(this.given);
    const { history } = this.linked;
    return history?.winner
      ? { start: history.start, moves: history.record, first: history.moves[0].by }
      : null;
  }

  protected load(question: ReviewSetup, signal: AbortSignal): Promise<Replay> {
    const { start, moves } = question;
    const isSound = ({ position, move, best }: Turn): boolean =>
      [move, best].every((play) => isLegal(position, toMove(position, play)));
    const read = (reply: ReviewReply): Replay | false => {
      const slip = this.linked ? reply.turns.findIndex(({ mistake }) => mistake) : 0;
      const isWhole =
        reply.turns.length > 0 && reply.turns.every(isSound) && reply.position.game === start.game;
      return isWhole && { ...question, ...reply, at: Math.max(slip, 0), showsBetter: false };
    };
    return this.ask("review", { ...start, moves }, read, signal);
  }

  protected name(): Text {
    return { en: "Review", zh: "复盘" };
  }

  protected waiting(): Child[] {
    const text = { en: "Finish the game to see it move by move.", zh: "下完一局，就能在这里一步步回看。" };
    return this.linked ? [h("p", {}, this.say(text))] : super.waiting();
  }

  protected content(replay: Replay): Child[] {
    const { start, turns, at, showsBetter, first, record } = replay;
    const { say, language: lang } = this;
    const course = { ...this.look, start, firstSide: first === "computer" ? 1 : 0, lang, room: this.room };
    const whole = sceneOf({ ...course, turns });
    const turn: Turn | undefined = turns[at];
    const second: Player = first === "player1" ? "player2" : first === "you" ? "computer" : "you";
    const names = [PLAYERS[first], PLAYERS[second]];

    const comment = (index: number): Text => {
      if (index === turns.length) {
        if (!replay.winner) return { en: "The game stopped here.", zh: "这一局下到这里为止。" };
        const { en, zh } = names[replay.winner - 1];
        return { en: `${en} won.`, zh: `${zh}赢了。` };
      }
      const { player, move, best, verdict, mistake } = turns[index];
      const [name, made, better] = [
        names[player - 1],
        tell(whole, move, true, index),
        tell(whole, best, false, index),
      ];
      const judgement = mistake
        ? {
            en: `That turned a win into a loss. Better: ${better.en}.`,
            zh: `这一步由胜转败，应该${better.zh}。`,
          }
        : verdict === "win"
          ? { en: "That keeps the win.", zh: "这一步保住了胜势。" }
          : { en: "There was no winning move.", zh: "这时没有必胜的走法。" };
      return { en: `${name.en} ${made.en}. ${judgement.en}`, zh: `${name.zh}${made.zh}。${judgement.zh}` };
    };
    const comments = [...turns, 0].map((_, index) => say(comment(index)));

    const goTo = this.act((to: number, better?: boolean) => {
      replay.at = to;
      replay.showsBetter = !!better;
    });
    const turnView = ({ move, mistake }: Turn, index: number): Described =>
      h(
        "button.turn",
        // The slider reaches every move, so Tab need only stop at the mistakes.
        {
          "aria-current": index === at,
          "data-wrong": mistake,
          tabindex: mistake ? 0 : -1,
          onclick: () => goTo(index),
        },
        `${index + 1}. ${capital(say(tell(whole, move, true, index)))} `,
        mistake && h("b", {}, say({ en: "Mistake", zh: "失误" })),
      );
    const toggle = turn?.mistake && ((): void => goTo(at, !showsBetter));
    const players = first === "player1" ? {} : { first };
    return [
      this.ruleView(start),
      boardView(
        sceneOf({ ...course, turns: turns.slice(0, at), draft: showsBetter ? turn.best : turn?.move }),
        { "--mark": `var(--${(at + course.firstSide) % 2 ? "theirs" : "yours"})` },
      ),
      stepperView(at, turns.length, (to) => goTo(to), lang),
      statusView(comments[at], comments),
      h(
        "div.row.tools",
        {},
        button("", say({ en: "Show the better move", zh: "看看更好的走法" }), toggle, {
          "aria-pressed": showsBetter,
        }),
      ),
      h("div.turns", {}, ...names.map((name) => h("b", {}, say(name))), ...turns.map(turnView)),
      shareView(this.link({ show: "review", ...start, moves: record, ...players }), lang),
    ];
  }
}
