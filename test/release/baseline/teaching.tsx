/** A program written against the released types of tables, reviews, deals and lessons. It is compiled, never run. */
import {
  analyse,
  type DealReply,
  type DealRequest,
  deal,
  type Formula,
  type GameName,
  type GameRequest,
  type Move,
  type Picture,
  type Position,
  type RatedMove,
  type ReviewReply,
  type ReviewRequest,
  review,
  type Sendable,
  type Stage,
  type Step,
  solve,
  type TableReply,
  type TableRequest,
  type Turn,
  tabulate,
} from "beanstone";
import {
  BeanstoneQuiz,
  BeanstoneReview,
  BeanstoneSetup,
  BeanstoneTable,
  BeanstoneWhy,
  type QuizAttributes,
  type ReviewAttributes,
  type SetupAttributes,
  type TableAttributes,
  type WhyAttributes,
} from "beanstone/lesson";
import type { BeanstoneAttributes, Help, History } from "beanstone/widget";
import type beanstone from "beanstone/worker";
import { hc } from "hono/client";

export const games: GameName[] = ["count", "kayles", "staircase"];

// A program may build any of these itself, so no field may become required.
const position: Position = { game: "count", piles: [0], target: 21, limit: 3, last: "wins" };
const move: Move = { pile: 0, take: 1, at: 2 };
const rated: RatedMove = { ...move, plies: 1, over: true, verdict: "win", next: position, text: "" };
const turn: Turn = {
  player: 1,
  position,
  verdict: "win",
  plies: 1,
  move: rated,
  best: rated,
  mistake: false,
};
export const step: Step = {
  text: "",
  piles: [0],
  groups: [{ pile: 0, group: 1 }],
  cells: [{ table: 0, row: 0, column: 3 }],
};
export const replies: [TableReply, ReviewReply, DealReply] = [
  { position, rows: ["WL"] },
  { turns: [turn], position, over: false, winner: null, record: "" },
  { positions: [position], seed: 1 },
];
export const shown: [Formula, Picture, Stage] = [{ rule: "", lines: [] }, {}, "move"];
const help: Help = { hint: 0, why: 0, undo: 0 };
export const history: History = { start: position, moves: [], record: "", winner: null, help };

const game: GameRequest = { game: "kayles", takes: "1,2", last: "loses" };
const tabled: Sendable<TableRequest> = { game: "count", values: true };
const reviewed: ReviewRequest = { ...game, piles: 5, moves: [rated], lang: "en" };
const dealt: DealRequest = { ...game, pileCount: 2, most: 9, verdict: "any", count: 3, seed: 1 };

// It may read them too, so no field may become optional or wider.
export function read(): (number | string | boolean | null | undefined)[] {
  const { rows, values } = tabulate(tabled);
  const { turns, record, winner, over } = review({ ...reviewed, moves: "2-1" });
  const { positions, seed } = deal(dealt);
  const { rules, best } = solve({ game: "count", lang: "zh" });
  const { steps, tables } = analyse(deal().positions[0]).explanation;
  const sizes: number[] = [
    seed,
    turns[0].player,
    turns[0].best.take,
    ...positions[0].piles,
    ...(values ?? []),
  ];
  const texts: string[] = [...rows, record, turns[0].verdict, steps?.[0].text ?? ""];
  return [...sizes, ...texts, winner, over, rules, best?.text, best?.at, tables[0].key, turns[0].mistake];
}

export async function call(): Promise<unknown[]> {
  const client = hc<typeof beanstone>("/");
  const table = await client.table.$get({ query: { piles: "11" } });
  const played = await client.review.$post({ json: reviewed });
  const deals = await client.deal.$post({ json: dealt });
  return [
    table.ok && (await table.json()).rows,
    played.ok && (await played.json()).record,
    deals.ok && (await deals.json()).positions,
  ];
}

export function script(): [History | undefined, ...HTMLElement[]] {
  const element = document.createElement("beanstone-game");
  element.play({ take: 1 });
  element.addEventListener("beanstone-end", ({ detail }) => [detail.start, detail.record, detail.help?.hint]);
  const table: BeanstoneTable = document.createElement("beanstone-table");
  const others = [BeanstoneTable, BeanstoneWhy, BeanstoneReview, BeanstoneQuiz, BeanstoneSetup];
  return [element.history, table, ...others.map((Element) => new Element())];
}

const attributes: BeanstoneAttributes = {
  piles: "random",
  target: 30,
  "pile-count": 3,
  most: "9",
  seed: 7,
  moves: "2-1",
  board: "grid",
  piece: "coin",
  heading: "",
  notation: "math",
};
const setup: SetupAttributes = { for: "a", heading: "", lang: "zh", theme: "dark" };
const why: WhyAttributes = { ...setup, game: "nim", piles: "3,4", piece: "match", api: "/" };
const table: TableAttributes = { ...why, mode: "fill", wrap: 4 };
const replay: ReviewAttributes = { ...why, moves: "p1t1", first: "you", opponent: "human" };
const quiz: QuizAttributes = { count: 5, seed: 7, controls: "hint", results: "", pupil: "" };
export const views = [
  <beanstone-game key="game" {...attributes} />,
  <beanstone-setup key="setup" {...setup} />,
  <beanstone-why key="why" {...why} />,
  <beanstone-table key="table" {...table} onbeanstone-error={(event) => event.detail.code} />,
  <beanstone-review key="review" {...replay} />,
  <beanstone-quiz key="quiz" {...quiz} />,
];
