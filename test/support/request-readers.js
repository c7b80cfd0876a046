/** Every hand-written reader of a request's text. `readers.js` has those of a set-up, and the runs to give them. */

/** By name, a function that reads one text, and gives its reply or its error. `source` loads a module of `src`. */
export async function requestReadersFrom(source) {
  const { BeanstoneError } = await source("core/error");
  const { answerBatch } = await source("http/batch");
  const { queryFields } = await source("http/body");
  const { newBudget, reader } = await source("http/operations");
  const { answerMessage } = await source("mcp/reply");
  const { MODERN } = await source("mcp/message");

  const review = (fields) => reader.review(Object.entries({ piles: 9, ...fields }));
  const caller = () => ({ base: "https://example.com/", hasPages: true, budget: newBudget() });
  const send = (method, params, headers = {}) =>
    answerMessage({ jsonrpc: "2.0", id: 1, method, params }, new Map(Object.entries(headers)), caller());
  const call = (name, given) => send("tools/call", { name, arguments: given });
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": MODERN,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const modern = { "MCP-Protocol-Version": MODERN, "Mcp-Method": "tools/call" };

  const readers = {
    "a query": (text) => reader.move(queryFields({ req: { url: `/move?piles=9&${text}` } })),
    "a key": (text) => review({ [text]: 1 }),
    "a key's parts": (text) => review({ [`positions[${text}`]: 1, [`moves.${text}`]: 1 }),
    "a record": (text) => review({ moves: text }),
    positions: (text) => review({ positions: text }),
    "a list of positions": (text) => review({ positions: [text, [text]] }),
    "an item of a batch": (text) => answerBatch([{ piles: text, takes: text }], reader, newBudget()),
    "a tool's key": (text) => call("move", { piles: 9, [text]: 1 }),
    "a tool's value": (text) => call("move", { piles: text }),
    "a value of show": (text) => call("show", { piles: text }),
    "a method": (text) => send(text),
    "a revision": (text) => send("ping", {}, { "MCP-Protocol-Version": text }),
    "the header Mcp-Name": (text) =>
      send("tools/call", { name: "move", _meta }, { ...modern, "Mcp-Name": `=?base64?${text}?=` }),
  };
  for (const field of reader.keys.move.names.values())
    readers[`a request's ${field}`] = (text) => reader.move(Object.entries({ piles: 9, [field]: text }));

  const orItsError = (read) => (text) => {
    try {
      return read(text);
    } catch (error) {
      if (error instanceof BeanstoneError) return { error: error.message };
      throw error;
    }
  };
  return Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, orItsError(read)]));
}
