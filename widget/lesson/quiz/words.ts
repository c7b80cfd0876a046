/** What both the quiz and the mark sheet say of an attempt. */

import type { Text } from "../../../src/core/text.js";
import { describeGame, describeRules } from "../../../src/games/describe.js";
import { HELP, type HelpKind } from "../../../src/setup/quiz.js";
import type { Attempt, Choice, Outcome } from "../../../src/setup/results.js";
import type { Look } from "../../../src/setup/start.js";
import type { Position } from "../../../src/types.js";

export const CHOICES: Record<Choice, Text> = {
  first: { en: "First", zh: "先走" },
  second: { en: "Second", zh: "后走" },
};

export const RIGHT: Text = { en: "right", zh: "对" };
export const WRONG: Text = { en: "wrong", zh: "错" };

export const OUTCOMES: Record<Outcome, Text> = {
  won: { en: "Won", zh: "赢了" },
  lost: { en: "Lost", zh: "输了" },
  unfinished: { en: "Gave up", zh: "没下完" },
};

const HELP_NAMES: Record<HelpKind, Text> = {
  hint: { en: "Hint", zh: "提示" },
  why: { en: "Why", zh: "为什么" },
  undo: { en: "Undo", zh: "悔棋" },
};

export const START_AGAIN: Text = { en: "Start again", zh: "重新开始" };

export const NAMELESS: Text = { en: "No name given", zh: "未填姓名" };

export const NO_PROOF: Text = {
  en: "A result link is a report, not a proof: anyone can edit it, practise first, or get help elsewhere.",
  zh: "成绩链接只是一份记录，不能当作证明：谁都可以改动它，也可以先练习或者另找帮助。",
};

/** "Hint × 2", for each kind that was used. */
export function helpUsed({ help }: Attempt): Text[] {
  return HELP.filter((kind) => help[kind] > 0).map((kind) => {
    const { en, zh } = HELP_NAMES[kind];
    return { en: `${en} × ${help[kind]}`, zh: `${zh} × ${help[kind]}` };
  });
}

/** In some games the rule is worded with the start. No one wording is true of them all, so the game is named. */
export function sharedRule(starts: Position[], look: Look): Text {
  const [first, ...others] = starts.map((start) => describeRules(start, look));
  return others.every(({ en }) => en === first.en) ? first : describeGame(starts[0].game);
}
