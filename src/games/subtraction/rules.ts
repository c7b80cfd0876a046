import type { Rules } from "../../core/rules.js";
import { movesLast, SET_AMOUNTS, TAKES, TAKING, takeEachTurn, type WithTakes } from "../../core/taking.js";
import { eitherOf, type Text } from "../../core/text.js";

export const subtraction: Rules<WithTakes> = {
  ...TAKING,
  ...SET_AMOUNTS,
  name: { en: "Subtraction", zh: "减法博弈" },
  fields: { takes: TAKES },
  limitsAmounts: true,
  isLearnable: true,
  opening: { piles: [20], takes: [1, 3, 4] },
  rule(position, { unit }): Text {
    const { en, zh } = eitherOf(position.takes);
    return takeEachTurn(position, { en, zh: ` ${zh} ${unit}` });
  },
  finish: (_position, _piece, isPast) => movesLast(isPast),
};
