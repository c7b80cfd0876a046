import { remainder } from "../../core/arithmetic.js";
import type { Theorem } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { paragraph, type Text } from "../../core/text.js";
import { equation, type Line } from "../../core/working/lines.js";
import { formula as subtraction } from "../subtraction/formula.js";
import { type Adding, type Count, isAdding, type Saying } from "./rules.js";

/** The subtraction game on what is still to be added. */
export function toGo({ piles: [total], target, takes, last }: Adding): WithTakes {
  return { piles: [target - total], takes, last };
}

function sayingRule({ target, limit, last }: Saying): Text {
  const general = `T${last === "loses" ? " − 1" : ""} − k(n + 1)`;
  const here = `${last === "loses" ? target - 1 : target} − ${limit + 1}k`;
  return {
    en: `With a target of T and a limit of n, if the last move ${last}, the totals that win for whoever reaches them are ${general} for k = 0, 1, 2, … Here they are ${here}.`,
    zh: `目标数是 T、每次最多报 n 个、走最后一步的人${last === "wins" ? "赢" : "输"}时，谁抢到 ${general}（k = 0, 1, 2, …）谁就必胜。这里是 ${here}。`,
  };
}

export const formula: Theorem<Count> = {
  rule(position, budget): Text {
    if (!isAdding(position)) return sayingRule(position as Saying);
    const opening = {
      en: `This is a subtraction game on n, which is ${position.target} less the total.`,
      zh: `记 n 为 ${position.target} 减去现在的总数，这就是关于 n 的减法博弈。`,
    };
    return paragraph([opening, subtraction.rule(toGo(position), budget)]);
  },

  lines(position, { win, budget }): Line[] {
    const { piles, target, last } = position;
    const [total] = piles;
    if (isAdding(position)) {
      const asTaken = win && { move: win.move, next: toGo({ ...position, piles: win.next.piles }) };
      const working = subtraction.lines(toGo(position), { win: asTaken, budget });
      return [equation("n", `${target} − ${total}`, target - total), ...working];
    }
    const round = (position as Saying).limit + 1;
    const spare = last === "loses" ? 1 : 0;
    const distance = `${target}${spare ? " − 1" : ""} − ${total}`;
    return [equation(`(${distance}) mod ${round}`, remainder(target - spare - total, round))];
  },
};
