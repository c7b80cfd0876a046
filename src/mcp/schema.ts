import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { MAX_STONES } from "../core/limits.js";
import { type OperationName, reader } from "../http/operations.js";

export type Properties = Record<string, JsonSchema>;

/** A request's fields for a model: with no `$ref`, which many hosts cannot follow, and no bound that is never met. */
export function propertiesOf(name: OperationName): Properties {
  const { properties, $defs } = toJsonSchema(reader.schemas.requests[name], {
    target: "draft-2020-12",
    typeMode: "output",
    ignoreActions: ["check"],
    overrideAction: ({ jsonSchema }) =>
      jsonSchema.maximum === MAX_STONES ? { ...jsonSchema, maximum: undefined } : undefined,
  }) as { properties: Properties; $defs: Properties };
  const inlined = Object.entries(properties).map(([key, { $ref, ...own }]) => [
    key,
    { ...($ref && $defs[$ref.replace("#/$defs/", "")]), ...own },
  ]);
  return Object.fromEntries(inlined);
}
