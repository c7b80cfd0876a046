/** `/openapi.json`, made from the schemas that check the input and from what each game declares. */
import { type JsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import { MAX_BATCH, MAX_BODY_BYTES } from "../core/limits.js";
import { answerMove } from "../engine/move.js";
import { GAME_NAMES } from "../games/rules.js";
import { openingOf } from "../games/set-up.js";
import { CONVENTIONS, listGames, VERSION } from "./manual.js";
import { newBudget, OPERATION_NAMES, OPERATIONS, reader } from "./operations.js";
import { REPLY_SCHEMAS } from "./reply-schemas.js";

type Components = Record<string, JsonSchema>;

const capital = (route: string): string => route[0].toUpperCase() + route.slice(1);
const ref = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const content = (schema: JsonSchema, rest?: object): object => ({ "application/json": { schema, ...rest } });

let contract: object | undefined;

/** The document, for the service that `url` reached. It is built when first asked for, not at start-up. */
export function describeService(url: string): object {
  contract ??= describeContract();
  return {
    openapi: "3.1.0",
    servers: [{ url: url.slice(0, url.indexOf("/openapi.json")) || "." }],
    ...contract,
  };
}

function introduction(): string {
  return [
    "A perfect opponent for take-away games. A move is a `pile` and a `take`.",
    listGames(),
    CONVENTIONS,
    `The schemas give the clean form of each field; looser spellings such as "3 4 5" are read too. A body may be up to ${MAX_BODY_BYTES} bytes.`,
  ].join("\n\n");
}

function describeContract(): object {
  const components = toComponents();
  const positions = GAME_NAMES.map(openingOf);
  const example = answerMove({ position: positions[0], level: 1, seed: 7 }, newBudget());

  const paths = OPERATION_NAMES.map((route) => {
    const { gives, about } = OPERATIONS[route];
    const name = capital(route);
    const request = components[`${name}Request`];
    const fitting = positions.filter(({ piles }) => route !== "table" || piles.length <= 2);
    const values = route === "deal" ? fitting.map(({ piles, ...rest }) => rest) : fitting;
    const examples = Object.fromEntries(values.map((value) => [value.game, { value }]));
    const requestBody = { required: true, content: content(ref(`${name}Request`), { examples }) };
    const parameters = toParameters(request, components, "");
    const responses = respond(content(ref(`${name}Reply`), route === "move" ? { example } : {}));
    const get = {
      operationId: `get${name}`,
      summary: `${gives}, from a query`,
      description: `${about} In a query, a list is joined by commas.`,
      parameters,
      responses,
    };
    const post = {
      operationId: `post${name}`,
      summary: `${gives}, from a JSON body`,
      description: about,
      requestBody,
      responses,
    };
    return [`/${route}`, { get, post }];
  });
  const requests: JsonSchema = { type: "array", items: ref("MoveRequest"), maxItems: MAX_BATCH };
  const batch = {
    operationId: "postBatch",
    summary: "Many /move requests at once, each failing alone",
    description:
      "Each item of the reply is what /move gives, or an `error`. The requests share one work budget, and a batch that passes it is refused whole.",
    requestBody: { required: true, content: content(requests, { example: positions }) },
    responses: respond(content(ref("BatchReply"))),
  };
  return {
    info: { title: "Beanstone", version: VERSION, description: introduction() },
    security: [],
    paths: { ...Object.fromEntries(paths), "/batch": { post: batch } },
    components: { schemas: components },
  };
}

function toComponents(): Components {
  const { requests, parts } = reader.schemas;
  const named = OPERATION_NAMES.map((route) => [`${capital(route)}Request`, requests[route]]);
  return toJsonSchemaDefs(
    { ...Object.fromEntries(named), ...parts, ...REPLY_SCHEMAS },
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

/** An object's fields as query parameters: `piles=3,4,5&play.take=2`. There, `moves`, `play` and `positions` are text. */
function toParameters(object: JsonSchema, components: Components, prefix: string): object[] {
  return Object.entries(object.properties as Components).flatMap(([key, { description, ...schema }]) => {
    const parameter = { name: prefix + key, in: "query", description, explode: false, schema };
    const asText = { ...parameter, schema: { type: "string" } };
    if (key === "moves" || key === "positions") return asText;
    if (key === "play") return [asText, ...toParameters(components.Play, components, "play.")];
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
