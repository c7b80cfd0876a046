/** The service: `beanstone/worker`. The widget and the pages are static assets and never reach it. */
import { type Context, type Env, Hono } from "hono";
import { answerAnalysis } from "./engine/analysis.js";
import { answerMove } from "./engine/move.js";
import { Work } from "./engine/work.js";
import { BeanstoneError, fault } from "./error.js";
import { answerBatch } from "./http/batch.js";
import { postedFields, postedJson } from "./http/body.js";
import { describeService } from "./http/openapi.js";
import { queryOf } from "./http/query.js";
import { json, otherMethod, problem } from "./http/replies.js";
import { warmUp } from "./http/warm-up.js";
import { CACHE_BUSTER } from "./input/fields.js";
import { Reader } from "./input/reader.js";
import { HTTP_STEPS, MAX_HTTP_PILES } from "./limits.js";
import type { AnalysisRequest, MoveRequest, Play } from "./types.js";

export type { BatchItem } from "./http/batch.js";

/** These tell Hono's typed client what a route takes. */
type Get<Query> = Context<Env, string, { in: { query: Query } }>;
type Post<Body> = Context<Env, string, { in: { json: Body } }>;
type MoveQuery = Omit<MoveRequest, "play"> & { [Key in keyof Play as `play.${Key}`]?: Play[Key] };

const read = new Reader(MAX_HTTP_PILES);
const budget = (): Work => new Work(HTTP_STEPS);

const app = new Hono({ strict: false })
  .get("/move", (c: Get<MoveQuery>) => {
    const question = read.move(queryOf(c.req.raw));
    return json(answerMove(question, budget()), question.seed !== undefined);
  })
  .post("/move", async (c: Post<MoveRequest>) => {
    return json(answerMove(read.move(await postedFields(c.req.raw)), budget()));
  })
  .get("/analysis", (c: Get<AnalysisRequest>) => {
    return json(answerAnalysis(read.analysis(queryOf(c.req.raw)), budget()), true);
  })
  .post("/analysis", async (c: Post<AnalysisRequest>) => {
    return json(answerAnalysis(read.analysis(await postedFields(c.req.raw)), budget()));
  })
  .post("/batch", async (c: Post<MoveRequest[]>) => {
    if ([...queryOf(c.req.raw)].some(([key]) => key !== CACHE_BUSTER)) {
      throw fault("invalid_input", "query", "A batch takes no query. Put each field into its own request.");
    }
    return json(answerBatch(await postedJson(c.req.raw), read, budget()));
  })
  .get("/openapi.json", (c) => json(describeService(read.schemas, c.req.url), true));

const ALLOWED = new Map([
  ["/move", "GET, HEAD, POST"],
  ["/analysis", "GET, HEAD, POST"],
  ["/batch", "POST"],
  ["/openapi.json", "GET, HEAD"],
]);
// Not `app.all`: a request that matches two handlers leaves Hono's fast path.
for (const [path, allowed] of ALLOWED) {
  const others = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"].filter(
    (name) => !allowed.includes(name),
  );
  app.on(others, path, (c) => otherMethod(c.req.raw, allowed));
}

app.notFound((c) => {
  const allowed = ALLOWED.get(c.req.path);
  if (allowed) return otherMethod(c.req.raw, allowed);
  const detail = `There is no such route. The routes are ${[...ALLOWED.keys()].join(", ")}.`;
  return problem(new BeanstoneError("not_found", detail));
});
app.onError((error) => problem(error));

Object.defineProperty(app, "specimens", { value: warmUp(read) });

export default app;
