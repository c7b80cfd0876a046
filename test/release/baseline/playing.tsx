/** A program written against the released types of moves, analyses and the game. It is compiled, never run. */
import {
  type AnalysisReply,
  type AnalysisRequest,
  type Assessment,
  analyse,
  BeanstoneError,
  type Ending,
  type ErrorCode,
  type Explanation,
  type FieldError,
  type GameName,
  type Group,
  type LevelName,
  type Move,
  type MoveReply,
  type MoveRequest,
  type Play,
  type Position,
  type PositionRequest,
  type Problem,
  type RatedMove,
  type Row,
  solve,
  type Table,
  type TimedMove,
  type Verdict,
} from "beanstone";
import {
  type BeanstoneAttributes,
  type BeanstoneEventMap,
  BeanstoneGame,
  type Player,
} from "beanstone/widget";
import beanstone, { type BatchItem } from "beanstone/worker";
import { Hono } from "hono";
import { hc } from "hono/client";

export const games: GameName[] = ["beans", "nim", "merge", "subtraction", "wythoff", "fibonacci"];
export const levels: LevelName[] = ["random", "easy", "medium", "hard", "perfect"];
export const endings: Record<Ending, Verdict> = { wins: "win", loses: "loss" };
export const players: Record<Player, number> = { you: 0, computer: 1, player1: 2, player2: 3 };

// A program may build any of these itself, as a mock does, so no field may become required.
const position: Position = { game: games[0], piles: [3], limit: 2, takes: [1], last: "wins" };
const move: Move = { pile: 0, take: 1, mergeInto: 1, both: true };
const timed: TimedMove = { ...move, plies: null };
const rated: RatedMove = { ...timed, verdict: "win", next: { game: "nim", piles: [], last: "loses" } };
const assessment: Assessment = { position, verdict: "loss", plies: 2, over: false };
const row: Row = { cells: ["Pile 1", 3], marked: [1] };
const table: Table = { id: "mine", caption: "", columns: ["", ""], rows: [row] };
const group: Group = { size: 4, count: 2 };
const explanation: Explanation = { text: "", tables: [table], groups: [[group]] };
const fault: FieldError = { field: "piles", message: "" };
export const problem: Problem = {
  title: "",
  status: 400,
  detail: "",
  code: "too_much_work",
  errors: [fault],
};
export const moveReply: MoveReply = { ...assessment, best: rated, random: null, move: rated, seed: 1 };
export const analysis: AnalysisReply = {
  ...assessment,
  winningCount: 1,
  winning: [timed],
  explanation,
  rules: "",
};
export const items: BatchItem[] = [moveReply, { error: problem }];
export const failure: { code: ErrorCode; errors: FieldError[] } = new BeanstoneError("illegal_move", "", [
  fault,
]);

const asked: PositionRequest = { piles: "3 4", takes: [1, 2] as const };
const play: Play = { take: 1, both: false };
const requests: MoveRequest[] = [
  position,
  { ...asked, level: 0.5, seed: 1, play },
  { piles: 9, level: "easy" },
];
const question: AnalysisRequest = { ...position, lang: "zh-CN" };

// It may read them too, so no field may become optional or wider.
export function read(): (number | string | boolean | null | undefined)[] {
  const { best, position, verdict, plies, over, seed } = solve(requests[0]);
  const { winning, winningCount, rules, explanation } = analyse(question);
  const sizes: number[] = [...position.piles, ...(position.takes ?? []), seed, winningCount, winning[0].take];
  const texts: string[] = [verdict, rules, explanation.text, explanation.tables[0].caption];
  if (best) sizes.push(best.pile, best.take, solve({ ...best.next, play: best }).seed);
  return [...sizes, ...texts, plies, over, position.limit, best?.mergeInto, best?.both];
}

export async function call(): Promise<unknown[]> {
  const client = hc<typeof beanstone>("/");
  const moved = await client.move.$get({
    query: { piles: "3,4", "play.pile": 0, "play.take": 1, level: "hard" },
  });
  const posted = await client.move.$post({ json: requests[1] });
  const analysed = await client.analysis.$get({ query: { piles: [1, 2], lang: "zh" } });
  const explained = await client.analysis.$post({ json: question });
  const batch = await client.batch.$post({ json: requests });
  return [
    moved.ok ? (await moved.json()).best?.next.piles : (await moved.json()).detail,
    posted.status === 400 && (await posted.json()).code,
    analysed.ok && (await analysed.json()).winningCount,
    explained.ok && (await explained.json()).explanation.text,
    batch.ok && (await batch.json()).map((item) => ("error" in item ? item.error.code : item.verdict)),
    await client["openapi.json"].$get(),
  ];
}

export const mounted = new Hono().route("/games", beanstone);

export const ended: BeanstoneEventMap["beanstone-end"] = new CustomEvent("beanstone-end");

export function listen(): Position | undefined {
  const element: BeanstoneGame = document.createElement("beanstone-game");
  element.addEventListener("beanstone-ready", ({ detail }) => detail.position.piles);
  element.addEventListener("beanstone-change", ({ detail }) => detail.position.game);
  element.addEventListener("beanstone-move", ({ detail }) => [players[detail.by], detail.move.next.piles]);
  element.addEventListener("beanstone-error", ({ detail }) => detail.code + detail.message);
  document.addEventListener("beanstone-end", ({ detail }) => players[detail.winner]);
  element.reset();
  return element instanceof BeanstoneGame ? element.position : undefined;
}

const attributes: BeanstoneAttributes = {
  game: "subtraction",
  piles: 20,
  last: "loses",
  limit: "3",
  takes: "1,3",
  level: "0.5",
  first: "computer",
  opponent: "human",
  controls: "none",
  lang: "zh",
  theme: "dark",
  api: "/",
};
export const view = (
  <beanstone-game {...attributes} id="a" onbeanstone-end={(event) => event.detail.winner} />
);
