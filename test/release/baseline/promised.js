/**
 * The part of a response that the docs promise. They leave free the wording, which of several equal moves is
 * `best`, what a seed draws for a move, and how an explanation argues.
 */

const HEADERS = [
  "access-control-allow-origin",
  "access-control-allow-methods",
  "access-control-allow-headers",
  "access-control-expose-headers",
  "access-control-max-age",
  "allow",
  "cache-control",
  "content-type",
  "cross-origin-embedder-policy",
  "cross-origin-resource-policy",
  "referrer-policy",
  "x-content-type-options",
];

const typesOf = (object, keys) => object && keys.map((key) => typeof object[key]).join();
const moveName = ({ pile, take, mergeInto, both, at, plies }) =>
  [pile, take, mergeInto, both, plies].concat(at ?? []).join();

/** A `field` is promised only to start with the key at fault, so an index after it is free. */
function problem({ title, status, detail, code, errors, text }) {
  return {
    title,
    status,
    detail: typeof detail,
    code,
    text: text && typeof text,
    fields: errors?.map(({ field }) => field.replace(/\[\d+\]$/, "")),
  };
}

function moveReply({ position, verdict, plies, over, best, random, move, seed, rules }) {
  return {
    position,
    verdict,
    plies,
    over,
    best: best && { verdict: best.verdict, plies: best.plies },
    moves: [best, random, move].map((each) => typesOf(each, ["pile", "take", "verdict", "next"])),
    seed: typeof seed,
    words: rules && [typeof rules, typeof best?.text],
  };
}

function analysisReply({ position, verdict, plies, over, winningCount, winning, rules, explanation }) {
  const isWhole = ({ caption, columns, rows }) =>
    typeof caption === "string" &&
    rows.every(({ cells, marked }) => cells.length === columns.length && Array.isArray(marked));
  return {
    position,
    verdict,
    plies,
    over,
    winningCount,
    pliesInOrder: [...new Set(winning.map((move) => move.plies))],
    winning: winningCount <= 100 ? winning.map(moveName).sort() : winning.length,
    texts: [typeof rules, typeof explanation.text],
    groups: explanation.groups.flat().every(({ size, count }) => size >= 0 && count >= 0),
    tables: Object.fromEntries(explanation.tables.map((table) => [table.id, isWhole(table)])),
  };
}

function reviewReply({ turns, ...rest }) {
  const turn = ({ move, best, ...rest }) => ({
    ...rest,
    move: { ...move, text: move.text && typeof move.text },
    best: { verdict: best.verdict, plies: best.plies },
  });
  return { ...rest, turns: turns.map(turn) };
}

/** Of a long list, only its ends. */
function movesReply({ moves, rules, ...rest }) {
  const listed = moves.length > 20 ? [moves[0], moves.at(-1)] : moves;
  return {
    ...rest,
    rules: rules && typeof rules,
    count: moves.length,
    moves: listed.map((move) => ({ ...move, text: move.text && typeof move.text })),
  };
}

/** A link's host is the service's own, and its keys may come in any order. */
function link({ url }) {
  const { pathname, searchParams } = new URL(url);
  return { pathname, query: Object.fromEntries(searchParams) };
}

/** What `/mcp` gives: the names of its tools, or the result of one. */
function toolResult({ tools, isError, content: parts, structuredContent }) {
  if (tools) return Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema.type]));
  return {
    isError: Boolean(isError),
    text: typeof parts[0].text,
    reply: isError ? undefined : content(structuredContent),
  };
}

function content(body) {
  if (Array.isArray(body)) return body.map(content);
  if (body.result) return toolResult(body.result);
  if (body.url) return link(body);
  if (body.moves) return movesReply(body);
  if (body.error) return { error: problem(body.error) };
  if (body.code) return problem(body);
  if (body.rows || body.positions) return body;
  if (body.turns) return reviewReply(body);
  return body.explanation ? analysisReply(body) : moveReply(body);
}

export async function promised(response) {
  const text = await response.text();
  const headers = HEADERS.filter((name) => response.headers.has(name));
  return {
    status: response.status,
    headers: Object.fromEntries(headers.map((name) => [name, response.headers.get(name)])),
    body: text && content(JSON.parse(text)),
  };
}
