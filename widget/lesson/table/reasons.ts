/** Why a cell of a table is won or lost, in words. */
import { xor } from "../../../src/core/arithmetic.js";
import { allOf, figure, type Text } from "../../../src/core/text.js";
import { describeFinish, describeRules, type Voice } from "../../../src/games/describe.js";
import { RULES } from "../../../src/games/rules.js";
import type { Position } from "../../../src/types.js";
import type { Chart, Target } from "./chart.js";
import { VERDICTS } from "./marks.js";

/** More places than this are counted, not listed. */
const MAX_LISTED = 8;

/** "5" or "(2, 3)". In a game whose limit moves, "4 (≤ 2)" is 4 with at most 2 to be taken next. */
export function nameOf(position: Position): string {
  const { game, piles, limit } = position;
  const sizes = piles.map(figure).join(",\u00a0");
  if (piles.length > 1) return `(${sizes})`;
  return RULES[game].resize(position, piles).limit === limit ? sizes : `${sizes} (≤\u00a0${limit})`;
}

/** Where the limit goes with the size, the largest size stands as the example. */
export function rulesOf(chart: Chart, voice: Voice): Text {
  const { position } = chart;
  const { en, zh } = describeRules(position, voice);
  if (chart.positionAt(0).limit === position.limit) return { en, zh };
  const name = nameOf(position);
  return {
    en: `Each size starts a new game. From ${name}: ${en}`,
    zh: `每个数都是新的一局。以 ${name} 为例：${zh}`,
  };
}

function either(targets: Target[]): Text {
  const { length } = targets;
  if (length > MAX_LISTED)
    return { en: `any of ${figure(length)} positions`, zh: `${figure(length)} 种局面` };
  const names = targets.map(({ position }) => nameOf(position));
  const last = names.pop() as string;
  if (length === 1) return { en: last, zh: last };
  return { en: `${names.join(", ")} or ${last}`, zh: `${names.join("、")} 或 ${last}` };
}

/**
 * Where a cell's moves lead and, if `isKnown`, what follows. `way` is a lost position that it reaches, and is
 * needed only where the table has none.
 */
export function reasonFor(chart: Chart, cell: number, isKnown: boolean, voice: Voice, way?: Position): Text {
  const position = chart.positionAt(cell);
  const name = nameOf(position);
  const mark = chart.marks[cell];
  const so = { en: `so ${name} is ${VERDICTS[mark].en}.`, zh: `所以 ${name} ${VERDICTS[mark].zh}。` };
  const targets = chart.targets(cell);
  if (targets.length === 0) {
    const { en, zh } = describeFinish(position, voice);
    return {
      en: `At ${name} the other player already ${en}, ${so.en}`,
      zh: `到了 ${name}，对方已经${zh}，${so.zh}`,
    };
  }

  const { en, zh } = either(targets);
  const verb = voice.board === "grid" ? { en: "move to", zh: "走到" } : { en: "leave", zh: "留给对方" };
  const from = { en: `From ${name} you can ${verb.en} ${en}`, zh: `从 ${name} 可以${verb.zh} ${zh}` };
  const isOnly = targets.length === 1;
  if (isKnown && mark === "L") {
    const all = isOnly ? { en: "which is won", zh: "它必胜" } : { en: "all won", zh: "它们全都必胜" };
    return { en: `${from.en}, ${all.en}, ${so.en}`, zh: `${from.zh}，${all.zh}，${so.zh}` };
  }
  const lost = isKnown && (lostAmong(chart, targets) ?? way);
  if (!lost) return { en: `${from.en}.`, zh: `${from.zh}。` };
  const which = isOnly
    ? { en: ", which", zh: "，它" }
    : { en: `. Of those, ${nameOf(lost)}`, zh: `。其中 ${nameOf(lost)} ` };
  const why = valuesOf(chart, lost);
  return {
    en: `${from.en}${which.en} is lost${why.en}, ${so.en}`,
    zh: `${from.zh}${which.zh}必败${why.zh}，${so.zh}`,
  };
}

/** Why a position outside the table is lost. */
function valuesOf(chart: Chart, lost: Position): Text {
  if (chart.values.length === 0 || chart.cellOf(lost) !== undefined) return { en: "", zh: "" };
  const values = lost.piles.filter(Boolean).map((size) => chart.values[size]);
  const { en, zh } = allOf(values);
  return values.reduce(xor, 0) === 0
    ? { en: ` (the values ${en} cancel)`, zh: `（值 ${zh} 正好抵消）` }
    : { en: " (an exception, because the last move loses)", zh: "（走最后一步的人输，这是个例外）" };
}

/** The same for a number that is said, from the side of whoever says it. */
export function reasonToSay(chart: Chart, cell: number, isKnown: boolean): Text {
  const wins = chart.marks[cell] === "L";
  const deed = cell ? { en: `saying ${cell}`, zh: `报到 ${cell} ` } : { en: "going second", zh: "后报的人" };
  const so = { en: `${deed.en} ${wins ? "wins" : "loses"}.`, zh: `${deed.zh}${wins ? "必胜" : "必败"}。` };
  const targets = chart.targets(cell);
  if (targets.length === 0) return { en: `By the rule, ${so.en}`, zh: `按规则，${so.zh}` };
  const { en, zh } = either(targets);
  const from = {
    en: `After ${cell}, the next player can stop at ${en}.`,
    zh: `${cell} 之后，对方能报到 ${zh}。`,
  };
  if (!isKnown) return from;
  const key = lostAmong(chart, targets)?.piles[0];
  return key
    ? { en: `${from.en} Saying ${key} wins, so ${so.en}`, zh: `${from.zh}报到 ${key} 能赢，所以${so.zh}` }
    : { en: `${from.en} That always loses, so ${so.en}`, zh: `${from.zh}怎么报都输，所以${so.zh}` };
}

export function lostAmong({ marks }: Chart, targets: Target[]): Position | undefined {
  return targets.find(({ cell }) => cell !== undefined && marks[cell] === "L")?.position;
}
