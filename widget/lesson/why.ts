import { Fault, orFault } from "../../src/core/fault.js";
import type { Piece } from "../../src/core/pieces.js";
import { areSame } from "../../src/core/piles.js";
import type { Stage } from "../../src/core/stages.js";
import { figure, type Lang, type Text } from "../../src/core/text.js";
import type { BoardName } from "../../src/games/boards.js";
import { describePile } from "../../src/games/describe.js";
import { after, isOver, toMove } from "../../src/games/referee.js";
import { attributesOf } from "../../src/setup/attribute-table.js";
import { playablePositionOf, type Start } from "../../src/setup/start.js";
import { readWhy, type WhySetup } from "../../src/setup/why.js";
import type { AnalysisReply, Move, Position } from "../../src/types.js";
import { asText } from "../../src/words/built-in.js";
import type { Phrase } from "../../src/words/words.js";
import { keyHandlers } from "../boards/actions.js";
import { type Argument, inquiryOf, marked, needsTables, tableViews } from "../boards/argument.js";
import type { Made, Scene, Typed } from "../boards/board.js";
import { FormulaPane, triedText } from "../boards/formula-pane.js";
import { boardOf, boardView, pileOrder, sceneOf } from "../boards/scene.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import { isEqual } from "../common/equal.js";
import { figureViews } from "../common/figure.js";
import { refusal } from "../common/refusal.js";
import { statusView, stepperView } from "./controls.js";
import { LessonElement } from "./element.js";

interface Given extends Start {
  /** The turns that led to `start`, where the board needs them to draw it as the game does. */
  turns?: Made[];
}

interface Explained extends Given, Pick<WhySetup, "stage"> {
  /** The words depend on these three. */
  board: BoardName;
  piece: Piece;
  lang: Lang;
}

interface Analysed extends Argument {
  position: Position;
  turns?: Made[];
  /** The winning moves, and how many more there are than the reply lists. */
  winning: Move[];
  unlisted: number;
  /** The move that the reader is trying. */
  draft?: Move;
  typed?: Typed;
  isListing?: boolean;
}

/** More piles than this have no room for their steppers. */
const MOST_CHANGED = 8;

/** It follows the first step's last sentence. */
const INVITATION: Text = { en: " Try a move on the board, or go on.", zh: "可以先在上面试着走一步。" };

/** `<beanstone-why>`: the explanation of a position, a step at a time, on a board that answers the reader's tries. */
export class BeanstoneWhy extends LessonElement<WhySetup, Explained, Analysed> {
  static readonly observedAttributes: readonly string[] = ["for", ...attributesOf("why")];

  /** The position that the reader has made with the steppers, and the start that it was made from. */
  #changed: { from: Given; to: Position } | undefined;
  readonly #formulaPane = new FormulaPane(this.ask, () => this.render());

  protected readonly read = readWhy;

  protected update(): void {
    super.update();
    if (this.setup) this.#formulaPane.setNotation(this.setup.notation);
  }

  protected pause(): void {
    super.pause();
    this.#formulaPane.follow(undefined);
  }

  protected render(): void {
    const { answer } = this;
    this.#formulaPane.follow(answer && this.#sceneOf(answer));
    super.render();
  }

  protected question(setup: WhySetup): Explained {
    const given = this.#given(setup);
    const start = this.#changed && isEqual(this.#changed.from, given) ? { start: this.#changed.to } : given;
    const { board, piece } = this.look;
    return { ...start, stage: setup.stage, board, piece, lang: this.language };
  }

  /** The start that the attributes give, or the position in the game that it follows. */
  #given({ start, deal }: WhySetup): Given {
    const { history } = this.linked ?? {};
    if (!history) return { start, deal };
    // The computer's turn is over before anyone could read about it, so the reader's last turn stays on show.
    const isComputersTurn = !history.winner && history.moves.at(-1)?.by === "you";
    const turns: Made[] = [];
    let position = history.start;
    for (const { move } of isComputersTurn ? history.moves.slice(0, -1) : history.moves) {
      turns.push({ position, move });
      position = after(position, move);
    }
    // Pins keep their numbers for the whole game.
    return { start: position, turns: boardOf(this.look).restate && turns };
  }

  protected async load(question: Explained, signal: AbortSignal): Promise<Analysed> {
    const { stage, turns, board, piece, lang } = question;
    const isChanged = question.start === this.#changed?.to;
    if (!isChanged) this.#changed = undefined;
    const position = await this.positionOf(question, signal);
    const scene = sceneOf({ ...courseTo(position, turns), board, piece, lang });
    const inquiry = inquiryOf(scene);
    const order = pileOrder(scene);
    const read = (reply: AnalysisReply): Analysed | false => {
      const argument = inquiry.read(reply);
      const winning = reply.winning.map((move) => toMove(position, { ...move, pile: order[move.pile] }));
      if (!argument || winning.some((move) => refusal(position, move))) return false;
      return { ...argument, position, turns, winning, unlisted: reply.winningCount - winning.length };
    };
    const analysed = await this.ask("analysis", inquiry.request, read, signal);
    analysed.at = isChanged && this.answer ? stepLike(this.answer, analysed) : (stepAt(analysed, stage) ?? 0);
    return analysed;
  }

  protected readonly kind = "sided.arguing";

  protected name(): Text {
    return { en: "Why?", zh: "为什么？" };
  }

  /** The question has the start, or one like it, so the card has its rows before the answer comes. */
  protected waiting(): Child[] {
    if (!this.setup) return super.waiting();
    const position = this.question(this.setup).start;
    const slides = [{ text: "…", piles: [], cells: [], made: [], move: undefined }];
    const formula = { rule: "…", lines: [] };
    return this.content({ position, slides, tables: [], formula, at: 0, winning: [], unlisted: 0 });
  }

  #sceneOf(analysed: Analysed): Scene {
    const { position, turns, draft, typed } = analysed;
    const choose = this.act((chosen?: Move, text?: Typed) => {
      analysed.draft = chosen;
      analysed.typed = text;
      // The list stays open only for a move that was chosen from it.
      analysed.isListing = !!chosen && analysed.winning.includes(chosen);
    });
    return sceneOf({
      ...this.look,
      ...courseTo(position, turns),
      draft,
      typed,
      isOpen: true,
      choose,
      lang: this.language,
      room: this.room,
    });
  }

  protected content(analysed: Analysed): Child[] {
    const { position, slides, at, isListing } = analysed;
    const { say } = this;
    const isReady = !!this.answer;
    const scene = this.#sceneOf(analysed);
    const texts = slides.map(({ text }) => text);
    if (isReady && !isOver(position)) texts[0] += say(INVITATION);
    const status = statusView(scene.draft ? say(outlookOf(scene, analysed)) : texts[at], texts);
    // Here a move is only ever tried, so Enter has none to make.
    const keys = keyHandlers(scene, () => {});
    const board = boardView(isReady ? sceneOf(marked(scene, analysed)) : undefined, {
      "data-fixed": true,
      ...keys,
    });
    const formula = this.#formulaPane.view(scene, analysed.formula);
    const showsTables = !formula && needsTables(scene, analysed);
    return [
      ...figureViews(this.ruleView(position), board, formula),
      h(showsTables ? "div.working" : "div.printed", { tabindex: 0 }, ...tableViews(analysed)),
      h("div.said", { part: "why" }, status, isListing && listView(scene, analysed)),
      this.#toolsView(analysed),
      position.piles.length <= MOST_CHANGED &&
        h("div.row.changing", {}, ...pileOrder(scene).map((pile) => this.#pileView(scene, pile))),
    ];
  }

  #toolsView(analysed: Analysed): Described {
    const { slides, at, isListing = false } = analysed;
    const change = this.act((to: Partial<Analysed>) => Object.assign(analysed, to));
    const goTo = (to: number): void => change({ at: to, draft: undefined, isListing: false });
    const label = this.say({ en: "Winning moves", zh: "所有必胜走法" });
    const toggle = this.answer && ((): void => change({ isListing: !isListing }));
    const list = button("", label, toggle, { "aria-expanded": isListing });
    const math = this.#formulaPane.buttonView(this.playWords);
    return stepperView(at, slides.length - 1, goTo, this.language, list, math);
  }

  #pileView(scene: Scene, pile: number): Described {
    // Presses add up while an answer is on its way.
    const position = this.#changed?.to ?? scene.position;
    const { values } = this.setup as WhySetup;
    const name = this.say(describePile(position, pile, scene));
    const stepper = (by: number, label: string, verb: Text): Described => {
      const piles = position.piles.map((size, each) => (each === pile ? size + by : size));
      const changed = piles[pile] >= 0 && orFault(() => playablePositionOf(values, piles));
      const action = changed && !(changed instanceof Fault) && ((): void => this.#change(changed));
      return button("", label, action, { "aria-label": `${name}: ${this.say(verb)}` });
    };
    return h(
      "div",
      {},
      position.piles.length > 1 && h("small", {}, name),
      stepper(-1, "−", { en: "one fewer", zh: "减一" }),
      stepper(1, "+", { en: "one more", zh: "加一" }),
    );
  }

  #change(position: Position): void {
    this.#changed = { from: this.#given(this.setup as WhySetup), to: position };
    this.queueUpdate();
  }
}

function courseTo(position: Position, turns: Made[] = []): Pick<Scene, "start" | "turns"> {
  return { start: turns[0]?.position ?? position, turns };
}

/** The index of the first step of a stage, if the argument has that stage. */
function stepAt({ slides }: Argument, stage: Stage | undefined): number | undefined {
  const index = slides.findIndex((slide) => slide.stage === stage);
  return stage && index >= 0 ? index : undefined;
}

/** Where to open after a pile has changed: at the picture that the reader was watching, but never on the answer. */
function stepLike(before: Argument, argument: Argument): number {
  const { slides } = argument;
  const answerAt = slides.findIndex(({ move }) => move);
  const latest = answerAt < 0 ? slides.length - 1 : Math.max(answerAt - 1, 0);
  const { stage } = before.slides[before.at];
  const isSameStage = slides[before.at]?.stage === stage;
  return Math.min(isSameStage ? before.at : (stepAt(argument, stage) ?? before.at), latest);
}

/** What the move being tried would lead to, as far as the reply tells. */
function outlookOf(scene: Scene, { winning, unlisted }: Analysed): Text {
  const { position, draft, move, left } = scene;
  if (!move) return asText(refusal(position, toMove(position, draft as Move)) as Phrase);
  const isListed = winning.some((each) => areSame(after(position, each).piles, left));
  return triedText(scene, move, isListed || unlisted === 0 ? isListed : undefined);
}

function listView(scene: Scene, { winning, unlisted }: Analysed): Described {
  const { lang } = scene;
  const none = { en: "There is none.", zh: "一种也没有。" };
  const more = { en: `And ${figure(unlisted)} more.`, zh: `另外还有 ${figure(unlisted)} 种。` };
  return h(
    "div.row.winning",
    {},
    ...winning.map((move) =>
      button("", scene.label(move), () => scene.choose(move), { "aria-current": move === scene.draft }),
    ),
    (winning.length === 0 || unlisted > 0) && h("p", {}, (unlisted > 0 ? more : none)[lang]),
  );
}
