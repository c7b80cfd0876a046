import { readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { positions } from "../support/arbitraries.js";
import { GAMES_AND_ENDINGS } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();
const ajv = new Ajv({ strict: false, formats: { int64: true } });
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

test("it has the package's version", () => {
  expect(document.info.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("every schema has a name, and is used", () => {
  const used = JSON.stringify(document).match(/(?<=#\/components\/schemas\/)[A-Z]\w+/g);
  expect(new Set(used)).toEqual(new Set(Object.keys(document.components.schemas)));
});

test("it has the limits and the query keys that the service has", () => {
  expect(document.components.schemas.Piles).toMatchObject({
    maxItems: 1000,
    items: { type: "integer", format: "int64", minimum: 0 },
  });
  const names = document.paths["/move"].get.parameters.map((parameter) => parameter.name);
  expect(names.join(" ")).toBe(
    "game piles limit takes target last level seed play play.pile play.take play.mergeInto play.both play.at after draw lang piece board",
  );
  expectToFit("MoveRequest", { piles: [9], level: "easy", play: { take: 1 } });
  for (const positions of [[[3, 4], [3]], [2, 4], "3,4/3"]) expectToFit("ReviewRequest", { positions });
  expectToFit("AnalysisRequest", { piles: [9], lang: "zh" });
});

test("every integer is 64 bits wide, each operation has its own words, and each game its rules", () => {
  expect(JSON.stringify(document, (_, value) => (value?.format === "int64" ? 0 : value))).not.toContain(
    '"integer"',
  );
  const operations = Object.values(document.paths).flatMap(Object.values);
  for (const key of ["summary", "description"])
    expect(new Set(operations.map((each) => each[key]).filter(Boolean)).size).toBe(operations.length);
  for (const [game] of GAMES_AND_ENDINGS)
    expect(document.info.description).toMatch(new RegExp(`^- \`${game}\` .{40,}`, "m"));
});

test.each(["Move", "Moves", "Analysis", "Table", "Review", "Deal"])(
  "its examples of %s are accepted, and the replies fit it",
  async (name) => {
    const path = `/${name.toLowerCase()}`;
    const { examples } = document.paths[path].post.requestBody.content["application/json"];
    expect(Object.keys(examples).length).toBeGreaterThan(5);
    for (const { value } of Object.values(examples)) {
      expectToFit(`${name}Request`, value);
      expectToFit(`${name}Reply`, await (await service.post(path, value)).json());
    }
  },
);

test.each(GAMES_AND_ENDINGS)("real replies for %s, the last move %s, fit it", async (game, last) => {
  const sample = fc.sample(positions(game, last), 3);
  sample.push({ ...sample[0], piles: sample[0].piles.map(() => 0) });
  for (const position of sample) {
    const reply = await (await service.post("/move", { ...position, lang: "en", draw: true })).json();
    expectToFit("MoveReply", reply);
    const moves = reply.best ? [reply.best] : [];
    expectToFit(
      "ReviewReply",
      await (await service.post("/review", { ...position, moves, lang: "zh" })).json(),
    );
    expectToFit("MovesReply", await (await service.post("/moves", { ...position, lang: "en" })).json());
    expectToFit("AnalysisReply", await (await service.post("/analysis", position)).json());
  }
  expectToFit("BatchReply", await (await service.post("/batch", [...sample, {}])).json());
});

test.each(["/move", "/move?piles=1&play.take=2&lang=zh", "/nowhere", "/batch"])(
  "the problem from GET %s fits it",
  async (path) => {
    expectToFit("Problem", await (await service.fetch(path)).json());
  },
);
