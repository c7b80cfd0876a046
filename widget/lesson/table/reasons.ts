/** Why a cell of a table is won or lost, in words. */
import type { Piece } from "../../../src/core/pieces.js";
import { figure, type Text } from "../../../src/core/text.js";
import { describeFinish, describeRules } from "../../../src/games/describe.js";
import { RULES } from "../../../src/games/rules.js";
import type { Position } from "../../../src/types.js";
import type { Chart, Mark, Target } from "./chart.js";

export const LETTERS: Record<Mark, Text> = { W: { en: "W", zh: "胜" }, L: { en: "L", zh: "败" } };
export const VERDICTS: Record<Mark, Text> = { W: { en: "won", zh: "必胜" }, L: { en: "lost", zh: "必败" } };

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
export function rulesOf(chart: Chart, piece: Piece): Text {
  const { position } = chart;
  const { en, zh } = describeRules(position, { piece });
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
export function reasonFor(chart: Chart, cell: number, isKnown: boolean, piece: Piece, way?: Position): Text {
  const position = chart.positionAt(cell);
  const name = nameOf(position);
  const mark = chart.marks[cell];
  const so = { en: `so ${name} is ${VERDICTS[mark].en}.`, zh: `所以 ${name} ${VERDICTS[mark].zh}。` };
  const targets = chart.targets(cell);
  if (targets.length === 0) {
    const { en, zh } = describeFinish(position, { piece });
    return {
      en: `At ${name} the other player already ${en}, ${so.en}`,
      zh: `到了 ${name}，对方已经${zh}，${so.zh}`,
    };
  }

  const { en, zh } = either(targets);
  const from = { en: `From ${name} you can leave ${en}`, zh: `从 ${name} 可以留给对方 ${zh}` };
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
  return { en: `${from.en}${which.en} is lost, ${so.en}`, zh: `${from.zh}${which.zh}必败，${so.zh}` };
}

export function lostAmong({ marks }: Chart, targets: Target[]): Position | undefined {
  return targets.find(({ cell }) => cell !== undefined && marks[cell] === "L")?.position;
}
