/** The end of a quiz, which the pupil and the teacher see alike. */
import { sum } from "../../../src/core/piles.js";
import type { Lang, Text } from "../../../src/core/text.js";
import { type Attempt, type Choice, type Outcome, outcomeOf } from "../../../src/setup/results.js";
import { button } from "../../common/button.js";
import { type Described, h } from "../../common/dom.js";
import type { Help } from "../../common/history.js";
import { isComposing } from "../../common/keys.js";
import { nameOf } from "../table/reasons.js";
import type { Homework } from "./homework.js";

export const CHOICES: Record<Choice, Text> = {
  first: { en: "First", zh: "先走" },
  second: { en: "Second", zh: "后走" },
};

const OUTCOMES: Record<Outcome, Text> = {
  won: { en: "Won", zh: "赢了" },
  lost: { en: "Lost", zh: "输了" },
  unfinished: { en: "Gave up", zh: "没下完" },
};

const HELP: Record<keyof Help, Text> = {
  hint: { en: "Hint", zh: "提示" },
  why: { en: "Why", zh: "为什么" },
  undo: { en: "Undo", zh: "悔棋" },
};

const COLUMNS: Text[] = [
  { en: "Deal", zh: "题目" },
  { en: "Choice", zh: "选择" },
  { en: "Game", zh: "对局" },
  { en: "Help", zh: "帮助" },
];

export const NO_PROOF: Text = {
  en: "A link to these results is a report, not a proof: anyone can edit it, practise first, or get help elsewhere.",
  zh: "成绩链接只是一份记录，不能当作证明：谁都可以改动它，也可以先练习或者另找帮助。",
};

const SEND: Text = { en: "Then send this link to your teacher.", zh: "然后把这个链接发给老师。" };

export function scoreView(attempts: Attempt[], lang: Lang): Described {
  const won = attempts.filter((attempt) => outcomeOf(attempt) === "won");
  const unaided = won.filter(({ help }) => sum(Object.values(help)) === 0).length;
  const score = {
    en: `Won ${won.length} of ${attempts.length}.`,
    zh: `${attempts.length} 局赢了 ${won.length} 局。`,
  };
  const alone = { en: ` With no help: ${unaided}.`, zh: `没用帮助的有 ${unaided} 局。` };
  return h("p.prompt.score", { tabindex: -1 }, score[lang], won.length > 0 && alone[lang]);
}

/** Asks for the pupil's name. Enter goes on to the button that copies `link`. */
export function sendingView(
  pupil: string,
  rename: (pupil: string) => void,
  link: Described,
  lang: Lang,
): Described {
  const oninput = ({ target }: Event): void => rename((target as HTMLInputElement).value);
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    (event.target as Element).closest(".sending")?.querySelector("button")?.focus();
  };
  const field = h("input", { maxlength: 40, autocomplete: "name", value: pupil, oninput, onkeydown });
  const label = h("label.row.tools", {}, h("b", {}, { en: "Your name", zh: "你的姓名" }[lang]), field);
  return h("div.sending", {}, label, h("p", {}, SEND[lang]), link);
}

interface Reviews {
  /** The index of the game whose review is open, under its row. */
  opened: number | undefined;
  open(game: number): void;
  review(game: Attempt): Described;
}

export function gamesView(
  { attempts, verdicts }: Homework,
  { opened, open, review }: Reviews,
  lang: Lang,
): Described {
  const rows = attempts.flatMap((attempt, i) => {
    const { start, choice, record, help } = attempt;
    const isRight = (verdicts[i] === "win") === (choice === "first");
    const judged = verdicts[i] && (isRight ? { en: "right", zh: "对" } : { en: "wrong", zh: "错" })[lang];
    const used = (Object.keys(HELP) as (keyof Help)[]).filter((kind) => help[kind] > 0);
    const outcome = OUTCOMES[outcomeOf(attempt)][lang];
    const row = h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(start)),
      h("td", {}, CHOICES[choice][lang], h("small", { "data-wrong": judged && !isRight }, judged)),
      h(
        "td",
        {},
        record ? button(".outcome", outcome, () => open(i), { "aria-expanded": opened === i }) : outcome,
      ),
      h(
        "td",
        {},
        ...used.map((kind) => h("small", {}, `${HELP[kind][lang]} × ${help[kind]}`)),
        used.length === 0 && "–",
      ),
    );
    return [row, opened === i && h("tr", {}, h("td", { colspan: COLUMNS.length }, review(attempt)))];
  });
  const head = h("tr", {}, ...COLUMNS.map((column) => h("th", { scope: "col" }, column[lang])));
  return h("div.board.games", {}, h("table", {}, head, ...rows));
}
