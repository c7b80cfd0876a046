/** The MCP App, which shows in a chat what `show` links to. Its code is `widget/pages/chat.ts`, an asset. */
import { VERSION } from "../http/manual.js";

export const APP = { uri: "ui://beanstone/show", name: "Beanstone", mimeType: "text/html;profile=mcp-app" };

/**
 * If the chat blocks the App's scripts, this is what is left. A chat may hide a frame until it has been greeted
 * and given a height, so a few lines of inline script, which every chat allows, do that much.
 */
const WITHOUT_SCRIPTS = `<p role="status">Loading Beanstone. If nothing appears, this chat blocks its scripts: open the link in the reply.<br>
<span lang="zh">正在加载。如果一直没有内容，说明这个聊天应用拦截了脚本，请打开回复里的链接。</span></p>
<script>
addEventListener("load", () => {
  if (document.documentElement.dataset.started) return;
  const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  addEventListener("message", ({ data }) => {
    if (data?.id !== 1 || !data.result) return;
    send({ method: "ui/notifications/initialized" });
    send({ method: "ui/notifications/size-changed", params: { height: document.documentElement.offsetHeight } });
  });
  const appInfo = { name: "beanstone", version: "${VERSION}" };
  const appCapabilities = { availableDisplayModes: ["inline"] };
  send({ id: 1, method: "ui/initialize", params: { protocolVersion: "2026-01-26", appInfo, appCapabilities } });
});
</script>`;

export function readApp(base: string): object {
  const { origin } = new URL(base);
  const text = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Beanstone</title>
<link rel="stylesheet" href="${base}chat.css">
<script src="${base}lesson.js?v=${VERSION}" defer></script>
<script src="${base}chat.js" defer></script>
<body style="font-family: system-ui, sans-serif">
${WITHOUT_SCRIPTS}
</html>`;
  const ui = {
    csp: { resourceDomains: [origin], connectDomains: [origin] },
    // For the links that a review and a quiz offer to copy.
    permissions: { clipboardWrite: {} },
    // The cards have their own.
    prefersBorder: false,
  };
  return { uri: APP.uri, mimeType: APP.mimeType, text, _meta: { ui } };
}
