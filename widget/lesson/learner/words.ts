/** What the learner says. Two players are spoken of, so the machine is never just "it" after the other has moved. */
import { allOf, figure, paragraph, type Text } from "../../../src/core/text.js";
import { isOver } from "../../../src/games/referee.js";
import { type Bout, countOf, type Result } from "./machine.js";
import type { Session } from "./session.js";

const PRACTISING: Text = {
  en: "The machine is practising against a random player…",
  zh: "机器正在和随机乱走的陪练下……",
};

const DAMAGED: Text = {
  en: "The training in this address is damaged or cut short, so the cups are full.",
  zh: "网址里的训练记录有损坏或不完整，杯子已重新装满。",
};

export function statusText(session: Session): Text {
  const { machine, bout, practice } = session;
  if (session.isTableNew) return agreementText(session);
  if (session.wasDamaged) return DAMAGED;
  if (session.isPractising) return PRACTISING;
  if (bout && !practice) return boutText(bout);
  const results = machine.results.slice(practice?.from);
  return paragraph([tallyText(results), progressText(session, results)]);
}

/** The latest move, and what comes of it. */
function boutText(bout: Bout): Text {
  const sentences = [latestText(bout), bout.result ? endText(bout) : turnText(bout)];
  return paragraph(sentences.filter((sentence) => sentence !== undefined));
}

function latestText({ position, turns, isPractice, isMachinesTurn, result }: Bout): Text | undefined {
  const [size] = position.piles;
  const hasResigned = result && !isOver(position);
  if (hasResigned)
    return { en: `Cup ${size} is empty, so the machine resigns.`, zh: `${size} 号杯是空的，机器认输。` };
  const latest = turns.at(-1);
  if (!latest) return isPractice ? { en: `Practice, from ${size}.`, zh: `从 ${size} 开始练习。` } : undefined;
  const { take } = latest.move;
  if (isMachinesTurn) {
    const mover = isPractice ? { en: "The random player", zh: "陪练" } : { en: "You", zh: "你" };
    return { en: `${mover.en} took ${take}.`, zh: `${mover.zh}拿走了 ${take} 个。` };
  }
  const [cup] = latest.position.piles;
  return {
    en: `From cup ${cup} the machine drew ${take}, and took that many.`,
    zh: `机器从 ${cup} 号杯摸出 ${take}，照数拿走。`,
  };
}

function turnText({ position, isMachinesTurn, isPractice }: Bout): Text | undefined {
  const [size] = position.piles;
  if (isMachinesTurn) return { en: `The machine shakes cup ${size}…`, zh: `机器摇一摇 ${size} 号杯……` };
  return isPractice ? undefined : { en: "Your turn.", zh: "轮到你了。" };
}

function endText({ result, drawn }: Bout): Text {
  const last = drawn.at(-1);
  if (result === "won")
    return { en: "The machine wins, and keeps its counters.", zh: "机器赢了，筹码都放回去。" };
  if (!last)
    return {
      en: "The machine loses, but drew nothing to throw away.",
      zh: "机器输了，但它没摸过筹码，也就不用扔。",
    };
  return {
    en: `The machine loses, and the ${last.take} from cup ${last.size} is thrown away.`,
    zh: `机器输了，扔掉 ${last.size} 号杯里的 ${last.take}。`,
  };
}

/** Even a perfect machine does not win them all, since some games start at a lost size. This says so. */
function tallyText(results: Result[]): Text {
  const games = figure(results.length);
  const won = figure(countOf(results, "won"));
  const passed = countOf(results, "passed");
  const atEmptyCup =
    passed > 0
      ? { en: `; ${figure(passed)} began at an empty cup`, zh: `，${figure(passed)} 局一开始就是空杯` }
      : { en: "", zh: "" };
  return {
    en: `It won ${won} of ${games}${atEmptyCup.en}.`,
    zh: `练了 ${games} 局，赢了 ${won} 局${atEmptyCup.zh}。`,
  };
}

function progressText(session: Session, results: Result[]): Text {
  if (session.isTableShown) return agreementText(session);
  if (session.badCountersAfter() === 0)
    return { en: "It has nothing left to learn.", zh: "它已经全学会了。" };
  const thrown = countOf(results, "lost");
  return { en: `Counters thrown away: ${thrown}.`, zh: `扔掉了 ${thrown} 枚筹码。` };
}

/** How the cups stand to the table. An empty cup is always a lost size, so only the others can differ. */
function agreementText({ machine, answerKey }: Session): Text {
  const isUnlearnt = (size: number): boolean =>
    answerKey.marks[size] === "L" && machine.cups[size - 1].length > 0;
  const unlearnt = machine.cups.map((_, index) => index + 1).filter(isUnlearnt);
  if (unlearnt.length === 0)
    return { en: "The empty cups are just the lost sizes (L).", zh: "空杯子正好就是必败的数。" };
  const { en, zh } = allOf(unlearnt);
  return { en: `Lost sizes (L) whose cups are not yet empty: ${en}.`, zh: `必败但杯子还没空的数：${zh}。` };
}
