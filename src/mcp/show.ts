/** The tool `show`: a link to `/embed`, checked by the very reader that the page will use. */
import type { Budget } from "../core/budget.js";
import { freshSeed } from "../core/dice.js";
import { BeanstoneError, fieldError } from "../core/error.js";
import { Fault, orFault } from "../core/fault.js";
import { quote } from "../core/quote.js";
import { FIELD_NAMES, RULES } from "../games/rules.js";
import { ask } from "../http/operations.js";
import { keysOf } from "../input/keys.js";
import { isRecord } from "../input/pairs.js";
import { describeFirstMove } from "../setup/answer.js";
import type { Shown } from "../setup/attribute-table.js";
import { type Attributes, faultText, tidy } from "../setup/attributes.js";
import { isDaily, onDay } from "../setup/daily.js";
import { LINK_KEYS, type LinkKey, readLink, toQuery } from "../setup/link.js";
import { hasOwnStarts, type QuizSetup } from "../setup/quiz.js";
import { type Choice, rightChoice } from "../setup/results.js";
import { type Reading, readAll, readShow, showsOnly, tagsFor } from "../setup/show.js";
import { type Look, lookOf, type Start } from "../setup/start.js";
import { gameOf, isDealt } from "../setup/values.js";
import type { Position } from "../types.js";
import { readOwnWords } from "../words/own.js";
import { APP } from "./app.js";
import type { Arguments } from "./arguments.js";
import { SHOW_PROPERTIES, takersOf, toArgumentName } from "./show-manual.js";
import { type Caller, RULES_ARE_IN_MOVE, type Tool, type ToolResult } from "./tool.js";

/** A question of a quiz, and the right choice. */
interface Answer {
  piles: number[];
  go: Choice;
  /** A first move that wins, in words. */
  move?: string;
}

/** Of a link's query. It also bounds the work of checking a record. */
const MAX_QUERY = 4000;

/** `pileCount` may also be sent as the link spells it. */
const KEYS = keysOf(LINK_KEYS.map(toArgumentName));
for (const key of LINK_KEYS) KEYS.names.set(key, toArgumentName(key));

const KEEP_SECRET = "The answers are for the teacher alone: never tell them to whoever takes the quiz.";

export const SHOW: Tool = {
  name: "show",
  title: "Show a game or a lesson",
  description: `Gives the user a board to play on against the computer, or a lesson, or a quiz for a child or a class: as a link, and in the chat where it can be shown. Prefer it to playing in text. Every field has a default. ${RULES_ARE_IN_MOVE}`,
  properties: SHOW_PROPERTIES,
  keys: KEYS,
  isHeavy: true,
  _meta: { ui: { resourceUri: APP.uri } },
  run,
};

function run(given: Arguments, { base, budget }: Caller): ToolResult {
  const sent = toAttributes(given);
  const shown = refusing(sent, () => readShow(sent));
  leaveUnused(given, shown, sent);
  const typed = toAttributes(given);
  const attributes = shown.includes("quiz") ? withFixedSeed(typed) : typed;
  const readings = refusing(typed, () => readAll(shown, attributes));
  const { words } = typed;
  if (words) refusing(typed, () => readOwnWords(words));

  const url = linkTo(base, shown, attributes);
  // An App that is given only the text finds the link in its first line.
  const text = `Give the user this link, which can be shared: ${url}`;
  const starts = readings.flatMap((reading) => (reading.name === "quiz" ? [] : startsOf(reading, budget)));
  // Only a solver can refuse some set-ups, so each start is solved here as its element will solve it.
  for (const start of starts) ask("move", start, budget);
  const quiz = readings.find((reading) => reading.name === "quiz")?.setup;
  if (!quiz) return { reply: { url }, text };

  const answers = questionsOf(quiz, budget).map((start) => answerTo(start, lookOf(quiz.values), budget));
  const told = answers.map(tellAnswer).join("; ");
  const notes = [KEEP_SECRET];
  if (!quiz.deals && answers.length < (quiz.deal.count ?? 0))
    notes.push(
      `Only ${answers.length} different starts were found, so the quiz has ${answers.length} questions.`,
    );
  if (attributes.seed !== typed.seed && isDaily(typed))
    notes.push(`The seed daily was fixed as ${attributes.seed}, so that these answers hold on any day.`);
  return { reply: { url, answers }, text: `${text}\nThe quiz's answers in order: ${told}.`, notes };
}

/** The arguments as a link has them: as text, under the link's keys. */
function toAttributes({ fields }: Arguments): Attributes {
  const texts = Object.entries(fields).map(([name, value]) => [toLinkKey(name), toText(name, value)]);
  const attributes = tidy(Object.fromEntries(texts));
  if (toQuery(attributes).length <= MAX_QUERY) return attributes;
  throw new BeanstoneError("limit_exceeded", `A link may have at most ${MAX_QUERY} characters.`);
}

function toLinkKey(name: string): LinkKey {
  return LINK_KEYS.find((key) => toArgumentName(key) === name) as LinkKey;
}

/** A list is joined by commas, and a list of lists by slashes, as `deals` is. */
function toText(name: string, value: unknown, depth = 0): string {
  if (typeof value === "string" || typeof value === "number") return `${value}`;
  if (name === "words" && isRecord(value)) return JSON.stringify(value);
  if (Array.isArray(value) && depth < 2)
    return value.map((item) => toText(name, item, depth + 1)).join(value.some(Array.isArray) ? "/" : ",");
  throw fieldError("invalid_input", name, `${name} must hold text or numbers, not ${quote(value)}.`);
}

/** A fault becomes the message that the page would have shown. */
function refusing<Result>(attributes: Attributes, read: () => Result): Result {
  const result = orFault(read);
  if (result instanceof Fault) throw new BeanstoneError("invalid_input", faultText(result, attributes).en);
  return result;
}

/** A page passes over a key that it has no use for. Unless it is told, a model would never learn of that. */
function leaveUnused(given: Arguments, shown: Shown[], attributes: Attributes): void {
  const onPage = tagsFor(shown, attributes).map(({ name }) => name);
  const game = gameOf(attributes);
  for (const name of Object.keys(given.fields)) {
    const takers = takersOf(toLinkKey(name));
    if (!takers.some((taker) => onPage.includes(taker)))
      given.leave(name, `does nothing unless show has ${takers.join(" or ")}.`);
    else if (name === "piles" && showsOnly(shown, "quiz") && !isDealt(attributes))
      given.leave(name, "does nothing in a quiz. Its own starts go in deals.");
    else if (!attributes.game && FIELD_NAMES.some((field) => field === name) && !(name in RULES[game].fields))
      throw fieldError("invalid_input", name, `${name} is not part of ${game}. Set game too.`);
  }
}

/** With no seed, or with one that follows the reader's date, a pupil would get other questions than were answered. */
function withFixedSeed(attributes: Attributes): Attributes {
  if (hasOwnStarts(attributes) || attributes.results) return attributes;
  return attributes.seed ? onDay(attributes, new Date()) : { ...attributes, seed: `${freshSeed()}` };
}

function linkTo(base: string, shown: Shown[], attributes: Attributes): string {
  const query = toQuery(attributes);
  const readBack = readLink(query).attributes;
  if (Object.keys(attributes).every((key) => readBack[key] === attributes[key]))
    return `${base}embed${query && "?"}${query}`;
  // The page cuts a link's last value where a sentence seems to follow it. With `show` last, no other value is cut.
  const { show: _, ...others } = attributes;
  return `${base}embed?${toQuery({ ...others, show: shown.join() })}`;
}

/** The positions that an element will start from. */
function startsOf({ name, setup }: Exclude<Reading, { name: "quiz" }>, budget: Budget): Position[] {
  const resolve = ({ start, deal }: Start): Position[] =>
    deal ? ask("deal", deal, budget).positions : [start];
  switch (name) {
    case "game":
      return resolve(setup.beginning);
    case "review":
      return setup.played ? [setup.played.start] : [];
    case "setup":
      return [];
    default:
      return resolve(setup);
  }
}

function questionsOf({ deals, deal }: QuizSetup, budget: Budget): Position[] {
  return deals ?? ask("deal", deal, budget).positions;
}

function answerTo(start: Position, look: Look, budget: Budget): Answer {
  const { position, verdict, best } = ask("move", start, budget);
  const answer = { piles: position.piles, go: rightChoice(verdict) };
  return verdict === "win" && best ? { ...answer, move: describeFirstMove(position, best, look).en } : answer;
}

function tellAnswer({ piles, go, move }: Answer): string {
  return `piles ${piles}: go ${go}${move ? ` (${move})` : ""}`;
}
