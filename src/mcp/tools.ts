/** The tools: one for each operation, and `show`. */
import { BeanstoneError } from "../core/error.js";
import { CONVENTIONS, listGames } from "../http/manual.js";
import { ask, OPERATION_NAMES, OPERATIONS, type OperationName, reader } from "../http/operations.js";
import { Arguments } from "./arguments.js";
import { OWN_FIELDS_IN_FULL, type Properties, REQUEST_PROPERTIES } from "./schema.js";
import { SHOW } from "./show.js";
import { SUMMARIES } from "./summaries.js";
import { type Caller, RULES_ARE_IN_MOVE, type Tool, type ToolResult } from "./tool.js";

/**
 * The list is part of every conversation, so the rules are given once. They are in a tool, and not in the server's
 * instructions, because a host may not pass those on.
 */
const RULES_IN_FULL = `Never work out a move or a verdict yourself. In every tool, "", [] or 0 leaves a field unset. ${CONVENTIONS}\n${listGames()}`;
const HEAVY: OperationName[] = ["analysis", "table", "deal"];

const ROUTE_TOOLS: Tool[] = OPERATION_NAMES.map(toolFor);
export const TOOLS: Tool[] = [...ROUTE_TOOLS, SHOW];

export function toolsFor({ hasPages }: Caller): Tool[] {
  return hasPages ? TOOLS : ROUTE_TOOLS;
}

/** A tool as `tools/list` gives it. */
export function toListed({ name, title, description, properties, _meta }: Tool): object {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  return { name, title, description, inputSchema: { type: "object", properties }, annotations, _meta };
}

function toolFor(name: OperationName): Tool {
  const { gives, about } = OPERATIONS[name];
  const hasRules = name === "move";
  const all: Properties = { ...REQUEST_PROPERTIES, ...(hasRules && OWN_FIELDS_IN_FULL) };
  const keys = reader.keys[name];
  return {
    name,
    title: gives,
    description: `${about} ${hasRules ? RULES_IN_FULL : RULES_ARE_IN_MOVE}`,
    properties: Object.fromEntries([...keys.names.values()].map((field) => [field, all[field]])),
    keys,
    isHeavy: HEAVY.includes(name),
    run({ fields }, { budget }): ToolResult {
      const reply = ask(name, fields, budget);
      return { reply, text: SUMMARIES[name](reply as never) };
    },
  };
}

export function callTool(tool: Tool, sent: Record<string, unknown>, caller: Caller): object {
  const given = new Arguments();
  try {
    given.read(sent, tool.keys);
    return toResult(tool.run(given, caller), given);
  } catch (error) {
    if (!(error instanceof BeanstoneError)) throw error;
    // What was left aside may be the cause: `heaps` for `piles`.
    return toRefusal(
      [error.message, ...(error.text ? [`For the user: ${error.text}`] : []), ...tellAside(given)].join("\n"),
    );
  }
}

function toResult({ reply, text, notes: own = [] }: ToolResult, given: Arguments): object {
  const notes = [...own, ...tellAside(given)];
  const ignored = given.aside.map(({ field }) => field);
  return {
    content: [{ type: "text", text: [text, ...notes].join("\n") }],
    structuredContent: {
      ...reply,
      ...(ignored.length > 0 && { ignored }),
      ...(notes.length > 0 && { notes }),
    },
  };
}

/** A refusal is a result and not an error of the protocol, so that the model reads it and can try again. */
export function toRefusal(text: string): object {
  return { content: [{ type: "text", text }], isError: true };
}

function tellAside({ aside }: Arguments): string[] {
  return aside.map(({ field, reason }) => `Ignored: ${field} ${reason}`);
}
