/** Scripted pupils, and the marks that they deserve by exhaustive search. */
import { writeRecord } from "../../src/games/record.js";
import { apply, legalMoves } from "./games.js";
import { bestMove } from "./lesson.js";
import { search, searchMove } from "./search.js";

export const PLANS = ["wins", "choosesWrongly", "slips", "givesUp"];

const losingMove = (position) =>
  legalMoves(position).find((move) => searchMove(position, move).verdict === "loss");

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
  const turns = [];
  let position = start;
  let isPupils = choice === "first";
  while (legalMoves(position).length > 0) {
    const move = isPupils ? moveFor(position, plan) : bestMove(position);
    turns.push({ position, move });
    position = apply(position, move);
    isPupils = !isPupils;
  }
  const outcome = isPupils === (search(position).verdict === "win") ? "won" : "lost";
  return { choice, isRight, record: writeRecord(turns), outcome };
}

/** A pupil's result link, written here by hand. `page` is all that comes before `pupil`. */
export function resultLink(page, pupil, attempts) {
  const results = attempts.map(({ choice, record, help = "0-0-0" }) => `${choice}:${record}:${help}`);
  return `${page}&${new URLSearchParams({ pupil })}&results=${results.join("+")}`;
}
