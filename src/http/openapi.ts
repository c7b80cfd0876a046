/** `/openapi.json`, made from the schemas that check the input and with examples from the engine. */
import { type ConversionConfig, type JsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { answerMove } from "../engine/move.js";
import { Work } from "../engine/work.js";
import { setUp } from "../games/referee.js";
import { GAME_NAMES, RULES } from "../games/rules.js";
import { play, type Schemas } from "../input/schemas.js";
import { LEVEL_NAMES } from "../levels.js";
import { HTTP_STEPS, MAX_BATCH, MAX_BODY_BYTES } from "../limits.js";
import { replySchemas } from "./reply-schemas.js";

type Components = Record<string, JsonSchema>;

const ref = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const content = (schema: JsonSchema, rest?: object): object => ({ "application/json": { schema, ...rest } });

let contract: object | undefined;

/** The document, for the service that `url` reached. It is built when first asked for, not at start-up. */
export function describeService(schemas: Schemas, url: string): object {
  contract ??= describeContract(schemas);
  return {
    openapi: "3.1.0",
    info: {
      title: "Beanstone",
      version: "1",
      description: `A perfect opponent for take-away games. The schemas give the clean form of each field; looser spellings such as "3 4 5" are read too. A body may be up to ${MAX_BODY_BYTES} bytes.`,
    },
    servers: [{ url: url.slice(0, url.indexOf("/openapi.json")) || "." }],
    ...contract,
  };
}

function describeContract(schemas: Schemas): object {
  const components = toComponents(schemas);
  const positions = GAME_NAMES.map((game) => setUp(game, RULES[game].opening.piles, RULES[game].opening));
  const examples = Object.fromEntries(positions.map((value) => [value.game, { value }]));
  const example = answerMove({ position: positions[0], level: 1, seed: 7 }, new Work(HTTP_STEPS));

  const getAndPost = (name: string, summary: string, reply?: object): object => {
    const responses = respond(content(ref(`${name}Reply`), reply));
    const parameters = toParameters(components[`${name}Request`], components, "");
    const requestBody = { required: true, content: content(ref(`${name}Request`), { examples }) };
    return {
      get: { operationId: `get${name}`, summary, parameters, responses },
      post: { operationId: `post${name}`, summary, requestBody, responses },
    };
  };
  const requests: JsonSchema = { type: "array", items: ref("MoveRequest"), maxItems: MAX_BATCH };
  const batch = {
    operationId: "postBatch",
    summary: "Many /move requests at once, each failing alone",
    requestBody: { required: true, content: content(requests, { example: positions }) },
    responses: respond(content(ref("BatchReply"))),
  };
  return {
    paths: {
      "/move": getAndPost("Move", "The verdict, the best move and a random move", { example }),
      "/analysis": getAndPost("Analysis", "Every winning move, and why"),
      "/batch": { post: batch },
    },
    components: { schemas: components },
  };
}

function toComponents({ move, analysis }: Schemas): Components {
  const config: ConversionConfig = {
    target: "draft-2020-12",
    typeMode: "output",
    overrideRef: ({ referenceId }) => ref(referenceId).$ref,
  };
  // A list's schema is lazy, and the converter wants a name for what is behind it.
  const behind = (field: unknown): v.GenericSchema => {
    const { pipe } = field as { pipe: { type: string }[] };
    return (pipe.find(({ type }) => type === "lazy") as v.LazySchema<v.GenericSchema>).getter(undefined);
  };
  const { piles, takes } = move.entries;
  const lists = { Piles: behind(piles), Takes: behind((takes as v.OptionalSchema<never, never>).wrapped) };
  const requests = { MoveRequest: move, AnalysisRequest: analysis, Play: play, ...lists };
  const components: Components = toJsonSchemaDefs({ ...requests, ...replySchemas() }, config);

  // The names are spellings of numbers, so the level's own schema never sees them.
  const fields = components.MoveRequest.properties as Components;
  const { description, ...chance } = fields.level;
  fields.level = { description, anyOf: [chance, { type: "string", enum: LEVEL_NAMES }] };
  return components;
}

/** An object's fields as query parameters: `piles=3,4,5&play.take=2`. */
function toParameters(object: JsonSchema, components: Components, prefix: string): object[] {
  return Object.entries(object.properties as Components).flatMap(([key, { description, ...schema }]) => {
    const named = components[schema.$ref?.split("/").pop() ?? ""];
    if (named?.type === "object") return toParameters(named, components, `${key}.`);
    const required = prefix === "" && object.required?.includes(key);
    const example = required ? { example: [20] } : {};
    return { name: prefix + key, in: "query", description, required, explode: false, schema, ...example };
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
