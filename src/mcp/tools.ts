/** The tools: one for each operation, and `show`. */
import { BeanstoneError } from "../core/error.js";
import { CONVENTIONS, listGames } from "../http/manual.js";
import { ask, newBudget, OPERATION_NAMES, OPERATIONS, type OperationName } from "../http/operations.js";
import { propertiesOf } from "./schema.js";
import { SHOW } from "./show.js";
import { SUMMARIES } from "./summaries.js";
import type { Outcome, Tool } from "./tool.js";

export const TOOLS: Tool[] = [...OPERATION_NAMES.map(toolFor), SHOW];

function toolFor(name: OperationName): Tool {
  const { gives, about } = OPERATIONS[name];
  return {
    name,
    title: gives,
    about: `${gives}. ${about} ${CONVENTIONS}`,
    properties: propertiesOf.bind(null, name),
    run(request): Outcome {
      const reply = ask(name, request, newBudget());
      return { reply, text: SUMMARIES[name](reply as never) };
    },
  };
}

let listed: object[] | undefined;

/** Each description has the rules, since a host may hand its model one tool alone. */
export function listTools(): object[] {
  listed ??= TOOLS.map(({ name, title, about, properties, _meta }) => ({
    name,
    title,
    description: `${about}\n${listGames()}`,
    inputSchema: { type: "object", properties: properties() },
    annotations: { readOnlyHint: true, openWorldHint: false },
    _meta,
  }));
  return listed;
}

/** A refusal is a result and not an error of the protocol, so that the model reads it and can try again. */
export function callTool(tool: Tool, request: Record<string, unknown>, base: string): object {
  try {
    const { reply, text } = tool.run(request, base);
    return { content: [{ type: "text", text }], structuredContent: reply };
  } catch (error) {
    if (!(error instanceof BeanstoneError)) throw error;
    return { content: [{ type: "text", text: error.message }], isError: true };
  }
}
