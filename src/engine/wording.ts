/** From facts to an explanation in one language. */
import type { Ending } from "../core/rules.js";
import type { Stage } from "../core/stages.js";
import { figure, type Lang, paragraph, type Text } from "../core/text.js";
import type { Fact, Sheet, Vocabulary, Working } from "../core/working/facts.js";
import { describeMove, type Voice } from "../games/describe.js";
import type { Move, Position } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Explanation, Step, Table, Verdict } from "../types.js";

/** The facts that every game has. */
export const FRAME_WORDS = {
  verdict: ({ verdict }: { verdict: Verdict }): Text =>
    verdict === "win"
      ? { en: "Your move, and you can win.", zh: "轮到你走，你有办法赢。" }
      : {
          en: "Your move, and you lose unless your opponent slips.",
          zh: "轮到你走。只要对方不出错，你就会输。",
        },

  finish: (_: object): Text => ({
    en: "The last move wins, and you can make it now.",
    zh: "走最后一步的人赢，而你一步就能走完。",
  }),

  finished: (_: object): Text => ({
    en: "Your opponent has no move left, so you have won.",
    zh: "对方已经无法再走，你赢了。",
  }),

  lastMove: ({ isWon }: { isWon: boolean }): Text => ({
    en: `Only the last move is left. ${isWon ? "Your opponent" : "You"} must make it, and lose.`,
    zh: `只剩最后一步，${isWon ? "对方" : "你"}不得不走，也就输了。`,
  }),

  tooFew: ({ least }: { least: number }): Text => ({
    en: `Every pile is smaller than the least that a move takes, ${figure(least)}.`,
    zh: `每一堆都不够一次最少要拿的 ${figure(least)} 个。`,
  }),

  over: ({ last }: { last: Ending }): Text => ({
    en: `No move is left, so the player who moved last has ${last === "wins" ? "won" : "lost"}.`,
    zh: `已经无法再走，走最后一步的人${last === "wins" ? "赢" : "输"}了。`,
  }),
};

/** A fact in words. A game may have its own for one of the facts that every game has. */
export function say(position: Position, fact: Fact, voice?: Voice): Text {
  const words = SOLVERS[position.game].words[fact.kind] ?? (FRAME_WORDS as Vocabulary)[fact.kind];
  // The compiler has already checked each fact against these words, where the fact was made.
  const text = words(fact as never);
  const move = fact.shows?.move;
  if (!move) return text;
  const { en, zh } = tellMove(position, move, voice);
  return paragraph([text, { en: `So ${en}.`, zh: `所以要${zh}。` }]);
}

/** A move as an explanation tells it: "take 2 from pile 1". */
export function tellMove(position: Position, move: Move, voice?: Voice): Text {
  return SOLVERS[position.game].tell?.(position, move) ?? describeMove(position, move, voice);
}

export function toExplanation(
  position: Position,
  { facts, sheets, groups = [] }: Working,
  lang: Lang,
  voice: Voice,
): Explanation {
  const texts = facts.map((fact) => say(position, fact, voice));
  const ids = sheets.map((sheet) => sheet.id);
  const stages = stagesOf(facts);
  const steps = facts.map(({ shows = {} }, i) => {
    const given = Object.entries(shows).filter(([, value]) => value !== undefined);
    const cells = (shows.cells ?? []).map((cell) => ({ ...cell, table: ids.indexOf(cell.table) }));
    return {
      text: texts[i][lang],
      stage: stages[i],
      piles: [],
      groups: [],
      ...Object.fromEntries(given),
      cells,
    } as Step;
  });
  return { text: paragraph(texts)[lang], tables: sheets.map((sheet) => toTable(sheet, lang)), groups, steps };
}

function stagesOf(facts: Fact[]): Stage[] {
  let current: Stage = "verdict";
  return facts.map(({ stage = current, shows }, i) => {
    current = shows?.move ? "move" : stage;
    return i === facts.length - 1 ? "result" : current;
  });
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
