/** An MCP App's talk with the chat that frames it: JSON-RPC, by `postMessage`. */

/** What the chat says of itself. A later notice has only what has changed. */
export interface Context {
  theme?: "light" | "dark";
  locale?: string;
  styles?: { variables?: Record<string, string | undefined> };
  containerDimensions?: { height?: number; maxHeight?: number };
}

export interface CallResult {
  content?: { text?: string }[];
  structuredContent?: { url?: string };
  isError?: boolean;
}

export interface Listener {
  onContext(changes: Context): void;
  onResult(result: CallResult): void;
  onCancel(): void;
}

const HELLO = {
  protocolVersion: "2026-01-26",
  appInfo: { name: "beanstone", version: "1" },
  appCapabilities: { availableDisplayModes: ["inline"] },
};
const HELLO_ID = 1;

let lastId = HELLO_ID;
let mayTellModel = false;

/** The frame is not told its parent's origin, and sends nothing that the chat may not know. */
function send(message: object): void {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

export function connect({ onContext, onResult, onCancel }: Listener): void {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    const { id, method, params, result } = data;
    if (method === "ui/notifications/tool-result") onResult(params);
    else if (method === "ui/notifications/tool-cancelled") onCancel();
    else if (method === "ui/notifications/host-context-changed") onContext(params);
    else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
    else if (method && id !== undefined) send({ id, error: { code: -32601, message: "Method not found." } });
    else if (id === HELLO_ID && result) {
      mayTellModel = Boolean(result.hostCapabilities?.updateModelContext);
      onContext(result.hostContext ?? {});
      send({ method: "ui/notifications/initialized" });
    }
  });
  send({ id: HELLO_ID, method: "ui/initialize", params: HELLO });
}

export function tellHeight(height: number): void {
  send({ method: "ui/notifications/size-changed", params: { height } });
}

/** The model reads it with the user's next message, in place of what it was told before. A refusal is no harm. */
export function tellModel(text: string): void {
  const params = { content: [{ type: "text", text }] };
  if (mayTellModel) send({ id: ++lastId, method: "ui/update-model-context", params });
}
