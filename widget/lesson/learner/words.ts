/** What the learner says. */
import { allOf, figure, paragraph, type Text } from "../../../src/core/text.js";
import { isOver } from "../../../src/games/referee.js";
import type { Mark } from "../table/chart.js";
import type { Bout, Machine, Result } from "./machine.js";

export const RESULTS: Record<Result, Text> = {
  won: { en: "won", zh: "赢" },
  lost: { en: "lost", zh: "输" },
  passed: { en: "resigned at once", zh: "直接认输" },
};

export function countOf(results: Result[], result: Result): number {
  return results.filter((each) => each === result).length;
}

/** The latest move, and what comes of it. */
export function boutText(bout: Bout): Text {
  return paragraph([...latestText(bout), bout.result ? endText(bout) : turnText(bout)]);
}

function latestText({ start, position, turns, isPractice, isMachinesTurn, result }: Bout): Text[] {
  const latest = turns.at(-1);
  const [size] = (latest?.position ?? start).piles;
  if (result && !isOver(position)) {
    const [cup] = position.piles;
    return [{ en: `Cup ${cup} is empty, so the machine resigns.`, zh: `${cup} 号杯是空的，机器认输。` }];
  }
  if (!latest) return isPractice ? [{ en: `Practice, from ${size}.`, zh: `从 ${size} 开始练习。` }] : [];
  const { take } = latest.move;
  if (!isMachinesTurn)
    return [
      {
        en: `From cup ${size} the machine drew ${take}, and took that many.`,
        zh: `机器从 ${size} 号杯摸出 ${take}，照数拿走。`,
      },
    ];
  const [en, zh] = isPractice ? ["The random player", "陪练"] : ["You", "你"];
  return [{ en: `${en} took ${take}.`, zh: `${zh}拿走了 ${take} 个。` }];
}

function turnText({ position, isMachinesTurn, isPractice }: Bout): Text {
  const [size] = position.piles;
  if (isMachinesTurn) return { en: `The machine shakes cup ${size}…`, zh: `机器摇一摇 ${size} 号杯……` };
  return isPractice ? { en: "", zh: "" } : { en: "Your turn.", zh: "轮到你了。" };
}

function endText({ result, drawn }: Bout): Text {
  const last = drawn.at(-1);
  if (result === "won")
    return { en: "The machine wins, and nothing changes.", zh: "机器赢了，筹码都放回去。" };
  if (!last) return { en: "It drew nothing, so nothing is thrown away.", zh: "它没摸过筹码，也就不用扔。" };
  return {
    en: `It has lost, and the ${last.take} from cup ${last.size} is thrown away.`,
    zh: `机器输了，扔掉 ${last.size} 号杯里的 ${last.take}。`,
  };
}

export function runText(results: Result[]): Text {
  const [games, won, lost] = [results.length, countOf(results, "won"), countOf(results, "lost")].map(figure);
  return {
    en: `It won ${won} of ${games}. Counters thrown away: ${lost}.`,
    zh: `练了 ${games} 局，赢了 ${won} 局，扔掉 ${lost} 枚筹码。`,
  };
}

/** How the cups stand to the table. A cup that is empty is always a lost size, so only the others can differ. */
export function agreementText({ cups }: Machine, marks: Mark[]): Text {
  const unlearnt = marks.flatMap((mark, size) => (mark === "L" && cups[size - 1]?.length > 0 ? [size] : []));
  if (unlearnt.length === 0)
    return { en: "The empty cups are just the lost sizes (L).", zh: "空杯子正好就是必败的数。" };
  const { en, zh } = allOf(unlearnt);
  return { en: `Lost sizes (L) whose cups are not yet empty: ${en}.`, zh: `必败但杯子还没空的数：${zh}。` };
}
