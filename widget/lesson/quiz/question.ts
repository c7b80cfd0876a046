/** One question on the screen: first the choice, and then the game. */
import type { Text } from "../../../src/core/text.js";
import { type Attempt, type Choice, outcomeOf } from "../../../src/setup/results.js";
import type { Position } from "../../../src/types.js";
import { boardView, sceneOf } from "../../boards/scene.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { figureViews } from "../../common/figure.js";
import { confirmingView } from "../confirm.js";
import { NOT_KEPT } from "../kept-work.js";
import type { QuizController } from "./controller.js";
import { attributesFor, onwardButton, type Screen } from "./screen.js";
import { CHOICES, START_AGAIN } from "./words.js";

const WORDS = {
  ask: { en: "Would you go first or second?", zh: "你想先走还是后走？" },
  damaged: {
    en: "The work in this address is damaged or cut short, so the quiz starts again.",
    zh: "网址里的答题记录有损坏或不完整，测验从头开始。",
  },
  afterwards: { en: "Then prove it, by beating the computer. ", zh: "选好以后，要赢下电脑来证明。" },
  next: { en: "Next question", zh: "下一题" },
  finish: { en: "See results", zh: "看成绩" },
  sureToClear: { en: "Clear all the answers?", zh: "清除已做的题？" },
  giveUp: { en: "Give up", zh: "放弃" },
  sureToGiveUp: { en: "Give up this game?", zh: "放弃这一局？" },
} satisfies Record<string, Text>;

/** Until the starts have come, the card has the rows of a choice. `sample` is a start like them. */
export function waitingView(screen: Screen, sample: Position | undefined): Child[] {
  return [h("p.prompt", {}, "…"), ...choiceView(screen, sample)];
}

export function questionView(quiz: QuizController, screen: Screen): Child[] {
  const { paper, at, opening } = quiz;
  const prompt = opening
    ? { en: `You go ${opening.choice}. Prove it.`, zh: `你选了${CHOICES[opening.choice].zh}，赢下来吧。` }
    : WORDS.ask;
  const number = h("mark", {}, `${at + 1} / ${paper.starts.length}`);
  return [
    h("p.prompt", { tabindex: -1 }, number, ` ${prompt[screen.lang]}`),
    ...(opening ? gameView(quiz, screen, opening) : choiceView(screen, paper.starts[at], quiz)),
  ];
}

function choiceView(screen: Screen, start: Position | undefined, quiz?: QuizController): Child[] {
  const { look, lang, room } = screen;
  const scene = quiz && start && sceneOf({ ...look, start, lang, room });
  const choiceButton = (choice: Choice): Described =>
    onwardButton(screen, ".main", CHOICES[choice], quiz && ((): void => quiz.choose(choice)));
  const isBegun = quiz !== undefined && quiz.at > 0;
  const clearing = { label: START_AGAIN, question: WORDS.sureToClear, action: screen.startAgain };
  return [
    quiz?.wasDamaged && quiz.at === 0 && h("p.damaged", { role: "alert" }, WORDS.damaged[lang]),
    ...figureViews(start && screen.ruleView(start), boardView(scene, { "data-fixed": true })),
    h("div.row.tools", {}, choiceButton("first"), choiceButton("second")),
    h(
      "div.afterwards",
      {},
      h("p", {}, WORDS.afterwards[lang], !isBegun && !screen.isKept && NOT_KEPT[lang]),
      isBegun && h("div.again", {}, ...confirmingView(quiz, screen, clearing)),
    ),
  ];
}

/** The way out stands above the game, far from its Undo. */
function gameView(quiz: QuizController, screen: Screen, opening: Attempt): Child[] {
  return [
    ...wayOutView(quiz, screen),
    h("beanstone-game", { ...attributesFor(opening), ...screen.inherited }),
  ];
}

/** Always two children, so that the game after them keeps its place, and with it its element. */
function wayOutView(quiz: QuizController, screen: Screen): Child[] {
  const action = (): void => quiz.moveOn();
  const outcome = outcomeOf(quiz.attempts[quiz.at]);
  if (outcome === "unfinished")
    return confirmingView(quiz, screen, { label: WORDS.giveUp, question: WORDS.sureToGiveUp, action });
  const label = quiz.at + 1 < quiz.paper.starts.length ? WORDS.next : WORDS.finish;
  // After a loss the game has things to offer, so leaving it is not urged.
  return [onwardButton(screen, outcome === "won" ? ".main.leave" : ".leave", label, action), false];
}
