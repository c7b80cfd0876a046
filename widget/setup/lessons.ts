/** The set-ups of the teaching elements. */
import { HTTP_LIMITS, MAX_DEALT } from "../../src/core/limits.js";
import { clip } from "../../src/core/quote.js";
import { figure } from "../../src/core/text.js";
import { BOARD_PILES, type BoardName } from "../../src/games/boards.js";
import { FIELD_NAMES, RULES } from "../../src/games/rules.js";
import { isFault, REQUIRED } from "../../src/games/set-up.js";
import { plain } from "../../src/input/spelling.js";
import { POSITION_FIELDS } from "../../src/input/typed.js";
import type { DealRequest, Position } from "../../src/types.js";
import type { Get } from "../common/attributes.js";
import type { Player } from "../common/history.js";
import { readControls, readSetup } from "./game.js";
import { gameOf, isDealt, readStart, type Start } from "./start.js";
import { amend, attempt, oneOf, whole } from "./values.js";

export const MODES = ["show", "steps", "fill"] as const;
/** The controls that a quiz can offer. The game's others would leave no trace. */
export const HELP = ["hint", "why", "undo"] as const;
export const MAX_LABEL = 4;
const TABLE_PILES = 2;

export type Mode = (typeof MODES)[number];

export interface TableSetup extends Start {
  mode: Mode;
  wrap: number | undefined;
  /** The author's own, for won and for lost. */
  labels: [won: string, lost: string] | undefined;
}

export interface ReviewSetup {
  start: Position;
  moves: string;
  /** Who moved first. */
  first: Player;
}

export interface QuizSetup {
  /** A start like those that will be dealt. */
  sample: Position;
  /** With `deals`, it has only the rules to say. */
  deal: DealRequest;
  /** The teacher's own starts. */
  deals: Position[] | undefined;
  /** As the game's attribute takes them. */
  controls: string;
  results: string;
}

/**
 * What an element with `for` is set up with. It has its game's rules as they were typed, so that a named set
 * stays itself at every size, and its game's look where it has none of its own.
 */
export function follow(own: Get, game: Get): Get {
  return (name) => {
    if (name !== "piles" && POSITION_FIELDS.some((field) => field === name)) return game(name);
    return own(name) || (["board", "piece", "rule"].includes(name) ? game(name) : "");
  };
}

/** A game that usually has more piles than a table can show gets the first of them, unless others were typed. */
export function suitTable(get: Get): Get {
  const usual = BOARD_PILES[plain(get("board")) as BoardName] ?? RULES[gameOf(get)].opening.piles;
  const shown = usual.slice(0, TABLE_PILES);
  if (isDealt(get)) return amend(get, { "pile-count": get("pile-count") || `${shown.length}` });
  return get("piles") || shown.length === usual.length ? get : amend(get, { piles: `${shown}` });
}

/** The field that says how far a table of this position goes. */
export function reachField(position: Position): string {
  const [reach] = RULES[position.game].extent(position);
  return (reach !== position.piles[0] && FIELD_NAMES.find((name) => position[name] === reach)) || "piles";
}

/** The far corner of this position's table, if a table can hold it. */
export function tableOf(position: Position, field = reachField(position)): Position {
  const { extent, resize } = RULES[position.game];
  const sizes = extent(position);
  if (sizes.length > TABLE_PILES)
    throw {
      field,
      says: { en: "must be one or two numbers for a table.", zh: "只能是一个或两个数，才能画成胜负表。" },
    };
  if (sizes.reduce((cells, size) => cells * (size + 1), 1) <= HTTP_LIMITS.cells)
    return resize(position, sizes);
  const most = figure(HTTP_LIMITS.cells);
  const en = `must be smaller: a table has at most ${most} cells.`;
  throw { field, says: { en, zh: `太大了：胜负表最多 ${most} 格。` } };
}

export function readTable(get: Get): TableSetup {
  const { start, deal } = readStart(suitTable(get));
  if ((deal?.pileCount ?? 0) > TABLE_PILES)
    throw {
      field: "pile-count",
      says: { en: "must be 1 or 2 for a table.", zh: "只能是 1 或 2，才能画成胜负表。" },
    };
  const mode = oneOf(get, "mode", MODES);
  const wrap = whole(get, "wrap", 2, 100);
  return { start: deal ? start : tableOf(start), deal, mode, wrap, labels: readLabels(get("labels")) };
}

function readLabels(text: string): TableSetup["labels"] {
  if (!text) return undefined;
  const [won, lost, ...more] = text.split(/\s*[,，、]\s*/);
  const isShort = (label = ""): boolean => label !== "" && [...label].length <= MAX_LABEL;
  if (isShort(won) && isShort(lost) && won !== lost && more.length === 0) return [won, lost];
  const en = `must be two different labels of up to ${MAX_LABEL} characters, for won and lost: N,P.`;
  const zh = `必须是胜、败两个不同的标记，各不超过 ${MAX_LABEL} 个字，例如 N,P。`;
  throw { field: "labels", says: { en, zh } };
}

export function readReview(get: Get): ReviewSetup {
  const { start, moves, players } = readSetup(get);
  if (moves.length === 0) throw { field: "moves", says: REQUIRED };
  return { start, moves: get("moves"), first: get("first") ? players[0] : "player1" };
}

export function readQuiz(get: Get): QuizSetup {
  const { start: sample, deal } = readStart(amend(get, { piles: "random" }));
  const deals = readDeals(get);
  const count = whole(get, "count", 1, MAX_DEALT) ?? 5;
  const controls = HELP.filter((name) => readControls(get).includes(name)).join() || "none";
  if (get("results") && !deals && !get("seed")) throw { field: "seed", says: REQUIRED };
  return { sample, deal: { ...deal, count, verdict: "any" }, deals, controls, results: get("results") };
}

function readDeals(get: Get): Position[] | undefined {
  const texts = plain(get("deals")).split("/").map(plain).filter(Boolean);
  if (texts.length > MAX_DEALT) {
    const says = { en: `may have at most ${MAX_DEALT} starts.`, zh: `最多只能有 ${MAX_DEALT} 题。` };
    throw { field: "deals", says };
  }
  const deals = texts.map((piles, i) => {
    const read = attempt(() => readSetup(amend(get, { piles, moves: "" })));
    if (!isFault(read) && !read.deal) return read.start;
    if (isFault(read) && read.field !== "piles") throw read;
    const { en, zh } = isFault(read) ? read.says : { en: "must be numbers.", zh: "必须是数。" };
    const says = {
      en: `goes wrong at start ${i + 1}, "${clip(piles)}", which ${en}`,
      zh: `的第 ${i + 1} 题“${clip(piles)}”有误：${zh}`,
    };
    throw { field: "deals", says };
  });
  return deals.length > 0 ? deals : undefined;
}
