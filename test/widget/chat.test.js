/** What the MCP App draws of real results, whichever half a chat passes on. */
import { expect, test } from "vitest";
import app from "../../src/worker.js";
import { chatView } from "../../widget/pages/chat/view.js";

async function show(request) {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "show", arguments: request },
  });
  return (await (await app.request("https://example.com/mcp", { method: "POST", body })).json()).result;
}

const status = (text) => [
  {
    selector: "p",
    props: expect.objectContaining({ role: "status" }),
    children: [expect.stringMatching(text)],
  },
];
const quiz = await show({ show: "quiz", game: "nim", seed: 7, "/embed?show=why": 1 });

test.each([
  ["both halves", quiz],
  ["the text alone", { content: quiz.content }],
  ["structuredContent alone", { structuredContent: quiz.structuredContent }],
  ["structuredContent as the text", { content: [{ text: JSON.stringify(quiz.structuredContent) }] }],
])("given %s, it draws the quiz and nothing else", (_, result) => {
  expect(chatView(result, "en", true)).toEqual([
    { selector: "beanstone-quiz", props: { game: "nim", seed: "7" }, children: [] },
  ]);
});

test("a link with no query is the usual game", async () => {
  const { content } = await show({});
  expect(chatView({ content }, "en", true)).toMatchObject([{ selector: "beanstone-game" }]);
});

test("when it cannot draw the quiz, it says so, and never falls back on the text", () => {
  const withoutLink = quiz.content[0].text.split("\n").slice(1, 3).join("\n");
  expect(withoutLink).toContain("go first");
  for (const result of [{ content: [{ text: withoutLink }] }, {}, { isError: true }])
    expect(chatView(result, "en", true)).toEqual(status(/^Beanstone cannot be shown/));
  expect(chatView(quiz, "zh", false)).toEqual(status(/^无法在这个聊天应用里显示/));
});

test("it is never blank: it shows the wait, a cancelled call and a refusal", async () => {
  expect(chatView("waiting", "en", true)).toEqual(status(/Setting up/));
  expect(chatView("cancelled", "zh", true)).toEqual(status(/已取消/));
  expect(chatView(await show({ game: "chess" }), "en", true)).toEqual(status(/game must be one of/));
});
