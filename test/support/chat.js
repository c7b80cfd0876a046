/** Bundled for the browser: a chat made of the official client and the official host code for MCP Apps. */
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  AppBridge,
  getToolUiResourceUri,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";

/** The policy that the specification asks a host to make of what a resource declares. */
function policyFor({ resourceDomains, connectDomains }) {
  const inline = `'unsafe-inline' ${resourceDomains.join(" ")}`;
  return `default-src 'none'; script-src ${inline}; style-src ${inline}; connect-src ${connectDomains.join(" ")}`;
}

window.told = [];

/** `quirk` is something that real chats are known to do: "textOnly", "cancel", "noFetch" or "noScripts". */
window.show = async (url, request, hostContext, capabilities, quirk) => {
  const me = { name: "chat", version: "1" };
  const client = new Client(me, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  const tool = (await client.listTools()).tools.find(({ name }) => name === "show");
  const [{ text, _meta }] = (await client.readResource({ uri: getToolUiResourceUri(tool) })).contents;
  const result = await client.callTool({ name: "show", arguments: request });

  const frame = document.querySelector("iframe");
  const bridge = new AppBridge(client, me, capabilities, { hostContext });
  bridge.oninitialized = () => {
    if (quirk === "cancel") bridge.sendToolCancelled({ reason: "user action" });
    else bridge.sendToolResult(quirk === "textOnly" ? { content: result.content } : result);
  };
  bridge.onsizechange = ({ height }) => {
    frame.height = Math.min(height, hostContext.containerDimensions?.maxHeight ?? height);
  };
  bridge.onupdatemodelcontext = async ({ content }) => {
    window.told.push(content[0].text);
    return {};
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const withheld = { noScripts: { resourceDomains: [] }, noFetch: { connectDomains: [] } }[quirk];
  const csp = { ..._meta.ui.csp, ...withheld };
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(csp)}">`;
  frame.srcdoc = text.replace("<meta", `${policy}<meta`);
  Object.assign(window, { bridge, client });
};
