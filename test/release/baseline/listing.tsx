/** A program written against the released types of `/moves`, the tiny game and the learner. It is compiled, never run. */
import {
  type ListedMove,
  type LooseMoveRequest,
  type MovesReply,
  type MovesRequest,
  moves,
  type Position,
  solve,
} from "beanstone";
import {
  BeanstoneLearner,
  type LearnerAttributes,
  type QuizAttributes,
  type ReviewAttributes,
  type TableAttributes,
} from "beanstone/lesson";
import type { BeanstoneAttributes, TinyAttributes } from "beanstone/widget";
import type beanstone from "beanstone/worker";
import { hc } from "hono/client";

// A program may build any of these itself, so no field may become required.
const position: Position = { game: "nim", piles: [1], last: "wins" };
const listed: ListedMove = {
  pile: 0,
  take: 1,
  plies: 1,
  over: true,
  verdict: "win",
  next: position,
  record: "1",
};
export const reply: MovesReply = {
  position,
  verdict: "win",
  plies: 1,
  over: false,
  moves: [listed],
  more: false,
};
const request: MovesRequest = { game: "nim", piles: "3,4,5", lang: "zh", piece: "coin" };
const played: LooseMoveRequest = { piles: 9, play: "3" };

// It may read them too, so no field may become optional or wider.
export function read(): [string, boolean, string | undefined, string] {
  const { moves: legal, more, rules } = moves(request);
  return [legal[0].record, more, rules, solve(played).verdict];
}

export async function call(): Promise<unknown> {
  const response = await hc<typeof beanstone>("/").moves.$get({ query: { piles: "11" } });
  return response.ok && (await response.json()).moves[0].record;
}

export async function teach(): Promise<number[][]> {
  const learner: BeanstoneLearner = document.createElement("beanstone-learner");
  await learner.train(10);
  new BeanstoneLearner().reset();
  return learner.cups;
}

const game: BeanstoneAttributes = { rule: "none" };
const tiny: TinyAttributes = { game: "nim", piles: "3,4", level: "easy", first: "computer", piece: "coin" };
const table: TableAttributes = { labels: "N,P" };
const replay: ReviewAttributes = { moves: "1", pupil: "Li" };
const quiz: QuizAttributes = { deals: "3,4,5/7,7" };
const learner: LearnerAttributes = { piles: 8, seed: 1, first: "computer" };
export const views = [
  <beanstone-game key="game" {...game} />,
  <beanstone-tiny key="tiny" {...tiny} />,
  <beanstone-table key="table" {...table} />,
  <beanstone-review key="review" {...replay} />,
  <beanstone-quiz key="quiz" {...quiz} />,
  <beanstone-learner key="learner" {...learner} />,
];
