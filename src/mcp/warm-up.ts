import { Budget } from "../core/budget.js";
import { MODERN, RESERVED } from "./message.js";
import { answerMessage } from "./reply.js";

const CALLS: [name: string, request: object][] = [
  ["move", { game: "nim", piles: [3, 4, 5], play: "p1t1", limit: 0, seed: "1" }],
  ["moves", { piles: [5] }],
  ["analysis", { piles: [5] }],
  ["table", { piles: [5] }],
  ["review", { game: "count", positions: "2,4" }],
  ["deal", { seed: "1" }],
  ["show", { show: "game,table,why,quiz", piles: "5", seed: "1" }],
];

/** Calls each tool once at start-up, so that no request pays to compile it. See `http/warm-up.ts`. */
export function warmUpTools(): void {
  const caller = { base: "https://example.com/", hasPages: true, budget: new Budget(Infinity) };
  const _meta = { [`${RESERVED}protocolVersion`]: MODERN, [`${RESERVED}clientCapabilities`]: {} };
  for (const [name, request] of CALLS) {
    const message = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: request, _meta },
    };
    const headers = new Headers({
      "mcp-protocol-version": MODERN,
      "mcp-method": "tools/call",
      "mcp-name": name,
    });
    answerMessage(message, headers, caller);
  }
}
