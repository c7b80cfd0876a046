import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { positions } from "../support/arbitraries.js";
import { GAMES_AND_ENDINGS } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();
const ajv = new Ajv({ strict: false });
let document;

beforeAll(async () => {
  document = await (await service.fetch("/openapi.json")).json();
  // Closed here, so that a field missing from the document fails. In the document, replies may grow.
  const close = (_, value) => (value?.type === "object" ? { ...value, additionalProperties: false } : value);
  ajv.addSchema(JSON.parse(JSON.stringify(document, close)), "api");
});

function expectToFit(name, value) {
  const validate = ajv.getSchema(`api#/components/schemas/${name}`);
  validate(value);
  expect(validate.errors).toBeNull();
}

test("the document is valid OpenAPI 3.1 and names its own server", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(document.servers).toEqual([{ url: service.url }]);
});

test("it has the limits and the query keys that the service has", () => {
  expect(document.components.schemas.Piles).toMatchObject({
    maxItems: 1000,
    items: { type: "integer", minimum: 0 },
  });
  const names = document.paths["/move"].get.parameters.map((parameter) => parameter.name);
  expect(names.join(" ")).toBe(
    "game piles limit takes last level seed play.pile play.take play.mergeInto play.both",
  );
  expectToFit("MoveRequest", { piles: [9], level: "easy", play: { take: 1 } });
  expectToFit("AnalysisRequest", { piles: [9], lang: "zh" });
});

test("its examples are accepted", async () => {
  const { examples } = document.paths["/move"].post.requestBody.content["application/json"];
  expect(Object.keys(examples)).toHaveLength(GAMES_AND_ENDINGS.length / 2);
  for (const { value } of Object.values(examples)) {
    expectToFit("MoveRequest", value);
    expect((await service.post("/move", value)).status).toBe(200);
  }
});

test.each(GAMES_AND_ENDINGS)("real replies for %s, the last move %s, fit it", async (game, last) => {
  const sample = fc.sample(positions(game, last), 10);
  sample.push({ ...sample[0], piles: sample[0].piles.map(() => 0) });
  for (const position of sample) {
    expectToFit("MoveReply", await (await service.post("/move", position)).json());
    expectToFit("AnalysisReply", await (await service.post("/analysis", position)).json());
  }
  expectToFit("BatchReply", await (await service.post("/batch", [...sample, {}])).json());
});

test.each(["/move", "/nowhere", "/batch"])("the problem from GET %s fits it", async (path) => {
  expectToFit("Problem", await (await service.fetch(path)).json());
});
