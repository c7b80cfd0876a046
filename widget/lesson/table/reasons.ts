/** Why a cell of a table is won or lost, in words. */

import { xor } from "../../../src/core/arithmetic.js";
import { allOf, figure, paragraph, type Text } from "../../../src/core/text.js";
import { describeRules } from "../../../src/games/describe.js";
import { RULES } from "../../../src/games/rules.js";
import type { Look } from "../../../src/setup/start.js";
import type { Position } from "../../../src/types.js";
import { asText } from "../../../src/words/built-in.js";
import { wordingOf } from "../../boards/scene.js";
import { isEqual } from "../../common/equal.js";
import type { Chart, Target } from "./chart.js";
import { VERDICTS } from "./marks.js";
import type { Worksheet } from "./worksheet.js";

/** More places than this are counted, not listed. */
const MOST_LISTED = 8;

/** "5" or "(2, 3)". Where the sizes do not say everything, the game adds the rest: "4 (≤ 2)". */
export function nameOf(position: Position): string {
  const { game, piles } = position;
  const sizes = piles.map(figure).join(", ");
  const proviso = RULES[game].proviso?.(position);
  const name = piles.length > 1 ? `(${sizes})` : sizes;
  // A name is never broken across lines.
  return (proviso ? `${name} (${proviso})` : name).replaceAll(" ", "\u00a0");
}

/** Where the rule depends on the size, the largest size stands as the example. */
export function rulesOf(chart: Chart, look: Look): Text {
  const { corner } = chart;
  const { en, zh } = describeRules(corner, look);
  if (isEqual({ ...chart.positionAt(0), piles: corner.piles }, corner)) return { en, zh };
  const name = nameOf(corner);
  return {
    en: `Each size starts a new game. From ${name}: ${en}`,
    zh: `每个数都是新的一局。以 ${name} 为例：${zh}`,
  };
}

/** What is said under the table. `way` is a lost position that the chosen cell reaches, if one is known. */
export function statusText(sheet: Worksheet, look: Look, way: Position | undefined): Text {
  const reason = sheet.chart.countsUp ? reasonToReach(sheet) : reasonToFace(sheet, look, way);
  return sheet.notice ? paragraph([noticeText(sheet), reason]) : reason;
}

function noticeText(sheet: Worksheet): Text {
  if (sheet.notice === "damaged")
    return {
      en: "The marks in this address are damaged or cut short.",
      zh: "网址里保存的标记有损坏或不完整。",
    };
  const wrong = sheet.chart.order.filter((cell) => sheet.isWrong(cell)).length;
  const blank = sheet.marks.filter((mark) => !mark).length;
  if (wrong + blank === 0) return { en: "All correct!", zh: "全对！" };
  return { en: `${wrong} wrong, ${blank} blank.`, zh: `错 ${wrong} 格，空 ${blank} 格。` };
}

/** What the last mover of a finished game did: "took the last bean". */
function finishText(position: Position, { board, piece }: Look): Text {
  if (board === "grid") return { en: "reached the star", zh: "走到了星星" };
  if (RULES[position.game].finish(position).kind !== "take")
    return { en: "made the last move", zh: "走了最后一步" };
  const [name, unit] = (["piece.name", "piece.unit"] as const).map((key) =>
    asText((words) => words.about(piece).say(key)),
  );
  return { en: `took the last ${name.en}`, zh: `拿到了最后一${unit.zh}${name.zh}` };
}

/** Where the chosen cell's moves lead and, if the reader may know, what follows for the player who faces it. */
function reasonToFace(sheet: Worksheet, look: Look, way: Position | undefined): Text {
  const { chart, chosen } = sheet;
  const position = chart.positionAt(chosen);
  const name = nameOf(position);
  const mark = chart.marks[chosen];
  const so = { en: `so ${name} is ${VERDICTS[mark].en}.`, zh: `所以 ${name} ${VERDICTS[mark].zh}。` };
  const targets = chart.targets(chosen);
  if (targets.length === 0) {
    const { en, zh } = finishText(position, look);
    return {
      en: `At ${name} the other player already ${en}, ${so.en}`,
      zh: `到了 ${name}，对方已经${zh}，${so.zh}`,
    };
  }

  const { leave } = wordingOf(look);
  const places = listTargets(targets);
  const from = {
    en: `From ${name} you can ${leave.en} ${places.en}`,
    zh: `从 ${name} 可以${leave.zh} ${places.zh}`,
  };
  const isOnly = targets.length === 1;
  const isKnown = sheet.isKnown(chosen);
  if (isKnown && mark === "L") {
    const all = isOnly ? { en: "which is won", zh: "它必胜" } : { en: "all won", zh: "它们全都必胜" };
    return { en: `${from.en}, ${all.en}, ${so.en}`, zh: `${from.zh}，${all.zh}，${so.zh}` };
  }
  if (!isKnown || !way) return { en: `${from.en}.`, zh: `${from.zh}。` };
  const which = isOnly
    ? { en: ", which", zh: "，它" }
    : { en: `. Of those, ${nameOf(way)}`, zh: `。其中 ${nameOf(way)} ` };
  const why = valuesText(sheet, way);
  return {
    en: `${from.en}${which.en} is lost${why.en}, ${so.en}`,
    zh: `${from.zh}${which.zh}必败${why.zh}，${so.zh}`,
  };
}

/** The same in a game that counts up, from the side of the player who reaches the total. */
function reasonToReach(sheet: Worksheet): Text {
  const { chart, chosen: total } = sheet;
  const deed =
    total > 0 ? { en: `reaching ${total}`, zh: `抢到 ${total} ` } : { en: "going second", zh: "后走的人" };
  const outcome = chart.marks[total] === "L" ? { en: "wins", zh: "必胜" } : { en: "loses", zh: "必败" };
  const so = { en: `so ${deed.en} ${outcome.en}.`, zh: `所以${deed.zh}${outcome.zh}。` };
  const targets = chart.targets(total);
  if (targets.length === 0) {
    const end = { en: `At ${total} the game is over`, zh: `到了 ${total}，游戏就结束了` };
    return { en: `${end.en}, ${so.en}`, zh: `${end.zh}，${so.zh}` };
  }

  const places = listTargets(targets);
  const from = {
    en: `After ${total}, the next player can reach ${places.en}.`,
    zh: `${total} 之后，对方能抢到 ${places.zh}。`,
  };
  if (!sheet.isKnown(total)) return from;
  const way = chart.lostTarget(total);
  const because = way
    ? { en: `Reaching ${nameOf(way)} wins`, zh: `抢到 ${nameOf(way)} 能赢` }
    : { en: "That always loses", zh: "怎么走都输" };
  return paragraph([from, { en: `${because.en}, ${so.en}`, zh: `${because.zh}，${so.zh}` }]);
}

/** "5, 4 or 3" */
function listTargets(targets: Target[]): Text {
  const count = figure(targets.length);
  if (targets.length > MOST_LISTED) return { en: `any of ${count} positions`, zh: `${count} 种局面` };
  const names = targets.map(({ position }) => nameOf(position));
  const last = names.pop() as string;
  if (names.length === 0) return { en: last, zh: last };
  return { en: `${names.join(", ")} or ${last}`, zh: `${names.join("、")} 或 ${last}` };
}

/** Why a position outside the table is lost, where the values tell. */
function valuesText({ chart, values: onShow }: Worksheet, lost: Position): Text {
  if (onShow.length === 0 || chart.cellOf(lost) !== undefined) return { en: "", zh: "" };
  const values = lost.piles.filter(Boolean).map((size) => chart.values[size]);
  const { en, zh } = allOf(values);
  return values.reduce(xor, 0) === 0
    ? { en: ` (the values ${en} cancel)`, zh: `（值 ${zh} 正好抵消）` }
    : { en: " (an exception, because the last move loses)", zh: "（走最后一步的人输，这是个例外）" };
}
