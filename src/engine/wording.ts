/** From facts to an explanation in one language. */
import type { Ending } from "../core/rules.js";
import { figure, type Lang, paragraph, type Text } from "../core/text.js";
import type { Fact, Sheet, Vocabulary, Working } from "../core/working/facts.js";
import { type Reach, tellReach } from "../core/working/reach.js";
import { describeMove } from "../games/describe.js";
import type { GameName, Move, Position } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Explanation, Step, Table, Verdict } from "../types.js";

/** The facts that open and close every game's explanation. A game may word any of them in its own way. */
export const FRAME_WORDS = {
  verdict: ({ verdict }: { verdict: Verdict }): Text =>
    verdict === "win"
      ? { en: "The player to move can win.", zh: "轮到走的一方有必胜的走法。" }
      : { en: "The player to move loses against perfect play.", zh: "只要对方不出错，轮到走的一方必败。" },

  reach: (reach: Reach): Text => tellReach(reach, { en: "leave", zh: "留下" }),

  tooFew: ({ least }: { least: number }): Text => ({
    en: `Every pile is smaller than the least that a move takes, ${figure(least)}.`,
    zh: `每一堆都不够一次最少要拿的 ${figure(least)} 个。`,
  }),

  over: ({ last }: { last: Ending }): Text => ({
    en: `No move is left, so the player who moved last has ${last === "wins" ? "won" : "lost"}.`,
    zh: `已经无法再走，走最后一步的人${last === "wins" ? "赢" : "输"}了。`,
  }),

  /** `isAnother` says that the argument arrived at a different winning move. */
  winBy({ position, move, isAnother }: { position: Position; move: Move; isAnother: boolean }): Text {
    const { en, zh } = describeMove(position, move);
    if (isAnother) return { en: `Another way to win is to ${en}.`, zh: `另一种赢法：${zh}。` };
    return { en: `To win, ${en}.`, zh: `取胜的走法：${zh}。` };
  },

  holdOut({ position, move, plies }: { position: Position; move: Move; plies: number }): Text {
    const { en, zh } = describeMove(position, move);
    return {
      en: `To hold out longest, ${en}: the game then lasts ${figure(plies)} more moves in all.`,
      zh: `想坚持得最久，就${zh}，双方一共还要走 ${figure(plies)} 步。`,
    };
  },
};

/** A fact may take a few sentences to say, and each is a step. */
const SENTENCE = /\S.*?(\.(?!\d)|\u3002)/g;

export function say(game: GameName, fact: Fact): Text {
  const words = SOLVERS[game].words[fact.kind] ?? (FRAME_WORDS as Vocabulary)[fact.kind];
  // Each explanation's type has held its facts to these same words.
  return words(fact as never);
}

export function toExplanation(
  game: GameName,
  { facts, sheets, groups = [] }: Working<Move>,
  lang: Lang,
): Explanation {
  const texts = facts.map((fact) => say(game, fact));
  const ids = sheets.map((sheet) => sheet.id);
  const steps = facts.flatMap(({ marks = {} }, i): Step[] => {
    const cells = (marks.cells ?? []).map(({ table, row, column }) => ({
      table: ids.indexOf(table),
      row,
      column,
    }));
    const sentences = texts[i][lang].match(SENTENCE) ?? [];
    return sentences.map((text) => ({ text, piles: marks.piles ?? [], groups: marks.groups ?? [], cells }));
  });
  return { text: paragraph(texts)[lang], tables: sheets.map((sheet) => toTable(sheet, lang)), groups, steps };
}

function toTable({ id, caption, columns, rows, key }: Sheet, lang: Lang): Table {
  const read = <Plain extends string | number>(label: Text | Plain): string | Plain =>
    typeof label === "object" ? label[lang] : label;
  return {
    id,
    caption: caption[lang],
    columns: columns.map(read),
    rows: rows.map(({ cells, marked }) => ({ cells: cells.map(read), marked })),
    ...(rows.some(({ marked }) => marked.length > 0) && { key: key[lang] }),
  };
}
