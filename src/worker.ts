/** The service: `beanstone/worker`. The widget and the pages are static assets and never reach it. */
import type { Context, Env } from "hono";
import { HonoBase } from "hono/hono-base";
import { TrieRouter } from "hono/router/trie-router";
import { BeanstoneError, fieldError } from "./core/error.js";
import { answerBatch } from "./http/batch.js";
import { discardBody, postedFields, postedJson, queryFields } from "./http/body.js";
import { guideReader, isReader } from "./http/lost-reader.js";
import { describeService } from "./http/openapi.js";
import { newBudget, OPERATIONS, type Operation, reader } from "./http/operations.js";
import { type Json, json, otherMethod, problem } from "./http/replies.js";
import { warmUp } from "./http/warm-up.js";
import { isTracking } from "./input/keys.js";
import { serveMcp } from "./mcp/endpoint.js";
import { warmUpTools } from "./mcp/warm-up.js";
import type {
  AnalysisRequest,
  DealRequest,
  LooseMoveRequest,
  MovesRequest,
  Play,
  ReviewRequest,
  Sendable,
  TableRequest,
} from "./types.js";

export type { BatchItem } from "./http/batch.js";

/** These tell Hono's typed client what a route takes. */
type Get<Query> = Context<Env, string, { in: { query: Query } }>;
type Post<Body> = Context<Env, string, { in: { json: Body } }>;
type MoveQuery = Omit<LooseMoveRequest, "play"> & { play?: string | number } & {
  [Key in keyof Play as `play.${Key}`]?: Play[Key];
};
type ReviewQuery = Omit<ReviewRequest, "moves" | "positions"> & { moves?: string; positions?: string };

function get<Question, Reply>(c: Context, operation: Operation<Question, Reply>): Json<Reply> {
  const question = operation.read(queryFields(c));
  return json(operation.answer(question, newBudget()), !operation.isDrawn?.(question));
}

async function post<Question, Reply>(
  c: Context,
  operation: Operation<Question, Reply>,
): Promise<Json<Reply>> {
  return json(operation.answer(operation.read(await postedFields(c)), newBudget()));
}

// Hono's default router would spend 3 ms of the first request on compiling itself. The base class leaves it out.
const app = new HonoBase({ strict: false, router: new TrieRouter() })
  .get("/move", (c: Get<Sendable<MoveQuery>>) => get(c, OPERATIONS.move))
  .post("/move", (c: Post<Sendable<LooseMoveRequest>>) => post(c, OPERATIONS.move))
  .get("/moves", (c: Get<Sendable<MovesRequest>>) => get(c, OPERATIONS.moves))
  .post("/moves", (c: Post<Sendable<MovesRequest>>) => post(c, OPERATIONS.moves))
  .get("/analysis", (c: Get<Sendable<AnalysisRequest>>) => get(c, OPERATIONS.analysis))
  .post("/analysis", (c: Post<Sendable<AnalysisRequest>>) => post(c, OPERATIONS.analysis))
  .get("/table", (c: Get<Sendable<TableRequest>>) => get(c, OPERATIONS.table))
  .post("/table", (c: Post<Sendable<TableRequest>>) => post(c, OPERATIONS.table))
  .get("/review", (c: Get<Sendable<ReviewQuery>>) => get(c, OPERATIONS.review))
  .post("/review", (c: Post<Sendable<ReviewRequest>>) => post(c, OPERATIONS.review))
  .get("/deal", (c: Get<DealRequest>) => get(c, OPERATIONS.deal))
  .post("/deal", (c: Post<DealRequest>) => post(c, OPERATIONS.deal))
  .post("/batch", async (c: Post<Sendable<LooseMoveRequest>[]>) => {
    const requests = await postedJson(c);
    if (!queryFields(c).every(([key]) => isTracking(key))) {
      throw fieldError(
        "invalid_input",
        "query",
        "A batch takes no query. Put each field into its own request.",
      );
    }
    return json(answerBatch(requests, reader, newBudget()));
  })
  .post("/mcp", serveMcp)
  .get("/openapi.json", (c) => json(describeService(c.req.url), true));

/** For each path, the methods that it takes. */
const ALLOWED = new Map<string, string>();
for (const { path, method } of app.routes) {
  const methods = method === "GET" ? "GET, HEAD" : method;
  ALLOWED.set(path, ALLOWED.has(path) ? `${ALLOWED.get(path)}, ${methods}` : methods);
}
// Not `app.all`: a request that matches two handlers leaves Hono's fast path.
for (const [path, allowed] of ALLOWED) {
  const others = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"].filter(
    (name) => !allowed.includes(name),
  );
  app.on(others, path, async (c) => {
    await discardBody(c);
    return otherMethod(c.req.raw, allowed);
  });
}

app.notFound(async (c) => {
  await discardBody(c);
  const allowed = ALLOWED.get(c.req.path);
  if (allowed) return otherMethod(c.req.raw, allowed);
  if (isReader(c)) return guideReader(c);
  const detail = `There is no such route. The routes are ${[...ALLOWED.keys()].join(", ")}.`;
  return problem(new BeanstoneError("not_found", detail));
});
app.onError((error) => problem(error));

warmUp(reader);
warmUpTools();

export default app;
