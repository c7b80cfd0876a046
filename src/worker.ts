/** The service: `beanstone/worker`. The widget and the pages are static assets and never reach it. */
import { type Context, type Env, Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { BeanstoneError, fieldError } from "./core/error.js";
import { HTTP_LIMITS } from "./core/limits.js";
import { Work } from "./core/work.js";
import { answerAnalysis } from "./engine/analysis.js";
import { answerDeal } from "./engine/deal.js";
import { answerMove } from "./engine/move.js";
import { answerReview } from "./engine/review.js";
import { answerTable } from "./engine/table.js";
import { answerBatch } from "./http/batch.js";
import { discardBody, postedFields, postedJson, queryFields } from "./http/body.js";
import { describeService } from "./http/openapi.js";
import { json, otherMethod, problem } from "./http/replies.js";
import { warmUp } from "./http/warm-up.js";
import { isTracking } from "./input/keys.js";
import { Reader } from "./input/reader.js";
import type {
  AnalysisRequest,
  DealRequest,
  MoveRequest,
  Play,
  ReviewRequest,
  Sendable,
  TableRequest,
} from "./types.js";

export type { BatchItem } from "./http/batch.js";

/** These tell Hono's typed client what a route takes. */
type Get<Query> = Context<Env, string, { in: { query: Query } }>;
type Post<Body> = Context<Env, string, { in: { json: Body } }>;
type MoveQuery = Omit<MoveRequest, "play"> & { [Key in keyof Play as `play.${Key}`]?: Play[Key] };
type ReviewQuery = Omit<ReviewRequest, "moves"> & { moves?: string };

const read = new Reader(HTTP_LIMITS);
const budget = (): Work => new Work(HTTP_LIMITS.steps);

// The default router would spend 3 ms of the first request on compiling itself.
const app = new Hono({ strict: false, router: new TrieRouter() })
  .get("/move", (c: Get<Sendable<MoveQuery>>) => {
    const question = read.move(queryFields(c));
    return json(answerMove(question, budget()), question.seed !== undefined);
  })
  .post("/move", async (c: Post<Sendable<MoveRequest>>) => {
    return json(answerMove(read.move(await postedFields(c)), budget()));
  })
  .get("/analysis", (c: Get<Sendable<AnalysisRequest>>) => {
    return json(answerAnalysis(read.analysis(queryFields(c)), budget()), true);
  })
  .post("/analysis", async (c: Post<Sendable<AnalysisRequest>>) => {
    return json(answerAnalysis(read.analysis(await postedFields(c)), budget()));
  })
  .get("/table", (c: Get<Sendable<TableRequest>>) => {
    return json(answerTable(read.table(queryFields(c)), budget()), true);
  })
  .post("/table", async (c: Post<Sendable<TableRequest>>) => {
    return json(answerTable(read.table(await postedFields(c)), budget()));
  })
  .get("/review", (c: Get<Sendable<ReviewQuery>>) => {
    return json(answerReview(read.review(queryFields(c)), budget()), true);
  })
  .post("/review", async (c: Post<Sendable<ReviewRequest>>) => {
    return json(answerReview(read.review(await postedFields(c)), budget()));
  })
  .get("/deal", (c: Get<DealRequest>) => {
    const question = read.deal(queryFields(c));
    return json(answerDeal(question, budget()), question.seed !== undefined);
  })
  .post("/deal", async (c: Post<DealRequest>) => {
    return json(answerDeal(read.deal(await postedFields(c)), budget()));
  })
  .post("/batch", async (c: Post<Sendable<MoveRequest>[]>) => {
    const requests = await postedJson(c);
    if (!queryFields(c).every(([key]) => isTracking(key))) {
      throw fieldError(
        "invalid_input",
        "query",
        "A batch takes no query. Put each field into its own request.",
      );
    }
    return json(answerBatch(requests, read, budget()));
  })
  .get("/openapi.json", (c) => json(describeService(read.schemas, c.req.url), true));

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
  const detail = `There is no such route. The routes are ${[...ALLOWED.keys()].join(", ")}.`;
  return problem(new BeanstoneError("not_found", detail));
});
app.onError((error) => problem(error));

warmUp(read);

export default app;
