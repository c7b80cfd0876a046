/** Scripted pupils, and the marks that they deserve by exhaustive search. */
import { apply, legalMoves } from "./games.js";
import { bestMove } from "./lesson.js";
import { search, searchMove } from "./search.js";

export const PLANS = ["wins", "choosesWrongly", "slips", "givesUp"];

const losingMove = (position) =>
  legalMoves(position).find((move) => searchMove(position, move).verdict === "loss");

const writeMove = ({ pile = 0, take, mergeInto, both, at }) =>
  `p${pile + 1}t${take}${mergeInto === undefined ? "" : `m${mergeInto + 1}`}${both ? "b" : ""}${at ? `a${at}` : ""}`;

export function choiceFor(start, plan) {
  const isRight = plan !== "choosesWrongly";
  return (search(start).verdict === "win") === isRight ? "first" : "second";
}

export function moveFor(position, plan) {
  return (plan === "slips" && losingMove(position)) || bestMove(position);
}

/** One game against perfect play. A pupil who means to slip may find no way to, and then wins. */
export function playAttempt(start, plan) {
  const choice = choiceFor(start, plan);
  const isRight = plan !== "choosesWrongly";
  if (plan === "givesUp") return { choice, isRight, record: "", outcome: "unfinished" };
  const moves = [];
  let position = start;
  let isPupils = choice === "first";
  while (legalMoves(position).length > 0) {
    const move = isPupils ? moveFor(position, plan) : bestMove(position);
    moves.push(writeMove(move));
    position = apply(position, move);
    isPupils = !isPupils;
  }
  const outcome = isPupils === (search(position).verdict === "win") ? "won" : "lost";
  return { choice, isRight, record: moves.join("-"), outcome };
}

/** A result link as release 0.1 wrote it. `page` is all that comes before `pupil`. */
export function resultLink(page, pupil, attempts) {
  const results = attempts.map(({ choice, record, help = "0-0-0" }) => `${choice}:${record}:${help}`);
  return `${page}&${new URLSearchParams({ pupil })}&results=${results.join("+")}`;
}

const NAMES = [
  "王小明",
  "Ann O'Neil",
  "李娜",
  "Li, Jr.",
  "Zoë",
  "=1+1",
  "<img src=x>",
  "3D Sam",
  'Bo "B" & Co',
];

/** A class of pupils with different names, each with a plan for every question and the attempts that follow. */
export function classOf(size, starts, quiz) {
  const played = starts.map((start) => PLANS.map((plan) => ({ plan, ...playAttempt(start, plan) })));
  return Array.from({ length: size }, (_, number) => {
    const pupil = NAMES[number] ?? `Pupil ${number}`;
    // Each four pupils step through the plans at their own pace.
    const planAt = (index) => (number + Math.floor(number / PLANS.length) * index + index) % PLANS.length;
    const attempts = played.map((byPlan, index) => byPlan[planAt(index)]);
    const right = attempts.filter(({ isRight }) => isRight).length;
    const won = attempts.filter(({ outcome }) => outcome === "won").length;
    return {
      quiz,
      id: 1000 + number,
      finishedAt: Date.UTC(2027, 0, 5, 12, number),
      pupil,
      attempts,
      right,
      won,
    };
  });
}
