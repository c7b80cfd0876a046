/** The MCP App, which shows in a chat what `show` links to. Its code is `widget/pages/chat.ts`, an asset. */

export const APP = { uri: "ui://beanstone/show", name: "Beanstone", mimeType: "text/html;profile=mcp-app" };

export function readApp(base: string): object {
  const { origin } = new URL(base);
  const text = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Beanstone</title>
<link rel="stylesheet" href="${base}chat.css">
<script src="${base}lesson.js" defer></script>
<script src="${base}chat.js" defer></script>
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
