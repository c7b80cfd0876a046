/** The tool `show`: a link to `/embed`, checked by the very reader that the page will use. */

import type { Budget } from "../core/budget.js";
import { freshSeed } from "../core/dice.js";
import { BeanstoneError, fieldError } from "../core/error.js";
import { attempt, Fault } from "../core/fault.js";
import { quote } from "../core/quote.js";
import { FIELD_NAMES, RULES } from "../games/rules.js";
import { ask, newBudget } from "../http/operations.js";
import { collect, entriesOf, keysOf } from "../input/keys.js";
import { type Attributes, faultText, tidy } from "../setup/attributes.js";
import { attributesOf, SHOWN, type Shown } from "../setup/elements.js";
import { LINK_KEYS, toQuery } from "../setup/link.js";
import { type Reading, readAll, readShow, showsOnly, tagsFor } from "../setup/show.js";
import type { Start } from "../setup/start.js";
import { gameOf, isDealt } from "../setup/values.js";
import type { Position } from "../types.js";
import { APP } from "./app.js";
import { type Properties, propertiesOf } from "./schema.js";
import { KEY_MANUAL, SHOWN_MANUAL } from "./show-manual.js";
import type { Outcome, Tool } from "./tool.js";

/** Of a link's query. It also bounds the work of checking a record. */
const MAX_QUERY = 4000;
const KEYS = keysOf(LINK_KEYS);
// As `deal` spells it, and so do its refusals.
KEYS.names.set("pilecount", "pile-count");

export const SHOW: Tool = {
  name: "show",
  title: "Show a game or a lesson",
  about:
    "Gives the user a game to play against the computer, or a lesson or a quiz for a class: as a link, and in the chat where it can be shown. It needs no account, and every key has a default.",
  properties,
  _meta: { ui: { resourceUri: APP.uri } },
  run,
};

function takersOf(key: string): Shown[] {
  return SHOWN.filter((name) => attributesOf(name).some((attribute) => attribute === key));
}

/** A key that a route has keeps its type, so that a position can be passed on as it is. */
function properties(): Properties {
  const inRoutes = { ...propertiesOf("deal"), ...propertiesOf("move") };
  const shown = SHOWN.map((name) => `${name} (${SHOWN_MANUAL[name]})`).join(", ");
  const manual: Record<string, string | undefined> = {
    ...KEY_MANUAL,
    show: `One or more, joined by commas, of: ${shown}. With game, the others follow it.`,
  };
  const entries = LINK_KEYS.map((key) => {
    const { description, ...shape } = inRoutes[key === "pile-count" ? "pileCount" : key] ?? {
      type: "string",
    };
    const takers = takersOf(key);
    const only = takers.length > 0 && takers.length < SHOWN.length ? `${takers.join(", ")}: ` : "";
    const type = shape.type === "array" ? { anyOf: [shape, { type: "string" }] } : shape;
    return [key, { ...type, description: only + (manual[key] ?? description) }];
  });
  return Object.fromEntries(entries);
}

function run(request: Record<string, unknown>, base: string): Outcome {
  const fields = Object.entries(collect(entriesOf(request), KEYS));
  const values = Object.fromEntries(fields.map(([key, value]) => [key, toText(key, value)]));
  if (toQuery(values).length > MAX_QUERY)
    throw new BeanstoneError("limit_exceeded", `A link may have at most ${MAX_QUERY} characters.`);

  // A model's values are taken whole: they have no sentence after them, as the last value of a pasted link may.
  const typed = tidy(values);
  const shown = refusing(typed, () => readShow(typed));
  // Without a seed, each pupil would get other questions than the teacher saw.
  const needsSeed = shown.includes("quiz") && !typed.deals && !typed.results && !typed.seed;
  const attributes = needsSeed ? { ...typed, seed: `${freshSeed()}` } : typed;
  const budget = newBudget();
  const lines = refusing(typed, () => readAll(shown, attributes)).flatMap((reading) =>
    rehearse(reading, budget),
  );
  for (const [key] of fields) refuseIgnored(key, shown, attributes);

  const query = toQuery(attributes);
  const url = `${base}embed${query && "?"}${query}`;
  return {
    reply: { url },
    text: [`Give the user this link, which can be shared: ${url}`, ...lines].join("\n"),
  };
}

/** A fault becomes the message that the page would have shown. */
function refusing<Result>(attributes: Attributes, read: () => Result): Result {
  const result = attempt(read);
  if (result instanceof Fault) throw new BeanstoneError("invalid_input", faultText(result, attributes).en);
  return result;
}

/** The positions that an element will start from. */
function startsOf({ name, setup }: Reading, budget: Budget): Position[] {
  const resolve = ({ start, deal }: Start): Position[] =>
    deal ? ask("deal", deal, budget).positions : [start];
  switch (name) {
    case "game":
      return resolve(setup.beginning);
    case "quiz":
      return setup.deals ?? resolve({ start: setup.sample, deal: setup.deal });
    case "review":
      return setup.played ? [setup.played.start] : [];
    case "setup":
      return [];
    default:
      return resolve(setup);
  }
}

/** Asks what an element will first ask, since only a solver can refuse some set-ups. A quiz gives its answers. */
function rehearse(reading: Reading, budget: Budget): string[] {
  const answers = startsOf(reading, budget).map((start) => {
    const { position, verdict } = ask("move", start, budget);
    return `piles ${position.piles}: go ${verdict === "win" ? "first" : "second"}`;
  });
  return reading.name === "quiz"
    ? [`The quiz's answers in order, for the teacher alone: ${answers.join("; ")}.`]
    : [];
}

/** A list is joined by commas, and a list of lists by slashes, as `deals` is. */
function toText(key: string, value: unknown, depth = 0): string {
  if (typeof value === "string" || typeof value === "number") return `${value}`;
  if (Array.isArray(value) && depth < 2)
    return value.map((item) => toText(key, item, depth + 1)).join(value.some(Array.isArray) ? "/" : ",");
  throw fieldError("invalid_input", key, `${key} must hold text or numbers, not ${quote(value)}.`);
}

/** A page passes over a key that it has no use for. A model would never learn that it got something else. */
function refuseIgnored(key: string, shown: Shown[], attributes: Attributes): void {
  const game = gameOf(attributes);
  if (FIELD_NAMES.some((name) => name === key) && !(key in RULES[game].fields))
    throw fieldError("invalid_input", key, `${key} is not part of ${game}. Set game too.`);
  if (key === "piles" && showsOnly(shown, "quiz") && !isDealt(attributes))
    throw fieldError("invalid_input", key, "piles does nothing in a quiz. Its own starts go in deals.");
  const takers = takersOf(key);
  if (key === "show" || tagsFor(shown, attributes).some(({ name }) => takers.includes(name))) return;
  throw fieldError("invalid_input", key, `${key} does nothing unless show has ${takers.join(" or ")}.`);
}
