/** The tests' own reader of described views. */
import { expect, test } from "vitest";
import { button } from "../../widget/common/button.js";
import { h } from "../../widget/common/dom.js";
import { viewOf } from "../support/view.js";

function counter() {
  const state = { count: 0, name: "", keys: [] };
  const draw = () =>
    h(
      "div.card",
      { onkeydown: ({ key }) => state.keys.push(key) },
      h("p", { part: "status", "data-some": state.count > 0 }, h("b", {}, `${state.count}`), "!", false),
      button(".main", "+", state.count < 2 && (() => state.count++), { "aria-label": "One more" }),
      h("input", {
        oninput: ({ target }) => Object.assign(state, { name: target.value }),
        onkeydown: (event) => event.key === "Enter" && event.stopPropagation(),
      }),
    );
  return { state, view: viewOf(draw) };
}

test("it finds what the DOM would, as it is drawn now", () => {
  const { view } = counter();
  expect([view.text, view.has("[data-some]"), view.has("[aria-disabled=false]")]).toEqual([
    "0! +",
    false,
    true,
  ]);
  view.press("One more");
  expect(view.texts(".card [part=status][data-some] b")).toEqual(["1"]);
  expect(view.one('.main[aria-label="One more"]').name).toBe("One more");
  expect([view.has("button b"), view.has("p.main"), view.has("button", /more/)]).toEqual([
    false,
    false,
    true,
  ]);
});

test("it refuses to press what is disabled or absent", () => {
  const { view } = counter();
  for (const _ of [1, 2]) view.press(/more/);
  expect(() => view.press("One more")).toThrow("disabled");
  expect(() => view.press("Undo")).toThrow("There are 0");
});

test("an event bubbles until it is stopped", () => {
  const { state, view } = counter();
  view.one("input").fill("Li");
  for (const key of ["Enter", "Escape"]) view.one("input").key(key);
  expect(state).toMatchObject({ name: "Li", keys: ["Escape"] });
});
