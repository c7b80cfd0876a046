/** `/openapi.json`, made from the schemas that check the input and from what each game declares. */
import { type JsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import { HTTP_LIMITS, MAX_BATCH, MAX_BODY_BYTES } from "../core/limits.js";
import { Work } from "../core/work.js";
import { answerMove } from "../engine/move.js";
import { GAME_NAMES, RULES } from "../games/rules.js";
import { openingOf } from "../games/set-up.js";
import { SOLVERS } from "../games/solvers.js";
import type { Checked, Schemas } from "../input/schemas.js";
import { replySchemas } from "./reply-schemas.js";

type Components = Record<string, JsonSchema>;

/** Each route's name in the document, and what it gives. */
const ROUTES: Record<keyof Checked, { name: string; gives: string }> = {
  move: { name: "Move", gives: "The verdict, the best move and a random move" },
  analysis: { name: "Analysis", gives: "Every winning move, and why" },
  table: { name: "Table", gives: "Won or lost for every position up to one of one or two piles" },
  review: { name: "Review", gives: "A game's moves with the mistakes marked" },
  deal: { name: "Deal", gives: "Starting positions with a chosen verdict" },
};

const ref = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const content = (schema: JsonSchema, rest?: object): object => ({ "application/json": { schema, ...rest } });

let contract: object | undefined;

/** The document, for the service that `url` reached. It is built when first asked for, not at start-up. */
export function describeService(schemas: Schemas, url: string): object {
  contract ??= describeContract(schemas);
  return {
    openapi: "3.1.0",
    servers: [{ url: url.slice(0, url.indexOf("/openapi.json")) || "." }],
    ...contract,
  };
}

function introduction(): string {
  const games = GAME_NAMES.map(
    (game) => `- \`${game}\` (${RULES[game].name.en}): ${SOLVERS[game].manual.rules}`,
  );
  return [
    "A perfect opponent for take-away games. Two players take turns until no move is left, and `last` says whether whoever moved last wins or loses. A move is `pile`, an index from 0, and `take`. An emptied pile stays as 0.",
    games.join("\n"),
    "To play, send a position with your move as `play`. Unless the reply is `over`, the computer answers with `move`: unless that is `over`, send its `next` with your next move.",
    `The schemas give the clean form of each field; looser spellings such as "3 4 5" are read too. A body may be up to ${MAX_BODY_BYTES} bytes.`,
  ].join("\n\n");
}

function describeContract(schemas: Schemas): object {
  const components = toComponents(schemas);
  const positions = GAME_NAMES.map(openingOf);
  const example = answerMove({ position: positions[0], level: 1, seed: 7 }, new Work(HTTP_LIMITS.steps));

  const paths = Object.entries(ROUTES).map(([route, { name, gives }]) => {
    const request = components[`${name}Request`];
    const fitting = positions.filter(({ piles }) => route !== "table" || piles.length <= 2);
    const values = route === "deal" ? fitting.map(({ piles, ...rest }) => rest) : fitting;
    const examples = Object.fromEntries(values.map((value) => [value.game, { value }]));
    const requestBody = { required: true, content: content(ref(`${name}Request`), { examples }) };
    const parameters = toParameters(request, components, "");
    const responses = respond(content(ref(`${name}Reply`), route === "move" ? { example } : {}));
    const get = { operationId: `get${name}`, summary: `${gives}, from a query`, parameters, responses };
    const post = {
      operationId: `post${name}`,
      summary: `${gives}, from a JSON body`,
      requestBody,
      responses,
    };
    return [`/${route}`, { get, post }];
  });
  const requests: JsonSchema = { type: "array", items: ref("MoveRequest"), maxItems: MAX_BATCH };
  const batch = {
    operationId: "postBatch",
    summary: "Many /move requests at once, each failing alone",
    requestBody: { required: true, content: content(requests, { example: positions }) },
    responses: respond(content(ref("BatchReply"))),
  };
  return {
    info: { title: "Beanstone", version: "1", description: introduction() },
    security: [],
    paths: { ...Object.fromEntries(paths), "/batch": { post: batch } },
    components: { schemas: components },
  };
}

function toComponents({ requests, parts }: Schemas): Components {
  const named = Object.entries(ROUTES).map(([route, { name }]) => [
    `${name}Request`,
    requests[route as keyof Checked],
  ]);
  return toJsonSchemaDefs(
    { ...Object.fromEntries(named), ...parts, ...replySchemas() },
    {
      target: "draft-2020-12",
      typeMode: "output",
      ignoreActions: ["check"],
      overrideRef: ({ referenceId }) => ref(referenceId).$ref,
      // Generators for Java and Go read a bare integer as 32 bits.
      overrideAction: ({ valibotAction, jsonSchema }) =>
        valibotAction.type === "integer" ? { ...jsonSchema, format: "int64" } : undefined,
    },
  );
}

/** An object's fields as query parameters: `piles=3,4,5&play.take=2`. In a query, `moves` is a record. */
function toParameters(object: JsonSchema, components: Components, prefix: string): object[] {
  return Object.entries(object.properties as Components).flatMap(([key, { description, ...schema }]) => {
    const named = components[schema.$ref?.split("/").pop() ?? ""];
    if (named?.type === "object") return toParameters(named, components, `${key}.`);
    const parameter = { name: prefix + key, in: "query", description, explode: false, schema };
    if (key === "moves") return { ...parameter, schema: { type: "string" } };
    return key === "piles" ? { ...parameter, example: [20] } : parameter;
  });
}

function respond(success: object): object {
  const problem = { "application/problem+json": { schema: ref("Problem") } };
  return {
    200: { description: "The answer.", content: success },
    400: { description: "Bad input, or a request past a limit.", content: problem },
    default: { description: "Any other error.", content: problem },
  };
}
